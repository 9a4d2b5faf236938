#pragma once

#include "feelsmith/combat/playfield.h"

namespace feelsmith {

/// Buttons on screens, driven by a pointer, keys or a pad. While any open screen has an enabled control,
/// something has the focus.
class Menu {
public:
    /// Entries of the tuning; any may be empty.
    struct Feel {
        Ref press;
        Ref focusCue; ///< Plays only when the player moves the focus.
        Ref activateCue;
    };
    struct Control {
        Handle object; ///< On the HUD; its position is the control's centre.
        int screen = 0;
        Vec2 size;
        bool isDefault = false;
        bool enabled = true;
        PlayHandle press; ///< Its last.
    };

    /// Returns the number of a new, closed screen.
    int addScreen(int priority);
    void addControl(const Control& control) { m_controls.push_back(control); }
    void setFeel(const Feel& feel) { m_feel = feel; }
    void retune(const Remap& remap);

    void setOpen(int screen, bool open, Playfield& field);
    /// Closes every screen but the first.
    void closePanels(Playfield& field);
    void setEnabled(Handle control, bool enabled, Playfield& field);

    /// Moves the focus to the nearest control in a direction, such as (0, 1) for up.
    void moveFocus(Vec2 direction, Playfield& field);
    /// The confirm key goes down or up; going up reports an Activate event.
    void confirm(bool down, Playfield& field);
    /// The pointer goes down or up at a place on the HUD; going up on the pressed control activates it.
    void point(Vec2 place, bool down, Playfield& field);

    Handle focus() const { return m_focus; }
    bool isOpen(int screen) const { return m_screens[screen].openedAt > 0; }
    std::span<const Control> controls() const { return m_controls; }

private:
    struct ScreenState {
        int priority = 0;
        int openedAt = 0; ///< Counts openings; 0 while closed.
    };

    /// The open screen that takes input, or −1.
    int topScreen() const;
    void refocus(Playfield& field);
    void focusByPlayer(Handle control, Playfield& field);
    void press(Handle control, Playfield& field);
    void release(bool activate, Playfield& field);

    Feel m_feel;
    std::vector<ScreenState> m_screens;
    std::vector<Control> m_controls;
    int m_openings = 0;
    Handle m_focus;
    Handle m_pressed;
    PlayHandle m_press;
};

} // namespace feelsmith
