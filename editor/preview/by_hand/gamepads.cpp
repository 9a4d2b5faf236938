#include "feelsmith/preview/by_hand/gamepads.h"

#include "feelsmith/document/player.h"
#include "feelsmith/preview/by_hand/play_keys.h"
#include "feelsmith/scenes/playthrough.h"

#include <QGuiApplication>
#include <QWidget>
#include <QWindow>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace feelsmith {
namespace {

constexpr int kPollMs = 4;
/// Finding devices can take a while, so it waits until the window's first frames are out.
constexpr int kFirstPollMs = 700;

/// From −1 to 1 beyond the dead zone, in eighths, so that a trembling thumb does not flood a recording.
float tiltOf(SDL_GameController* pad, SDL_GameControllerAxis axis) {
    constexpr float kDeadZone = 0.25F;
    constexpr float kFull = 0.9F;
    const float raw = static_cast<float>(SDL_GameControllerGetAxis(pad, axis)) / SDL_JOYSTICK_AXIS_MAX;
    const float beyond = std::clamp((std::abs(raw) - kDeadZone) / (kFull - kDeadZone), 0.0F, 1.0F);
    return std::copysign(std::ceil(beyond * 8) / 8, raw);
}

} // namespace

/// SDL's gamepads.
class Gamepads::Devices {
public:
    Devices() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window here.
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    ~Devices() {
        std::ranges::for_each(m_pads, SDL_GameControllerClose);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    /// How far each button is pushed on any pad, those that were just plugged in included.
    std::map<Button, float> read(bool inMenu) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_CONTROLLERDEVICEADDED) {
                m_pads.push_back(SDL_GameControllerOpen(event.cdevice.which));
            }
        }
        std::erase_if(m_pads, [](SDL_GameController* pad) {
            const bool gone = SDL_GameControllerGetAttached(pad) == SDL_FALSE;
            if (gone) {
                SDL_GameControllerClose(pad);
            }
            return gone;
        });
        std::map<Button, float> pushed;
        for (SDL_GameController* pad : m_pads) {
            const auto take = [&](Button button, SDL_GameControllerButton digital, float tilt) {
                const float amount = inMenu ? std::round(tilt) : tilt;
                pushed[button] = std::max(
                    {pushed[button], amount, static_cast<float>(SDL_GameControllerGetButton(pad, digital))});
            };
            const float across = tiltOf(pad, SDL_CONTROLLER_AXIS_LEFTX);
            take(Button::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT, -across);
            take(Button::Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, across);
            take(Button::Jump, SDL_CONTROLLER_BUTTON_A, 0);
            if (inMenu) { // For a hero, up would jump.
                const float down = tiltOf(pad, SDL_CONTROLLER_AXIS_LEFTY);
                take(Button::Up, SDL_CONTROLLER_BUTTON_DPAD_UP, -down);
                take(Button::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN, down);
            }
        }
        return pushed;
    }

    /// It runs out by itself unless it is renewed, so a stalled editor leaves no pad shaking.
    void rumble(Vec2 motors) {
        constexpr Uint32 kLastsMs = 100;
        const auto speed = [](float share) {
            return static_cast<Uint16>(std::clamp(share, 0.0F, 1.0F) * 0xFFFF);
        };
        if (std::exchange(m_motors, motors) != Vec2() || motors != Vec2()) {
            for (SDL_GameController* pad : m_pads) {
                SDL_GameControllerRumble(pad, speed(motors.x), speed(motors.y), kLastsMs);
            }
        }
    }

private:
    std::vector<SDL_GameController*> m_pads;
    Vec2 m_motors;
};

Gamepads::Gamepads(Player& player, QWidget& preview)
    : QObject(&preview), m_player(player), m_preview(preview) {
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    connect(&player, &Player::moved, this, &Gamepads::follow);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &Gamepads::follow);
}

Gamepads::~Gamepads() = default;

Vec2 Gamepads::motors() const {
    return m_player.playthrough()->world().effects.channels().motors;
}

void Gamepads::follow() {
    const bool plays =
        m_player.isPlaying() && m_player.playthrough() != nullptr && m_preview.isActiveWindow();
    // Once begun for a rumble, it goes on between them.
    if (plays && !isPolling() && (takesButtons(m_player) || motors() != Vec2())) {
        m_timer.start(m_devices ? kPollMs : kFirstPollMs);
    } else if (!plays && isPolling()) {
        m_timer.stop();
        if (m_devices) {
            m_devices->rumble({});
        }
        if (m_player.isLive()) {
            push({});
        }
    }
}

void Gamepads::poll() {
    if (m_player.playthrough() == nullptr) {
        return;
    }
    if (!m_devices) {
        m_devices = std::make_unique<Devices>();
        m_timer.setInterval(kPollMs);
    }
    const std::map<Button, float> now = m_devices->read(!m_player.playthrough()->world().platformer.level());
    m_devices->rumble(motors());
    if (takesButtons(m_player)) {
        push(now);
    }
}

void Gamepads::push(const std::map<Button, float>& now) {
    std::map<Button, float> before = std::exchange(m_pushed, now);
    for (const Button button : {Button::Left, Button::Right, Button::Up, Button::Down, Button::Jump}) {
        const float amount = m_pushed[button];
        if (amount > 0 && amount != before[button]) {
            m_player.addInput({.button = button,
                               .action = before[button] > 0 ? Action::Move : Action::Press,
                               .tilt = amount});
        } else if (amount == 0 && before[button] > 0 && m_player.isLive()) {
            m_player.addInput({.button = button, .action = Action::Release});
        }
    }
}

} // namespace feelsmith
