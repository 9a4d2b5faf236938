#pragma once

#include "feelsmith/formats/fonts/recipe.h"

#include <QWidget>

#include <functional>

class QFormLayout;
class QPlainTextEdit;

namespace feelsmith {

/// The settings of the atlas maker.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    /// `needed` is what the open preset can show; empty if there is none.
    RecipeForm(AtlasRecipe recipe, const QString& needed);

    const AtlasRecipe& recipe() const { return m_recipe; }

signals:
    void changed();

private:
    void addCharacters(const QString& needed);
    void addRow(const QString& label, std::initializer_list<QWidget*> fields);
    void addSpace();
    /// Each of these edits a member of the recipe.
    template <class Number>
    QWidget* numberField(const QString& name, const QString& caption, double min, double max, Number& value);
    QWidget* colourField(const QString& name, const QString& caption, QColor& colour);
    QWidget* flagField(const QString& name, bool& flag, bool inverted = false);
    /// With no `whenEmpty`, the file cannot be taken away.
    QWidget* fileField(const QString& name, const QString& filter, const QString& whenEmpty, QString& file);

    AtlasRecipe m_recipe;
    QFormLayout* m_form;
};

/// A few rows for the characters of a font.
QPlainTextEdit* charactersField(const QString& text);

} // namespace feelsmith
