#pragma once

#include "feelsmith/widgets/exchange/destinations.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace feelsmith {

/// Chooses the targets and a folder for each.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// Folders are suggested under `base`, and typed ones are relative to it.
    ExportDialog(const std::vector<Destination>& destinations, const QString& base, bool live,
                 QWidget* parent);

    std::vector<Destination> destinations() const;
    bool wantsLive() const;

private:
    QString m_base;
    std::vector<std::pair<QCheckBox*, QLineEdit*>> m_rows;
    QCheckBox* m_live;
};

} // namespace feelsmith
