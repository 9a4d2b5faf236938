#include "feelsmith/widgets/exchange/export_dialog.h"

#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace feelsmith {
namespace {

constexpr std::array<std::pair<const char*, const char*>, kTargetNames.size()> kWords{{
    {"Baked JSON", "The file that games load, with its schema, clips and fonts. Every target includes it."},
    {"C++", "One header that builds the preset's effects with no file to read."},
    {"Unity", "A package with typed values, components, curves and fonts. Choose a folder in Packages."},
    {"Godot 3", "Curve resources and a GDScript reader. Choose a folder in the project."},
    {"Godot 4", "Nodes that play whole cues, in 2D and 3D, and the curves. Choose a folder in the project."},
    {"Web", "An npm package that plays whole cues in PixiJS and three.js."},
}};

} // namespace

ExportDialog::ExportDialog(const std::vector<Destination>& destinations, const QString& base, bool live,
                           QWidget* parent)
    : QDialog(parent), m_base(base),
      m_live(new QCheckBox(tr("Live: write the baked file again on every edit"))) {
    setWindowTitle(tr("Export"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2 * theme::kGap, 2 * theme::kGap, 2 * theme::kGap, 2 * theme::kGap);
    grid->setHorizontalSpacing(theme::kGap);
    grid->setVerticalSpacing(theme::kGap / 2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* run = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    run->setDefault(true);
    const auto review = [this, run] {
        const std::vector<Destination> chosen = this->destinations();
        run->setEnabled(std::ranges::any_of(chosen, &Destination::enabled) &&
                        std::ranges::none_of(chosen, [](const Destination& each) {
                            return each.enabled && each.folder.isEmpty();
                        }));
    };
    const bool isFirst = std::ranges::none_of(destinations, &Destination::enabled);
    for (const Destination& each : destinations) {
        const auto index = static_cast<int>(each.target);
        const QString name = tr(kWords[index].first);
        auto* on = new QCheckBox(name);
        const QString known =
            each.folder.startsWith(base + "/") ? QDir(base).relativeFilePath(each.folder) : each.folder;
        auto* folder = new QLineEdit(
            QDir::toNativeSeparators(known.isEmpty() ? QString("export/") + kTargetNames[index] : known));
        QToolButton* browse = theme::iconButton("folder-open", tr("Choose the folder for %1").arg(name));
        QLabel* hint = theme::plainLabel(tr(kWords[index].second), "hint");
        on->setAccessibleName(name);
        on->setChecked(each.enabled || (isFirst && each.target == ExportTarget::Json));
        folder->setAccessibleName(tr("%1 folder").arg(name));
        folder->setEnabled(on->isChecked());
        hint->setFont(theme::smallFont());
        hint->setContentsMargins(0, 0, 0, theme::kGap);
        grid->addWidget(on, 2 * index, 0);
        grid->addWidget(folder, 2 * index, 1);
        grid->addWidget(browse, 2 * index, 2);
        grid->addWidget(hint, 2 * index + 1, 1, 1, 2);
        m_rows.emplace_back(on, folder);
        connect(on, &QCheckBox::toggled, folder, &QWidget::setEnabled);
        connect(on, &QCheckBox::toggled, this, review);
        connect(folder, &QLineEdit::textChanged, this, review);
        connect(browse, &QToolButton::clicked, this, [=, this] {
            const QString typed = this->destinations()[index].folder;
            const QString start = QFileInfo::exists(typed) ? typed : m_base;
            if (const QString chosen = QFileDialog::getExistingDirectory(this, name, start);
                !chosen.isEmpty()) {
                folder->setText(QDir::toNativeSeparators(chosen));
                on->setChecked(true);
            }
        });
    }
    m_live->setAccessibleName(tr("Live"));
    m_live->setChecked(live);
    grid->addWidget(m_live, grid->rowCount(), 0, 1, 3);
    QLabel* origin = theme::plainLabel(tr("Relative folders are in “%1”.").arg(QDir(base).dirName()), "hint");
    origin->setToolTip(theme::plainTip(QDir::toNativeSeparators(base)));
    auto* foot = new QHBoxLayout;
    foot->addWidget(origin);
    foot->addWidget(buttons, 1);
    grid->addLayout(foot, grid->rowCount(), 0, 1, 3);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::vector<Destination> ExportDialog::destinations() const {
    std::vector<Destination> all;
    for (const auto& [on, field] : m_rows) {
        QString typed = QDir::fromNativeSeparators(field->text().trimmed()).remove('"');
        typed = typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
        all.push_back({static_cast<ExportTarget>(all.size()),
                       typed.isEmpty() ? typed : QDir::cleanPath(QDir(m_base).absoluteFilePath(typed)),
                       on->isChecked()});
    }
    return all;
}

bool ExportDialog::wantsLive() const {
    return m_live->isChecked();
}

} // namespace feelsmith
