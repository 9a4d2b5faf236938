#pragma once

#include "feelsmith/formats/curves/import.h"

#include <QDialog>

class QListView;

namespace feelsmith {

/// Shows a file's curves as thumbnails to pick from.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(std::vector<ImportedCurve> curves, const QString& fileName, QWidget* parent);

    std::vector<ImportedCurve> picked() const;

private:
    std::vector<ImportedCurve> m_curves;
    QListView* m_view;
};

} // namespace feelsmith
