#include "feelsmith/widgets/review/problems_panel.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/review/note_delegate.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace feelsmith {
namespace {

constexpr int kPauseMs = 600;
constexpr std::size_t kMostListed = 300;

QIcon badgeOf(const Finding& finding) {
    if (!finding.waivedBecause.empty()) {
        return theme::icon("shield-check", theme::kFaint);
    }
    return finding.severity == Severity::Error     ? theme::icon("circle-alert", theme::kError)
           : finding.severity == Severity::Warning ? theme::icon("triangle-alert", theme::kWarning)
                                                   : theme::icon("info", theme::kPlayhead);
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : m_workspace(workspace), m_summary(theme::plainLabel(tr("Checking…"), "label")), m_list(new QListWidget),
      m_waive(new QPushButton(theme::icon("shield-check"), tr("Waive…"))),
      m_checker(workspace, tr("Checking"), [this] {
          return [this,
                  subject = Playable(m_workspace.preset(), m_workspace.library())](const Progress& progress) {
              return [this, findings = check(subject, progress).findings] { list(findings); };
          };
      }) {
    m_list->setAccessibleName(tr("Problems"));
    new NoteDelegate(*m_list);
    m_summary->setWordWrap(true);
    m_waive->setEnabled(false);
    setFocusProxy(m_list);
    auto* top = new QHBoxLayout;
    top->addWidget(m_summary, 1);
    top->addWidget(m_waive);
    auto* column = new QVBoxLayout(this);
    top->setContentsMargins(theme::kGap, 4, 4, 0);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this,
            [this] { m_waive->setEnabled(current() != nullptr && current()->waivedBecause.empty()); });
    connect(m_list, &QListWidget::itemClicked, this, &ProblemsPanel::goToCurrent);
    connect(m_list, &QListWidget::itemActivated, this, &ProblemsPanel::goToCurrent);
    connect(m_waive, &QPushButton::clicked, this, &ProblemsPanel::waiveCurrent);
    connect(&m_checker, &Background::failed, m_summary, &QLabel::setText);
    connect(&workspace, &Workspace::changed, this, [this] { m_checker.request(kPauseMs); });
    connect(&workspace.library(), &AssetLibrary::changed, this, [this] { m_checker.request(kPauseMs); });
    m_checker.request(kPauseMs);
}

void ProblemsPanel::list(std::vector<Finding> findings) {
    m_list->clear();
    m_findings = std::move(findings);
    for (const Finding& finding : std::span(m_findings).first(std::min(m_findings.size(), kMostListed))) {
        const bool waived = !finding.waivedBecause.empty();
        const QString advice = waived ? tr("Waived: %1").arg(qtText(finding.waivedBecause))
                                      : tr("Remedy: %1.").arg(finding.remedy);
        const QString where = finding.scene.empty() ? QString() : tr(", in %1").arg(qtText(finding.scene));
        auto* item = new QListWidgetItem(badgeOf(finding),
                                         qtText(finding.path) + '\n' + titleOf(finding.rule) + where + ": " +
                                             finding.message + ".\n" + advice,
                                         m_list);
        item->setForeground(waived ? theme::kFaint : theme::kText);
    }
    const auto open = static_cast<int>(std::ranges::count(m_findings, "", &Finding::waivedBecause));
    m_summary->setText(
        (open == 0 ? tr("No problems") : (open == 1 ? tr("1 problem") : tr("%1 problems").arg(open))) +
        (m_findings.size() > kMostListed ? tr("; the first %1 are listed").arg(kMostListed) : QString()));
    emit counted(open);
}

const Finding* ProblemsPanel::current() const {
    return m_list->currentRow() >= 0 ? &m_findings[m_list->currentRow()] : nullptr;
}

void ProblemsPanel::goToCurrent() {
    const Finding* finding = current();
    if (finding == nullptr || m_workspace.preset().find(finding->path) == nullptr) {
        return;
    }
    m_workspace.select(finding->path, finding->scene.empty());
    if (!finding->scene.empty()) {
        const double time = finding->time.value_or(0);
        m_workspace.showMoment(finding->scene, std::max(time - 0.4, 0.0), finding->time ? time + 0.6 : 0);
    }
}

void ProblemsPanel::waiveCurrent() {
    const Finding finding = *current();
    const QString reason =
        QInputDialog::getText(this, tr("Waive"), tr("Why is this finding acceptable?")).trimmed();
    if (!reason.isEmpty()) {
        m_workspace.edit(tr("Waive %1").arg(qtText(finding.rule)), [&] {
            const Added added = withNewEntry(m_workspace.preset(), "waivers", finding.rule, {});
            return added.preset.with(std::vector<Edit>{{added.path + ".rule", finding.rule},
                                                       {added.path + ".path", finding.path},
                                                       {added.path + ".reason", reason.toStdString()}});
        });
    }
}

} // namespace feelsmith
