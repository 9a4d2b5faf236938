#pragma once

#include "feelsmith/math/vec.h"
#include "feelsmith/schema/entry.h"
#include "feelsmith/text/fixed_text.h"

#include <optional>

namespace feelsmith {

/// Names something in a pool. It goes stale when that ends, even if its slot is used again.
template <class Named>
struct alignas(8) HandleOf {
    int index = 0;
    std::uint32_t generation = 0; ///< 0 names nothing.

    explicit operator bool() const { return generation != 0; }
    bool operator==(const HandleOf&) const = default;
};

/// Names an object.
using Handle = HandleOf<class Objects>;
/// Names one play of a cue, for as long as any of it lasts.
using PlayHandle = HandleOf<class Plays>;

/// A play with a strength that is not from 0 to this is refused.
constexpr float kMaxStrength = 100;

/// What a cue is played with.
struct Trigger {
    Handle object; ///< The target.
    float strength = 1;
    double amount = 0;         ///< What floating text shows: damage, money.
    float share = 1;           ///< Damage ÷ maximum health, which scales knockback.
    Vec3 direction;            ///< Of the blow. If zero, from the source to the target, or else +X.
    std::optional<Vec3> point; ///< Where particles start; the target's position if absent.
    Handle source;             ///< Who caused it.
    EntryKey weapon{};         ///< Any number. Impacts are throttled separately for each.
    bool showImpacts = true;
    bool held = false; ///< Its presses stay down until it is stopped.
    Words words;       ///< What floating text shows in place of the amount.
};

} // namespace feelsmith
