#include "feelsmith/world/menu.h"

#include <utility>

namespace feelsmith {

int Menu::addScreen(int priority) {
    m_screens.push_back({priority});
    return static_cast<int>(m_screens.size()) - 1;
}

void Menu::setOpen(int screen, bool open, Playfield& field) {
    if (open != isOpen(screen)) {
        m_screens[screen].openedAt = open ? ++m_openings : 0;
        refocus(field);
    }
}

void Menu::closePanels(Playfield& field) {
    for (int screen = 1; std::cmp_less(screen, m_screens.size()); ++screen) {
        setOpen(screen, false, field);
    }
}

void Menu::retune(const Remap& remap) {
    for (Ref* entry : {&m_feel.press, &m_feel.focusCue, &m_feel.activateCue}) {
        remap(*entry);
    }
}

void Menu::setEnabled(Handle control, bool enabled, Playfield& field) {
    const auto found = std::ranges::find(m_controls, control, &Control::object);
    if (found != m_controls.end() && found->enabled != enabled) {
        found->enabled = enabled;
        field.effects.stop(found->press, Ending::AtOnce);
        refocus(field);
    }
}

int Menu::topScreen() const {
    int top = -1;
    const auto rank = [&](int screen) {
        return std::pair(m_screens[screen].priority, m_screens[screen].openedAt);
    };
    for (const Control& control : m_controls) {
        if (control.enabled && isOpen(control.screen) && (top < 0 || rank(control.screen) > rank(top))) {
            top = control.screen;
        }
    }
    return top;
}

void Menu::refocus(Playfield& field) {
    const int top = topScreen();
    const Control* best = nullptr;
    for (const Control& control : m_controls) {
        if (control.screen == top && control.enabled) {
            if (control.object == m_focus) {
                return;
            }
            best = best == nullptr || (control.isDefault && !best->isDefault) ? &control : best;
        }
    }
    release(false, field);
    m_focus = best != nullptr ? best->object : Handle();
}

void Menu::moveFocus(Vec2 direction, Playfield& field) {
    if (!m_focus) {
        return;
    }
    const std::vector<Vec3>& positions = field.positions;
    const int top = topScreen();
    Handle nearest;
    float least = HUGE_VALF;
    for (const Control& control : m_controls) {
        const Vec3 apart = positions[control.object.index] - positions[m_focus.index];
        const float ahead = dot({apart.x, apart.y}, direction);
        // Sideways distance counts double, so that a row or column is followed.
        const float cost = ahead + 2 * std::abs(apart.x * direction.y - apart.y * direction.x);
        if (control.screen == top && control.enabled && ahead > 0 && cost < least) {
            least = cost;
            nearest = control.object;
        }
    }
    if (nearest) {
        release(false, field);
        focusByPlayer(nearest, field);
    }
}

void Menu::confirm(bool down, Playfield& field) {
    if (down) {
        press(m_focus, field);
    } else {
        release(true, field);
    }
}

void Menu::point(Vec2 place, bool down, Playfield& field) {
    const int top = topScreen();
    const auto under = std::ranges::find_if(m_controls, [&](const Control& control) {
        const Vec3 centre = field.positions[control.object.index];
        return control.screen == top && control.enabled &&
               Rect::around({centre.x, centre.y}, control.size).contains(place);
    });
    if (!down) {
        release(under != m_controls.end() && under->object == m_pressed, field);
    } else if (under != m_controls.end()) {
        focusByPlayer(under->object, field);
        press(under->object, field);
    }
}

void Menu::focusByPlayer(Handle control, Playfield& field) {
    if (control != m_focus) {
        m_focus = control;
        field.effects.report({.kind = EventKind::Focus, .object = control});
        field.play(m_feel.focusCue, {control});
    }
}

void Menu::press(Handle control, Playfield& field) {
    if (control != m_pressed) {
        release(false, field);
        m_pressed = control;
        std::ranges::find(m_controls, control, &Control::object)->press = m_press =
            field.play(m_feel.press, {.object = control, .held = true});
    }
}

void Menu::release(bool activate, Playfield& field) {
    field.effects.stop(std::exchange(m_press, {}));
    if (m_pressed && activate) {
        field.effects.report({.kind = EventKind::Activate, .object = m_pressed});
        field.play(m_feel.activateCue, {m_pressed});
    }
    m_pressed = {};
}

} // namespace feelsmith
