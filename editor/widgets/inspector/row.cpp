#include "feelsmith/widgets/inspector/row.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/variant_commands.h"
#include "feelsmith/widgets/common/wording.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace feelsmith {

Row::Row(Workspace& workspace, std::string path)
    : m_workspace(workspace), m_path(std::move(path)), m_valueType(workspace.preset().at(m_path).index()) {
    constexpr int kLabelWidth = 96;
    const Field field = workspace.preset().field(m_path);
    const QString name = captionOf(m_path);
    setObjectName(qtText(m_path));

    QLabel* label = theme::plainLabel(name, "label");
    label->setWordWrap(true);
    label->setFixedWidth(kLabelWidth);
    label->setMinimumHeight(theme::kRow);
    label->setToolTip(theme::plainTip(qtText(field.help)));
    m_editor = makeEditor(workspace, m_path, field, name);
    m_editor.widget->setAccessibleDescription(qtText(field.help));
    setFocusProxy(m_editor.widget);

    m_reset = theme::iconButton("rotate-ccw", tr("Reset %1").arg(name.toLower()));
    m_reset->setIconSize({12, 12});
    m_reset->setFixedSize(20, theme::kRow);
    QSizePolicy policy = m_reset->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(policy);
    connect(m_reset, &QToolButton::clicked, this, [this] {
        m_overrides ? showMenu(m_reset->mapToGlobal(QPoint(0, m_reset->height())))
                    : void(m_workspace.set(m_path, baseline()));
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(theme::kGap + 4, 2, 2, 2);
    layout->setSpacing(2);
    layout->addWidget(label, 0, Qt::AlignTop);
    layout->addWidget(m_editor.widget, 1);
    layout->addWidget(m_reset, 0, Qt::AlignTop);
    connect(&workspace, &Workspace::selected, this, qOverload<>(&QWidget::update));
    refresh();
}

Value Row::baseline() const {
    const Preset& preset = m_workspace.preset();
    if (const Value* saved = m_workspace.document().saved().find(m_path)) {
        return *saved;
    }
    return preset.stated().find(m_path) == nullptr ? preset.at(m_path) : preset.field(m_path).initial;
}

bool Row::refresh() {
    const Value* value = m_workspace.preset().find(m_path);
    if (value == nullptr || value->index() != m_valueType) {
        return false;
    }
    m_editor.show(*value);
    if (const bool changed = *value != baseline(); changed != m_changed) {
        m_changed = changed;
        update();
    }
    const Preset& preset = m_workspace.preset();
    const Statement* own = preset.stated().find(m_path);
    if (const bool overrides =
            own != nullptr && own->value && (isInherited(preset, m_path) || !own->like().empty());
        overrides != m_overrides) {
        m_overrides = overrides;
        m_reset->setIcon(overrides ? theme::icon("layers", theme::kPlayhead) : theme::icon("rotate-ccw"));
        m_reset->setAccessibleName(
            (overrides ? tr("Revert or apply %1") : tr("Reset %1")).arg(captionOf(m_path).toLower()));
        update();
    }
    m_reset->setVisible(m_changed || m_overrides);
    m_reset->setToolTip(theme::plainTip(m_overrides
                                            ? tr("Set here. Revert it, or apply it to its source.")
                                            : tr("Back to %1").arg(summaryOf(fieldAt(m_path), baseline()))));
    return true;
}

void Row::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_workspace.selection() == m_path) {
        painter.fillRect(rect(), theme::faded(theme::kAccent, 0.09));
    }
    if (m_overrides) {
        painter.fillRect(QRect(0, 2, 2, height() - 4), theme::kPlayhead);
    }
    if (m_changed) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::kAccent);
        painter.drawEllipse(QPointF(6, 2 + theme::kRow / 2.0), 2.5, 2.5);
    }
}

void Row::enterEvent(QEnterEvent* /*event*/) {
    emit hovered();
}

void Row::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

void Row::showMenu(QPoint place) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    offerRevertAndApply(*menu, m_workspace, m_path);
    menu->addSeparator();
    const Field field = m_workspace.preset().field(m_path);
    const auto offer = [&](const QString& text, const Value& value) {
        menu->addAction(theme::plainCaption(text.arg(summaryOf(field, value))), this,
                        [this, value] { m_workspace.set(m_path, value); })
            ->setEnabled(value != m_workspace.preset().at(m_path));
    };
    if (const Value* saved = m_workspace.document().saved().find(m_path)) {
        offer(tr("Reset to saved (%1)"), *saved);
    }
    offer(tr("Reset to default (%1)"), field.initial);
    menu->addAction(tr("Copy path"), this, [this] { QGuiApplication::clipboard()->setText(qtText(m_path)); });
    menu->popup(place);
}

} // namespace feelsmith
