#pragma once

#include "feelsmith/widgets/fonts/font_document.h"

#include <QAbstractTableModel>

class QLineEdit;
class QTableView;

namespace feelsmith {

/// A table of a font's glyphs or pairs that lists those which a search finds.
class RecordTable : public QAbstractTableModel {
public:
    RecordTable(FontDocument& document, QStringList headers, const QString& name,
                bool selectsSeveral = false);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    QTableView* view() const { return m_view; }
    QLineEdit* search() const { return m_search; }

protected:
    virtual int recordCount() const = 0;
    virtual bool names(int record, char32_t code) const = 0;
    /// The glyph that a cell stands for, as an index into the font's glyphs; −1 if there is none.
    virtual int glyphAt(int record, int column) const = 0;

    int recordAt(const QModelIndex& index) const { return m_records[index.row()]; }

    FontDocument& m_document;

private:
    void refill();
    void followSelection();
    void followSeveral();
    void leadSeveral();

    QStringList m_headers;
    std::vector<int> m_records;
    QTableView* m_view;
    QLineEdit* m_search;
    bool m_selectsSeveral; ///< Its records are the glyphs themselves.
    bool m_following = false;
};

} // namespace feelsmith
