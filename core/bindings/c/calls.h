#pragma once

#include "feelsmith.h"
#include "feelsmith/bindings/live_tuning.h"
#include "feelsmith/effects/effects.h"

#include <mutex>

/// What every function of the C interface does around its work.
namespace feelsmith::c {

struct Game {
    Effects effects;
    std::string followedPath;
    std::optional<LiveTuning> followed;
};

struct Failure {
    FsStatus status;
    std::string message;
};

std::mutex& callMutex();
std::int32_t fail(FsStatus status, const char* message) noexcept;
Game& gameOf(FsWorld world);
Handle handleOf(const Game& game, FsObject object);
FsObject objectOf(Handle handle);

template <class T>
T& required(T* pointer) {
    if (pointer == nullptr) {
        throw Failure{FS_BAD_INPUT, "a pointer is null"};
    }
    return *pointer;
}

/// Runs one call alone, and turns any exception into a status.
template <class Work>
std::int32_t guarded(Work work) noexcept {
    try {
        const std::scoped_lock lock(callMutex());
        return work();
    } catch (const Failure& failure) {
        return fail(failure.status, failure.message.c_str());
    } catch (const std::exception& error) {
        return fail(FS_BAD_INPUT, error.what());
    }
}

} // namespace feelsmith::c
