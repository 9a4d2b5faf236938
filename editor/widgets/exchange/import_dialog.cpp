#include "feelsmith/widgets/exchange/import_dialog.h"

#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/curve/thumbnail.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QPushButton>

namespace feelsmith {
namespace {

constexpr QSize kThumbnail(132, 76);

QPixmap thumbnailOf(const Curve& curve, qreal density) {
    QPixmap picture(kThumbnail * density);
    picture.setDevicePixelRatio(density);
    picture.fill(theme::kCanvas);
    QPainter painter(&picture);
    paintThumbnail(painter, QRectF({}, kThumbnail).adjusted(6, 8, -6, -8), bakeTable(curve), theme::kAccent);
    return picture;
}

/// Draws each thumbnail as it comes into view, since a scene can hold thousands of curves.
class Thumbnails : public QAbstractListModel {
public:
    Thumbnails(const std::vector<ImportedCurve>& curves, QWidget* parent)
        : QAbstractListModel(parent), m_curves(curves) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_curves.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const ImportedCurve& each = m_curves[index.row()];
        const std::vector<Key>& keys = each.curve.keys;
        const QString name = QString::fromStdString(each.name);
        if (role == Qt::ToolTipRole) {
            return theme::plainTip(tr("%1: %2 keys from %3 to %4")
                                       .arg(name, QString::number(keys.size()),
                                            QString::number(keys.front().t), QString::number(keys.back().t)) +
                                   (each.inUse ? "" : tr("; switched off in its file")));
        }
        if (role == Qt::DecorationRole) {
            return thumbnailOf(each.curve, static_cast<QWidget*>(QObject::parent())->devicePixelRatioF());
        }
        return role == Qt::DisplayRole    ? name
               : role == Qt::SizeHintRole ? QVariant(kThumbnail + QSize(16, 48))
                                          : QVariant();
    }

private:
    const std::vector<ImportedCurve>& m_curves;
};

} // namespace

ImportDialog::ImportDialog(std::vector<ImportedCurve> curves, const QString& fileName, QWidget* parent)
    : QDialog(parent), m_curves(std::move(curves)), m_view(new QListView) {
    setWindowTitle(tr("Import curves from %1").arg(fileName));
    resize(810, m_curves.size() > 10 ? 620 : 360);
    const auto unused = std::ranges::stable_partition(m_curves, &ImportedCurve::inUse);
    const auto inUse = static_cast<int>(unused.begin() - m_curves.begin());
    m_view->setModel(new Thumbnails(m_curves, this));
    m_view->setAccessibleName(tr("Curves"));
    m_view->setViewMode(QListView::IconMode);
    m_view->setMovement(QListView::Static);
    m_view->setResizeMode(QListView::Adjust);
    m_view->setSelectionMode(QAbstractItemView::MultiSelection);
    m_view->setUniformItemSizes(true);
    m_view->setWordWrap(true);
    m_view->setSpacing(theme::kGap / 2);
    m_view->setFont(theme::smallFont());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* import = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);

    connect(buttons->addButton(tr("All"), QDialogButtonBox::ResetRole), &QPushButton::clicked, m_view,
            &QListView::selectAll);
    connect(buttons->addButton(tr("None"), QDialogButtonBox::ResetRole), &QPushButton::clicked, m_view,
            &QListView::clearSelection);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto count = [this, import] {
        const qsizetype chosen = m_view->selectionModel()->selectedIndexes().size();
        import->setText(chosen == 1 ? tr("Import 1 curve") : tr("Import %1 curves").arg(chosen));
        import->setEnabled(chosen > 0);
    };
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, count);
    m_view->selectionModel()->select({m_view->model()->index(0, 0), m_view->model()->index(inUse - 1, 0)},
                                     QItemSelectionModel::Select);
    count();

    auto* column = new QVBoxLayout(this);
    column->addWidget(theme::plainLabel(
        tr("Click to pick. They go under Curves; a name that is taken gets a number."), "hint"));
    column->addWidget(m_view);
    column->addWidget(buttons);
    import->setDefault(true); // Only now is it in the dialog.
}

std::vector<ImportedCurve> ImportDialog::picked() const {
    QModelIndexList rows = m_view->selectionModel()->selectedIndexes();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    std::vector<ImportedCurve> curves;
    for (const QModelIndex& row : std::as_const(rows)) {
        curves.push_back(m_curves[row.row()]);
    }
    return curves;
}

} // namespace feelsmith
