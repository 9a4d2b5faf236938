#pragma once

#include "feelsmith/math/vec.h"

#include <string>
#include <string_view>
#include <vector>

namespace feelsmith {

enum class Button { Pointer, Left, Right, Up, Down, Jump };
enum class Action { Press, Release, Move };

/// One thing that a player did. It takes effect at the first tick at or after its time.
struct Input {
    double time = 0;
    Button button = Button::Pointer; ///< Jump also confirms in menus.
    Action action = Action::Press;
    Vec3 point;          ///< The pointer in the world: on the ground, or in the plane of a side view.
    Vec2 hud;            ///< The pointer on the HUD.
    std::string standIn; ///< The stand-in under the pointer, if any.
    float tilt = 1;      ///< How far a stick is pushed left or right, up to 1.
    bool operator==(const Input&) const = default;
};

/// A scene as it was played by hand. It holds only input, so it replays under any values.
struct Recording {
    std::string scene;
    double seconds = 0;
    std::vector<Input> inputs; ///< In order of time.
    bool operator==(const Recording&) const = default;
};

constexpr int kRecordingFormat = 1;
/// The longest take, in seconds.
constexpr double kMaxSeconds = 3600;

/// The text of a `.run.json` file.
std::string writeRecording(const Recording& recording);
/// Throws a Refusal.
Recording readRecording(std::string_view text);

} // namespace feelsmith
