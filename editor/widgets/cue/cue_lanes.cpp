#include "feelsmith/widgets/cue/cue_lanes.h"

#include "feelsmith/document/editing/rounding.h"
#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/entry_commands.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/inspector/text_field.h"
#include "feelsmith/widgets/timeline/rows.h"

#include <QMouseEvent>

namespace feelsmith {

CueLanes::CueLanes(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(tr("Steps of the cue"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setStatusTip(tr("Drag a bar to delay it, its end to lengthen it (Ctrl: ticks), or a name to reorder  ·  "
                    "M: mute  ·  S: play it alone  ·  Ctrl-wheel: zoom"));
    makeActions();
    connect(&workspace, &Workspace::changed, this, &CueLanes::follow);
    connect(&workspace, &Workspace::selected, this, [this] {
        (m_lanes.empty() ? "" : m_lanes.front().effect) == m_workspace.opened() ? listRows() : follow();
        if (const int row = selectedRow(); row >= 0) {
            emit needed(qRound(placeOf(row).center().y()));
        }
    });
    connect(&workspace.library(), &AssetLibrary::changed, this, &CueLanes::follow);
    connect(&workspace.player(), &Player::stateChanged, this, [this] {
        m_times.reset();
        redraw();
    });
    connect(&workspace.player(), &Player::moved, this, qOverload<>(&QWidget::update));
    follow();
}

void CueLanes::makeActions() {
    const auto command = [this](const char* icon, const QString& text, const QKeySequence& keys,
                                const std::function<void(const std::string&)>& run) {
        addAction(theme::icon(icon), text, keys, this, [this, run] {
            if (!m_workspace.step().empty() && selectedRow() >= 0) {
                run(std::string(m_workspace.step()));
            }
        })->setShortcutContext(Qt::WidgetShortcut);
    };
    command("pencil", tr("Rename step"), Qt::Key_F2, [this](auto&&) { startRenaming(); });
    command("copy", tr("Duplicate step"), Qt::CTRL | Qt::Key_D,
            [this](const std::string& step) { duplicateEntry(m_workspace, step); });
    command("trash", tr("Delete step"), Qt::Key_Delete, [this](const std::string& step) {
        const int row = selectedRow();
        deleteEntry(m_workspace, step);
        if (!m_rows.empty()) {
            select(std::min(row, static_cast<int>(m_rows.size()) - 1));
        }
    });
    command("move", tr("Move step up"), Qt::ALT | Qt::Key_Up, [this](auto&&) { moveBy(-1); });
    command("move", tr("Move step down"), Qt::ALT | Qt::Key_Down, [this](auto&&) { moveBy(1); });
    command("volume-x", tr("Mute step"), Qt::Key_M, [this](const std::string& step) { toggleMute(step); });
    command("headphones", tr("Play step alone"), Qt::Key_S,
            [this](const std::string& step) { toggleSolo(step); });
}

void CueLanes::follow() {
    if (m_lanes.empty() || m_lanes.front().effect != m_workspace.opened()) {
        m_asOpened = m_workspace.preset();
        m_toggled.clear();
        m_zoom = 1;
    }
    m_lanes = lanesOf(m_workspace.preset(), m_workspace.opened(), m_asOpened);
    m_times.reset();
    listRows();
    // A solo that cannot be seen would be a puzzle, so it ends with its lane.
    std::vector<std::string> solo = m_workspace.player().solo();
    if (std::erase_if(solo, [&](const std::string& step) {
            return std::ranges::count(m_lanes, step, &Lane::step) == 0;
        }) > 0) {
        m_workspace.player().setSolo(solo);
    }
}

bool CueLanes::isOpen(const Lane& lane) const {
    constexpr std::size_t kMostAtFirst = 40;
    return lane.step.empty() || (m_lanes.size() <= kMostAtFirst) != m_toggled.contains(lane.id);
}

void CueLanes::listRows() {
    const auto list = [this] {
        m_rows.clear();
        std::vector<bool> showsSteps(m_lanes.size());
        for (int index = 0; index < std::ssize(m_lanes); ++index) {
            const Lane& lane = m_lanes[index];
            showsSteps[index] = index == 0 || (showsSteps[lane.parent] && isOpen(lane));
            if (index == 0 ? !isCue(lane.effect) : showsSteps[lane.parent]) {
                m_rows.push_back(index);
            }
        }
    };
    list();
    // The cues round a step that was selected elsewhere open to show it.
    if (const auto hidden = std::ranges::find(m_lanes, m_workspace.step(), &Lane::step);
        selectedRow() < 0 && hidden != m_lanes.end()) {
        for (int index = hidden->parent; index > 0; index = m_lanes[index].parent) {
            if (!isOpen(m_lanes[index]) && m_toggled.erase(m_lanes[index].id) == 0) {
                m_toggled.insert(m_lanes[index].id);
            }
        }
        list();
    }
    for (QAction* action : actions()) {
        action->setEnabled(!m_workspace.step().empty());
    }
    setMinimumHeight(kRulerHeight + kLaneHeight * static_cast<int>(m_rows.size()) + 4);
    redraw();
}

void CueLanes::redraw() {
    m_picture = {};
    update();
}

std::vector<const Lane*> CueLanes::lanes() const {
    measure();
    std::vector<const Lane*> shown;
    shown.reserve(m_rows.size());
    for (const int index : m_rows) {
        shown.push_back(&m_lanes[index]);
    }
    return shown;
}

int CueLanes::rowOf(std::string_view step) const {
    int found = -1;
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        found = laneIn(row).step == step && (found < 0 || laneIn(row).id == m_selected) ? row : found;
    }
    return found;
}

int CueLanes::selectedRow() const {
    return rowOf(m_workspace.step());
}

void CueLanes::select(int row) {
    m_selected = laneIn(row).id;
    m_workspace.select(laneIn(row).step.empty() ? laneIn(row).effect : laneIn(row).step, false);
    if (row < std::ssize(m_rows)) {
        setAccessibleDescription(captionOf(m_workspace.selection()) + ", " + captionFor(*lanes()[row]));
    }
}

void CueLanes::selectAt(QPointF pixel) {
    if (const int row = rowAt(pixel); row >= 0 && visibleRegion().contains(pixel.toPoint())) {
        select(row);
    }
}

void CueLanes::toggleOpen(int row) {
    const std::string id = laneIn(row).id;
    select(row);
    if (m_toggled.erase(id) == 0) {
        m_toggled.insert(id);
    }
    listRows();
}

void CueLanes::toggleMute(const std::string& step) {
    m_workspace.set(step + ".mute", !m_workspace.preset().get<bool>(step + ".mute"));
}

void CueLanes::toggleSolo(const std::string& step) {
    std::vector<std::string> solo = m_workspace.player().solo();
    if (std::erase(solo, step) == 0) {
        solo.push_back(step);
    }
    m_workspace.player().setSolo(solo);
}

void CueLanes::moveTo(const std::string& step) {
    const std::string moved = m_workspace.step();
    std::vector<std::string> steps = stepsInOrder(m_workspace.preset(), subjectOf(moved), m_asOpened);
    const auto place = std::ranges::find(steps, step) - steps.begin();
    if (place < std::ssize(steps) && step != moved) {
        std::erase(steps, moved);
        steps.insert(steps.begin() + place, moved);
        m_workspace.edit(tr("Move %1").arg(qtText(moved)),
                         [&] { return withStepOrder(m_workspace.preset(), steps); });
        emit needed(qRound(placeOf(selectedRow()).center().y()));
    }
}

void CueLanes::moveBy(int places) {
    const std::vector<std::string> steps =
        stepsInOrder(m_workspace.preset(), subjectOf(m_workspace.step()), m_asOpened);
    const auto place = std::ranges::find(steps, m_workspace.step()) - steps.begin() + places;
    moveTo(steps[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(steps) - 1)]);
}

void CueLanes::startRenaming() {
    const std::string step = m_workspace.step();
    auto* name = new TextField(m_workspace);
    name->setParent(this);
    name->setAccessibleName(tr("Name of the step"));
    name->setGeometry(labelOf(selectedRow()).adjusted(-6, -1, 46, 1).toRect());
    name->setText(captionOf(step));
    name->selectAll();
    const auto close = [this, name] {
        name->setModified(false);
        if (name->hasFocus()) {
            setFocus();
        }
        name->setParent(nullptr); // Or the Enter that ended the typing would go on to the lanes.
        name->deleteLater();
    };
    connect(name, &TextField::typed, this,
            [this, step](const QString& typed) { m_workspace.rename(step, typed); });
    connect(name, &QLineEdit::editingFinished, name, close);
    connect(&m_workspace, &Workspace::changed, name, close);
    connect(&m_workspace, &Workspace::selected, name, close);
    name->show();
    name->setFocus();
}

void CueLanes::setSeconds(const std::string& parameter, double seconds) {
    if (m_workspace.preset().find(parameter) != nullptr) {
        const Range limits = fieldAt(parameter).quantity.limits;
        m_workspace.set(parameter, std::clamp(seconds, limits.min, limits.max));
    }
}

void CueLanes::zoom(double factor) {
    m_zoom = std::clamp(m_zoom * factor, 1.0, 200.0);
    redraw();
}

void CueLanes::wheelEvent(QWheelEvent* event) {
    event->modifiers().testFlag(Qt::ControlModifier) ? zoom(std::pow(1.25, event->angleDelta().y() / 120.0))
                                                     : event->ignore();
}

void CueLanes::scrub(QPointF pixel) {
    if (!m_workspace.isAuditioning()) {
        m_workspace.audition();
    }
    m_workspace.player().setPlaying(false);
    m_workspace.player().seekTime(m_view.toGraph(pixel).t);
}

void CueLanes::endDrag(bool kept) {
    m_scrubbing = false;
    if (std::exchange(m_drag, {})) {
        m_workspace.document().endGesture(kept);
        follow();
    }
}

bool CueLanes::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && m_drag) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        endDrag(true);
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut ||
        event->type() == QEvent::Move) {
        redraw(); // The ruler stays in view while the lanes scroll.
    }
    return QWidget::event(event);
}

void CueLanes::mousePressEvent(QMouseEvent* event) {
    emit m_workspace.typingMustEnd();
    const QPointF at = event->position();
    const int row = rowAt(at);
    const bool left = event->button() == Qt::LeftButton;
    if (m_drag || m_lanes.empty()) {
        return;
    }
    if (row < 0) {
        m_scrubbing = left && at.x() > kGutter && at.y() + y() < kRulerHeight;
        m_scrubbing ? scrub(at) : m_workspace.select(m_workspace.opened(), false);
        return;
    }
    const std::string step = laneIn(row).step;
    const bool ofStep = left && !step.empty();
    if (ofStep && muteOf(row).contains(at)) {
        toggleMute(step);
    } else if (ofStep && soloOf(row).contains(at)) {
        toggleSolo(step);
    } else if (ofStep && isCue(laneIn(row).effect) && at.x() < labelOf(row).left()) {
        toggleOpen(row);
    } else {
        const std::string parameter = parameterAt(at);
        select(row);
        if (left && (!parameter.empty() || (ofStep && at.x() < kGutter))) {
            m_drag = {parameter, parameter.empty() ? 0 : m_workspace.preset().get<double>(parameter), at.x()};
            m_workspace.document().beginGesture();
        }
    }
}

void CueLanes::mouseDoubleClickEvent(QMouseEvent* event) {
    const int row = rowAt(event->position());
    const bool onStep = !m_drag && row >= 0 && !laneIn(row).step.empty() && event->button() == Qt::LeftButton;
    if (onStep && labelOf(row).contains(event->position())) {
        select(row);
        startRenaming();
    } else if (onStep && event->position().x() > kGutter && isCue(laneIn(row).effect)) {
        toggleOpen(row);
    } else {
        mousePressEvent(event);
    }
}

void CueLanes::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (m_scrubbing) {
        scrub(at);
    } else if (!m_drag) {
        const std::string parameter = parameterAt(at);
        setCursor(parameter.empty()
                      ? Qt::ArrowCursor
                      : (parameter.ends_with(".delay") ? Qt::OpenHandCursor : Qt::SizeHorCursor));
    } else if (m_drag->parameter.empty()) {
        if (const int row = rowAt(at); row >= 0 && !m_workspace.step().empty()) {
            moveTo(laneIn(row).step);
        }
    } else {
        const double moved = (at.x() - m_drag->startX) * m_view.pixelSize().t;
        const double step = event->modifiers().testFlag(Qt::ControlModifier)
                                ? 1 / m_workspace.tickRate()
                                : powerOfTenBelow(m_view.pixelSize().t * 5);
        setSeconds(m_drag->parameter,
                   moved == 0 ? m_drag->startValue : roundedTo(m_drag->startValue + moved, step));
    }
}

void CueLanes::mouseReleaseEvent(QMouseEvent* /*event*/) {
    endDrag(true);
}

void CueLanes::keyPressEvent(QKeyEvent* event) {
    const int row = selectedRow();
    const int key = event->key();
    if (m_drag || m_rows.empty() || !hasFocus()) {
        if (auto* name = findChild<TextField*>(); name != nullptr && key == Qt::Key_Escape) {
            name->setModified(false);
            m_workspace.select(m_workspace.selection(), false);
        }
        key == Qt::Key_Escape ? endDrag(false) : event->ignore();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        select(row < 0
                   ? 0
                   : std::clamp(row + (key == Qt::Key_Up ? -1 : 1), 0, static_cast<int>(m_rows.size()) - 1));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus || key == Qt::Key_F) {
        zoom(key == Qt::Key_F ? 0 : (key == Qt::Key_Minus ? 1 / 1.5 : 1.5));
    } else if (key == Qt::Key_Escape) {
        m_workspace.select(m_workspace.opened(), false);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        row >= 0 && isCue(laneIn(row).effect) ? toggleOpen(row) : emit editWanted();
    } else if (row >= 0 && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        const bool length = event->modifiers().testFlag(Qt::ShiftModifier);
        const std::string parameter = length ? lengthOf(laneIn(row)) : laneIn(row).step + ".delay";
        if (const Value* value = m_workspace.preset().find(parameter)) {
            setSeconds(parameter, denoised(std::get<double>(*value) + (key == Qt::Key_Left ? -0.01 : 0.01)));
        }
    } else {
        event->ignore();
    }
}

} // namespace feelsmith
