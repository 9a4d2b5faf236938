#pragma once

#include "feelsmith.h"
#include "feelsmith/bindings/live_tuning.h"
#include "feelsmith/effects/effects.h"
#include "feelsmith/effects/frame/screen_pass.h"

#include <bit>
#include <mutex>

/// What every function of the C interface does around its work.
namespace feelsmith::c {

/// What an FsFrame points into. It keeps its storage from frame to frame.
struct Drawn {
    Frame frame;
    std::vector<FsBatch> batches;
    std::vector<FsEvent> events;
    std::array<float, 4 * kScreenVectors> uniforms{};
};

struct Game {
    Effects effects;
    Comfort comfort;
    Drawn drawn;
    std::vector<GameCommand> recorded;
    std::string captured;
    std::string followedPath;
    std::optional<LiveEffects> followed;
};

struct Failure {
    FsStatus status;
    std::string message;
};

/// A world that no other call can touch meanwhile. Throws a Failure for a stale handle.
struct LockedGame {
    explicit LockedGame(FsWorld world);

    std::unique_lock<std::mutex> lock;
    Game* game = nullptr;
};

/// Within a handler: keeps the exception's message for fs_error, and returns its status.
std::int32_t failWithCaught() noexcept;
void record(Game& game, bool on);

/// Turns any exception into a status. Work that returns nothing gives FS_OK.
template <class Work>
std::int32_t guarded(Work work) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return FS_OK;
        } else {
            return static_cast<std::int32_t>(work());
        }
    } catch (...) {
        return failWithCaught();
    }
}

template <class Work>
std::int32_t guarded(FsWorld world, Work work) noexcept {
    return guarded([&] { return work(*LockedGame(world).game); });
}

// The functions from here on check what a caller gave, and throw a Failure.

[[noreturn]] void refuse(FsStatus status, std::string_view message);
[[noreturn]] void refuseRange(double least, double most, const char* what);

/// `what` starts the message, as in "a strength".
inline void requireWithin(double number, double least, double most, const char* what) {
    const bool isWithin = number >= least && number <= most; // A NaN is not.
    if (!isWithin) {
        refuseRange(least, most, what);
    }
}

template <class T>
T& required(T* pointer) {
    if (pointer == nullptr) {
        refuse(FS_BAD_INPUT, "a pointer is null");
    }
    return *pointer;
}

template <class T>
std::span<T> arrayOf(T* items, std::int32_t count) {
    if (count < 0) {
        refuse(FS_BAD_INPUT, "a count is negative");
    }
    return {count > 0 ? &required(items) : nullptr, static_cast<std::size_t>(count)};
}

inline Handle handleOf(const Game& game, FsObject object) {
    const auto handle = std::bit_cast<Handle>(object);
    if (!game.effects.alive(handle)) {
        refuse(FS_STALE_HANDLE, "the object has been removed, or never was");
    }
    return handle;
}

inline Handle handleOrNone(const Game& game, FsObject object) {
    return object != 0 ? handleOf(game, object) : Handle();
}

inline Vec3 vectorOf(const FsVec3& given) {
    const auto vector = std::bit_cast<Vec3>(given);
    if (!isWithinLimits(vector)) {
        refuse(FS_BAD_INPUT, "a place or a direction is not finite, or passes the limit of 1e9");
    }
    return vector;
}

View viewOf(const Game& game, const FsView& given);
/// The entry whose path is `prefix` and then `name`. The failure suggests the nearest name.
Ref entryNamed(const Game& game, std::string_view prefix, const char* name);
Ref entryNumbered(const Game& game, std::int32_t entry);

/// For a call that copies out: writes what fits into the caller's array, and returns how many there are.
template <class Items, class Plain, class Convert = std::identity>
std::size_t copyOut(const Items& items, Plain* to, std::int32_t room, Convert convert = {}) {
    const std::span<Plain> space = arrayOf(to, room);
    for (std::size_t i = 0; i < std::min(items.size(), space.size()); ++i) {
        space[i] = convert(items[i]);
    }
    return items.size();
}

} // namespace feelsmith::c
