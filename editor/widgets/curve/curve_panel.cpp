#include "feelsmith/widgets/curve/curve_panel.h"

#include "feelsmith/document/editing/rounding.h"
#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/editing/timing.h"
#include "feelsmith/document/player.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/review/check/check.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/curve/curve_canvas.h"
#include "feelsmith/widgets/curve/curve_commands.h"
#include "feelsmith/widgets/curve/easing_popup.h"
#include "feelsmith/widgets/curve/shape_graph.h"
#include "feelsmith/widgets/curve/thumbnail.h"
#include "feelsmith/widgets/timeline/rows.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace feelsmith {
namespace {

constexpr int kHeaderMargin = 4;

QToolButton* buttonFor(QAction* action) {
    QToolButton* button = theme::iconButton({}, action->text());
    button->setDefaultAction(action);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

CurvePanel::CurvePanel(Workspace& workspace)
    : m_curves(workspace), m_canvas(new CurveCanvas(m_curves)), m_shape(new ShapeGraph(workspace)),
      m_menu(new QMenu(tr("&Curve"), this)), m_chipRow(new QHBoxLayout), m_toolRow(new QHBoxLayout),
      m_bake(theme::plainLabel({}, "hint")), m_fix(new QToolButton) {
    auto* header = new QHBoxLayout;
    header->setContentsMargins(kHeaderMargin, 2, kHeaderMargin, 2);
    header->setSpacing(0);
    header->addLayout(m_chipRow);
    header->addStretch();
    header->addLayout(m_toolRow);
    m_bake->setFont(theme::smallFont());
    m_bake->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_bake->setFixedHeight(24);
    m_fix->setFont(theme::smallFont());
    m_fix->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_fix->setFocusPolicy(Qt::TabFocus);
    m_fix->setFixedHeight(24);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(theme::kGap, 0, 4, 0);
    footer->addWidget(m_bake, 1);
    footer->addWidget(m_fix);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(m_canvas, 1);
    column->addWidget(m_shape, 1);
    column->addLayout(footer);
    setFocusProxy(m_canvas);

    makeCommands(*m_toolRow);
    m_canvas->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_canvas, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { m_menu->popup(m_canvas->mapToGlobal(at)); });
    connect(&m_curves, &CurveSet::reopened, this, &CurvePanel::makeChips);
    connect(&m_curves, &CurveSet::changed, this, &CurvePanel::refresh);
    connect(&workspace.player(), &Player::moved, this, &CurvePanel::followPlayhead);
    makeChips();
    refresh();
}

QAction* CurvePanel::command(QMenu* menu, const QString& icon, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& run) {
    QAction* action = addAction(icon.isEmpty() ? QIcon() : theme::icon(icon), text, keys, this, run);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(keys.isEmpty() ? text : text + " (" + keys.toString(QKeySequence::NativeText) + ')');
    menu->addAction(action);
    return action;
}

void CurvePanel::makeCommands(QBoxLayout& tools) {
    QAction* library = command(m_menu, "library-big", tr("Easing library…"), Qt::Key_E,
                               [this] { new EasingPopup(m_curves, this); });
    QMenu* tangents = makeTangentMenu();
    QMenu* snap = makeSnapMenu();
    m_menu->addSeparator();
    command(m_menu, "plus", tr("Add key"), Qt::Key_K, [this] { addKey(m_curves, {}); });
    command(m_menu, "trash", tr("Delete keys"), Qt::Key_Delete, [this] {
        m_curves.editSelected(tr("Delete keys"), &KeyList::eraseSelected);
    })->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    command(m_menu, {}, tr("Select all keys"), QKeySequence::SelectAll, [this] { selectAllKeys(m_curves); });
    command(m_menu, "copy", tr("Copy keys"), QKeySequence::Copy, [this] { copyKeys(m_curves); });
    command(m_menu, "clipboard-paste", tr("Paste keys or easing"), QKeySequence::Paste,
            [this] { pasteKeys(m_curves, {}); });
    command(m_menu, {}, tr("Paste keys at the pointer"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
            [this] { pasteKeys(m_curves, m_canvas->pointerTime()); });
    m_menu->addSeparator();
    command(m_menu, "flip-vertical-2", tr("Flip in time"), Qt::Key_H,
            [this] { flipKeys(m_curves, {-1, 1}); });
    command(m_menu, "flip-horizontal-2", tr("Flip in value"), Qt::Key_V,
            [this] { flipKeys(m_curves, {1, -1}); });
    m_fix->setDefaultAction(command(m_menu, "magnet", tr("Move keys onto samples"), {}, [this] {
        m_curves.editActive(tr("Move keys onto samples"), &KeyList::moveOntoSamples);
    }));
    m_menu->addSeparator();
    command(m_menu, {}, tr("Next curve"), Qt::Key_N,
            [this] { m_curves.activate((m_curves.activeIndex() + 1) % m_curves.curves().size()); });
    QAction* frame = command(m_menu, "scan", tr("Frame keys"), Qt::Key_F, [this] { m_canvas->frame(); });
    command(m_menu, {}, tr("Zoom in"), {}, [this] {
        m_canvas->zoom(1.4);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    command(m_menu, {}, tr("Zoom out"), Qt::Key_Minus, [this] { m_canvas->zoom(1 / 1.4); });
    library->setIconText(tr("Easings"));
    QToolButton* easings = buttonFor(library);
    easings->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools.addWidget(easings);
    for (QAction* action : {tangents->menuAction(), snap->menuAction(), frame}) {
        tools.addWidget(buttonFor(action));
    }
}

QMenu* CurvePanel::makeTangentMenu() {
    QMenu* menu = m_menu->addMenu(theme::icon("spline"), tr("Tangents"));
    const std::vector<std::pair<QString, TangentMode>> modes{
        {tr("Clamped auto"), TangentMode::Auto}, {tr("Smooth"), TangentMode::Smooth},
        {tr("Free"), TangentMode::Free},         {tr("Broken"), TangentMode::Broken},
        {tr("Flat"), TangentMode::Flat},         {tr("Linear"), TangentMode::Linear},
        {tr("Step"), TangentMode::Step}};
    const auto allSelected = [this](const std::function<bool(const Key&)>& holds) {
        const std::vector<Key> keys = m_curves.selectedKeys();
        return !keys.empty() && std::ranges::all_of(keys, holds);
    };
    int key = Qt::Key_1;
    for (const auto& choice : modes) {
        const TangentMode mode = choice.second;
        QAction* action = command(menu, {}, choice.first, key++, [this, mode] {
            editTangents(m_curves, [mode](KeyList& list) { list.setMode(mode); });
        });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, this, [=] {
            action->setChecked(allSelected([mode](const Key& each) { return each.mode == mode; }));
        });
    }
    menu->addSeparator();
    const auto isWeighted = [=] {
        return allSelected([](const Key& each) { return each.inWeight || each.outWeight; });
    };
    QAction* weighted = command(menu, {}, tr("Weighted"), Qt::Key_W, [this, isWeighted] {
        editTangents(m_curves, [on = !isWeighted()](KeyList& list) { list.setWeighted(on); });
    });
    weighted->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this, [=] { weighted->setChecked(isWeighted()); });
    return menu;
}

QMenu* CurvePanel::makeSnapMenu() {
    QMenu* menu = m_menu->addMenu(theme::icon("magnet"), tr("Ctrl snaps to"));
    auto* group = new QActionGroup(this);
    for (const auto& choice : {std::pair{tr("Grid"), Snap::Grid}, std::pair{tr("Ticks"), Snap::Ticks},
                               std::pair{tr("Sample positions"), Snap::Samples}}) {
        QAction* action =
            command(menu, {}, choice.first, {}, [this, choice] { m_canvas->setSnap(choice.second); });
        group->addAction(action)->setCheckable(true);
        action->setChecked(choice.second == Snap::Grid);
    }
    return menu;
}

void CurvePanel::makeChips() {
    std::ranges::for_each(std::exchange(m_chips, {}), theme::discard);
    for (std::size_t i = 0; i < m_curves.curves().size(); ++i) {
        const QString name = captionOf(m_curves.curves()[i].path);
        QToolButton* chip = theme::iconButton({}, name);
        chip->setText(theme::plainCaption(fontMetrics().elidedText(name, Qt::ElideRight, 140)));
        chip->setToolTip(
            theme::plainTip(tr("%1: click to edit it, Ctrl-click to hide or show it").arg(name)));
        chip->setIconSize({10, 10});
        chip->setMinimumWidth(20); // Four of them must not widen the panel.
        chip->setCheckable(true);
        chip->setProperty("role", "chip");
        connect(chip, &QToolButton::clicked, this, [this, i] {
            QApplication::keyboardModifiers().testFlag(Qt::ControlModifier)
                ? m_curves.setVisible(i, !m_curves.curves()[i].visible)
                : m_curves.activate(i);
        });
        m_chipRow->addWidget(chip);
        m_chips << chip;
    }
}

/// Where not all names have room, only the curve being edited keeps its own, and the others are dots.
void CurvePanel::fitChips() {
    int wanted = m_toolRow->sizeHint().width() + 2 * kHeaderMargin;
    for (QToolButton* chip : std::as_const(m_chips)) {
        chip->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        wanted += chip->sizeHint().width();
    }
    for (QToolButton* chip : std::as_const(m_chips)) {
        if (wanted > width() && !chip->isChecked()) {
            chip->setToolButtonStyle(Qt::ToolButtonIconOnly);
        }
    }
}

void CurvePanel::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    fitChips();
}

void CurvePanel::refresh() {
    const bool any = !m_curves.curves().empty();
    for (QAction* action : actions() + m_menu->actions()) {
        action->setEnabled(any);
    }
    for (std::size_t i = 0; i < m_curves.curves().size(); ++i) {
        const OpenCurve& curve = m_curves.curves()[i];
        QToolButton* chip = m_chips[static_cast<qsizetype>(i)];
        chip->setChecked(i == m_curves.activeIndex());
        chip->setIcon(theme::dot(curve.visible ? curveColour(curve.path) : theme::kDisabled));
    }
    fitChips();
    const Workspace& workspace = m_curves.workspace();
    const std::string effect = workspace.step().empty() ? subjectOf(workspace.selection())
                                                        : effectOf(workspace.preset(), workspace.step());
    const bool shaped = !any && isPlayable(effect) && !isCue(effect);
    m_shape->setEffect(effect);
    m_shape->setVisible(shaped);
    m_canvas->setVisible(!shaped);
    m_fix->setVisible(any && m_curves.active().errorShare() > kTolerableBakeError);
    m_bake->clear();
    if (any) {
        const OpenCurve& active = m_curves.active();
        m_bake->setText(active.errorShare() < 0.0001
                            ? tr("64 samples  ·  worst error below 0.01%")
                            : tr("64 samples  ·  worst error %1 (%2%) at %3")
                                  .arg(shortNumber(active.error.size, 2),
                                       shortNumber(active.errorShare() * 100, 2),
                                       shortNumber(roundedTo(active.error.time, 0.001))));
    }
    followPlayhead();
}

void CurvePanel::followPlayhead() {
    std::optional<double> time;
    if (!m_curves.curves().empty()) {
        Workspace& workspace = m_curves.workspace();
        const OpenCurve& active = m_curves.active();
        const auto timing = timingOf(workspace.preset(), active.path);
        auto age = ageAtPlayhead(workspace.player(), parentOf(active.path));
        const Value* loops = workspace.preset().find(joinPath(parentOf(active.path), "loop"));
        if (timing && age && loops != nullptr && *loops == Value(true) &&
            active.path.starts_with("tracks.")) {
            age = std::fmod(*age, timing->seconds);
        }
        if (timing && age && *age >= timing->start && *age <= timing->start + timing->seconds) {
            const Table& table = active.baked.table();
            time = std::lerp(table.start, table.end, (*age - timing->start) / timing->seconds);
        }
    }
    m_canvas->setPlayhead(time);
}

} // namespace feelsmith
