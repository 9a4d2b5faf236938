#include "feelsmith/widgets/inspector/lineage_note.h"

#include "feelsmith/document/editing/handing_down.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/review/origin_text.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/variant_commands.h"
#include "feelsmith/widgets/common/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace feelsmith {

LineageNote::LineageNote(Workspace& workspace, std::string path, QWidget* parent)
    : QFrame(parent), m_workspace(workspace), m_path(std::move(path)), m_text(theme::plainLabel({}, "label")),
      m_more(theme::iconButton("chevron-down", tr("What %1 inherits").arg(captionOf(m_path)))) {
    setProperty("role", "lineage");
    m_text->setWordWrap(true);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_text->setAccessibleName(tr("Where it comes from"));
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(theme::kGap, 2, 2, 2);
    line->addWidget(m_text, 1);
    line->addWidget(m_more);
    connect(m_more, &QToolButton::clicked, this, [this] {
        auto* menu = new QMenu(m_more);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        menu->popup(
            m_more->mapToGlobal(QPoint(m_more->width() - menu->sizeHint().width(), m_more->height())));
    });
    connect(&workspace, &Workspace::changed, this, &LineageNote::refresh);
    refresh();
}

void LineageNote::refresh() {
    const Preset& preset = m_workspace.preset();
    if (preset.find(m_path) == nullptr) {
        return;
    }
    const std::string_view like = likeOf(preset, m_path);
    QStringList sentences;
    if (const bool inherited = isInherited(preset, m_path); inherited || !like.empty()) {
        const QString source =
            like.empty() ? tr("From %1").arg(originText(preset, m_path)) : tr("Like “%1”").arg(qtText(like));
        const std::size_t count = overridesIn(preset, m_path).size();
        sentences << (count == 0   ? tr("%1; nothing is set here.").arg(source)
                      : count == 1 ? tr("%1, with 1 change.").arg(source)
                                   : tr("%1, with %2 changes.").arg(source, QString::number(count)));
    } else if (const auto models = modelsOf(preset, m_path); !models.empty()) {
        sentences << tr("Not in “%1”.").arg(modelName(m_path, models.front()));
    } else if (preset.base().preset) {
        sentences << tr("Only in this variant.");
    }
    QStringList followers;
    for (const std::string& entry :
         isEntry(m_path) ? entriesLike(preset, m_path) : std::vector<std::string>()) {
        followers << tr("“%1”").arg(captionOf(entry));
    }
    if (!followers.isEmpty()) {
        sentences << tr("A change here reaches %1.").arg(briefList(followers));
    }
    m_text->setText(sentences.join(' '));
    m_more->setVisible(isEntry(m_path) || !overridesIn(preset, m_path).empty());
    setVisible(!sentences.isEmpty());
}

void LineageNote::fill(QMenu& menu) {
    const Preset& preset = m_workspace.preset();
    for (const std::string& model : modelsOf(preset, m_path)) {
        if (preset.find(model) != nullptr) {
            menu.addAction(theme::icon("arrow-right"),
                           theme::plainCaption(tr("Go to %1").arg(modelName(m_path, model))), &m_workspace,
                           [&workspace = m_workspace, model] { workspace.select(model); });
        }
    }
    offerRevertAndApply(menu, m_workspace, m_path);
    offerRestoring(menu, m_workspace, m_path);
    if (isEntry(m_path)) {
        menu.addSeparator();
        menu.addAction(theme::icon("git-branch"), tr("Make it like…"), this,
                       [this] { chooseLike(m_workspace, m_path, this); });
    }
}

} // namespace feelsmith
