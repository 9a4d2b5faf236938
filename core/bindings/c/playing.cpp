#include "calls.h"
#include "feelsmith/preset/baked_file.h"
#include "feelsmith/preset/tuning.h"

#include <cstdio>

namespace feelsmith::c {
namespace {

constexpr int kMaxObjects = 100'000;

thread_local std::array<char, 1024> lastError{};

/// By a number that is never used twice, so that a stale handle finds nothing.
std::map<FsWorld, Game>& games() {
    static std::map<FsWorld, Game> all;
    return all;
}

std::shared_ptr<const Tuning> tuningOf(const char* baked, std::int32_t size) {
    return loadTuning({&required(baked), static_cast<std::size_t>(std::max(size, 0))});
}

template <class Number>
Number checked(Number number) {
    if (!std::isfinite(number)) {
        throw Failure{FS_BAD_INPUT, "a number is not finite"};
    }
    return number;
}

Vec3 vectorOf(const FsVec3& vector) {
    return {checked(vector.x), checked(vector.y), checked(vector.z)};
}

} // namespace

std::mutex& callMutex() {
    static std::mutex mutex;
    return mutex;
}

std::int32_t fail(FsStatus status, const char* message) noexcept {
    std::snprintf(lastError.data(), lastError.size(), "%s", message);
    return status;
}

Game& gameOf(FsWorld world) {
    const auto found = games().find(world);
    if (found == games().end()) {
        throw Failure{FS_STALE_HANDLE, "the world has been destroyed, or never was"};
    }
    return found->second;
}

Handle handleOf(const Game& game, FsObject object) {
    const Handle handle{static_cast<int>(object & 0xFFFFFFFFU), static_cast<std::uint32_t>(object >> 32U)};
    if (!game.effects.objects().alive(handle)) {
        throw Failure{FS_STALE_HANDLE, "the object has been removed, or never was"};
    }
    return handle;
}

FsObject objectOf(Handle handle) {
    return handle ? FsObject{handle.generation} << 32U | static_cast<std::uint32_t>(handle.index) : 0;
}

} // namespace feelsmith::c

using namespace feelsmith;
using namespace feelsmith::c;

int32_t fs_abi_version() {
    return FS_ABI_VERSION;
}

const char* fs_error() {
    return lastError.data();
}

int32_t fs_create(const char* baked, int32_t size, uint64_t seed, int32_t capacity, FsWorld* world) {
    return guarded([&] {
        static FsWorld last = 0;
        FsWorld& made = required(world);
        if (capacity < 1 || capacity > kMaxObjects) {
            throw Failure{FS_BAD_INPUT, "the capacity must be from 1 to the limit of 100,000"};
        }
        games().emplace(last + 1, Game{Effects(tuningOf(baked, size), seed, capacity)});
        made = ++last;
        return FS_OK;
    });
}

int32_t fs_destroy(FsWorld world) {
    return guarded([&] {
        gameOf(world);
        games().erase(world);
        return FS_OK;
    });
}

int32_t fs_reload(FsWorld world, const char* baked, int32_t size) {
    return guarded([&] {
        gameOf(world).effects.retune(tuningOf(baked, size));
        return FS_OK;
    });
}

int32_t fs_follow(FsWorld world, const char* path) {
    return guarded([&] {
        Game& game = gameOf(world);
        const std::string_view name(&required(path));
        if (!game.followed || game.followedPath != name) {
            game.followed = LiveTuning(std::u8string(name.begin(), name.end()));
            game.followedPath = name;
        } else if (!game.followed->poll()) {
            return game.followed->problem().empty() ? 0
                                                    : fail(FS_BAD_INPUT, game.followed->problem().c_str());
        }
        game.effects.retune(game.followed->tuning());
        return 1;
    });
}

int32_t fs_add_object(FsWorld world, const FsVec3* position, FsObject* object) {
    return guarded([&] {
        FsObject& made = required(object);
        made = objectOf(gameOf(world).effects.create(vectorOf(required(position))));
        return made != 0 ? FS_OK : fail(FS_FULL, "the world has no room for another object");
    });
}

int32_t fs_remove_object(FsWorld world, FsObject object) {
    return guarded([&] {
        Game& game = gameOf(world);
        game.effects.destroy(handleOf(game, object));
        return FS_OK;
    });
}

int32_t fs_place_object(FsWorld world, FsObject object, const FsVec3* position, const FsVec3* facing) {
    return guarded([&] {
        Game& game = gameOf(world);
        const int index = handleOf(game, object).index;
        const Vec3 forward = direction(vectorOf(required(facing)));
        game.effects.objects().positions[index] = vectorOf(required(position));
        game.effects.objects().facings[index] = forward;
        return FS_OK;
    });
}

int32_t fs_play(FsWorld world, const char* cue, const FsTrigger* trigger) {
    return guarded([&] {
        Game& game = gameOf(world);
        const FsTrigger& given = required(trigger);
        const Trigger made{given.object != 0 ? handleOf(game, given.object) : Handle(),
                           checked(given.strength), checked(given.amount), checked(given.share),
                           direction(vectorOf(given.direction))};
        const Cue* found = game.effects.tuning().cues.find(std::string_view(&required(cue)));
        if (found == nullptr) {
            throw Failure{FS_NOT_FOUND, "there is no cue " + quote(cue)};
        }
        game.effects.play(found->self, made); // A transition that is refused says so in its event.
        return FS_OK;
    });
}

int32_t fs_step(FsWorld world) {
    return guarded([&] {
        gameOf(world).effects.step();
        return FS_OK;
    });
}
