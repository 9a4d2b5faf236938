#include "feelsmith/effects/menu.h"

#include <utility>

namespace feelsmith {

int Menu::addScreen(int priority) {
    m_screens.push_back({priority});
    return static_cast<int>(m_screens.size()) - 1;
}

void Menu::setOpen(int screen, bool open, Effects& effects) {
    if (open != isOpen(screen)) {
        m_screens[screen].openedAt = open ? ++m_openings : 0;
        refocus(effects);
    }
}

void Menu::closePanels(Effects& effects) {
    for (int screen = 1; std::cmp_less(screen, m_screens.size()); ++screen) {
        setOpen(screen, false, effects);
    }
}

void Menu::retune(const Remap& remap) {
    for (Ref* entry : {&m_feel.press, &m_feel.focusCue, &m_feel.activateCue}) {
        remap(*entry);
    }
}

void Menu::setEnabled(Handle control, bool enabled, Effects& effects) {
    const auto found = std::ranges::find(m_controls, control, &Control::object);
    if (found != m_controls.end() && found->enabled != enabled) {
        found->enabled = enabled;
        effects.cancelPress(control);
        refocus(effects);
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

void Menu::refocus(Effects& effects) {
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
    release(false, effects);
    m_focus = best != nullptr ? best->object : Handle();
}

void Menu::moveFocus(Vec2 direction, Effects& effects) {
    if (!m_focus) {
        return;
    }
    const std::vector<Vec3>& positions = effects.objects().positions;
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
        release(false, effects);
        focusByPlayer(nearest, effects);
    }
}

void Menu::confirm(bool down, Effects& effects) {
    if (down) {
        press(m_focus, effects);
    } else {
        release(true, effects);
    }
}

void Menu::point(Vec2 place, bool down, Effects& effects) {
    const int top = topScreen();
    const auto under = std::ranges::find_if(m_controls, [&](const Control& control) {
        const Vec3 centre = effects.objects().positions[control.object.index];
        return control.screen == top && control.enabled &&
               Rect::around({centre.x, centre.y}, control.size).contains(place);
    });
    if (!down) {
        release(under != m_controls.end() && under->object == m_pressed, effects);
    } else if (under != m_controls.end()) {
        focusByPlayer(under->object, effects);
        press(under->object, effects);
    }
}

void Menu::focusByPlayer(Handle control, Effects& effects) {
    if (control != m_focus) {
        m_focus = control;
        effects.report({.kind = EventKind::Focus, .object = control});
        effects.play(m_feel.focusCue, {control});
    }
}

void Menu::press(Handle control, Effects& effects) {
    if (control != m_pressed) {
        release(false, effects);
        m_pressed = control;
        effects.hold(m_feel.press, control, true);
    }
}

void Menu::release(bool activate, Effects& effects) {
    effects.hold(m_feel.press, m_pressed, false);
    if (m_pressed && activate) {
        effects.report({.kind = EventKind::Activate, .object = m_pressed});
        effects.play(m_feel.activateCue, {m_pressed});
    }
    m_pressed = {};
}

} // namespace feelsmith
