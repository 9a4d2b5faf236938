#pragma once

#include "feelsmith/effects/commands.h"

#include <memory>
#include <span>

namespace feelsmith {

struct Mechanisms;

/// How much a capture keeps: the last `seconds` of play, or less where that would not fit in `bytes`.
struct CaptureLimits {
    double seconds = 600;         ///< At most 3,600.
    std::size_t bytes = 32 << 20; ///< From 64 KB to 128 MB; rounded down to a power of two.
};

/// Is told of each command once it has run. It is abstract so that a game which never captures links none of
/// it.
class Witness {
public:
    virtual ~Witness() = default;

    /// `made` is the object or the play that the command gave, if any.
    virtual void saw(const Mechanisms& world, const GameCommand& command, PlayHandle made) = 0;
    /// The places are in the preset's space, and need not be rounded yet.
    virtual void sawPlaced(std::span<const Handle> objects, std::span<const Vec3> positions) = 0;
    /// The game has asked for a cue by this name, which the preset may lack.
    virtual void heardOf(std::string_view cue) = 0;
    /// The world is another from here on, so what has been kept no longer leads to it.
    virtual void forget() = 0;
    virtual std::string file(const Mechanisms& world, std::string_view picture) const = 0;
};

/// A world's own witness, which its copies do not share.
struct OwnWitness : std::unique_ptr<Witness> {
    OwnWitness() = default;
    OwnWitness(const OwnWitness& /*other*/) : unique_ptr() {}
    OwnWitness(OwnWitness&&) noexcept = default;
    OwnWitness& operator=(OwnWitness&&) noexcept = default;
    ~OwnWitness() = default;
    OwnWitness& operator=(const OwnWitness& other) {
        if (this != &other && *this) {
            get()->forget();
        }
        return *this;
    }
};

} // namespace feelsmith
