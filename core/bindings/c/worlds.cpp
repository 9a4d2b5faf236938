#include "calls.h"

#include <atomic>

namespace feelsmith::c {
namespace {

constexpr int kMaxObjects = 100'000;
constexpr std::size_t kMaxRecorded = 1'000'000;

struct Slot {
    std::mutex mutex;
    std::atomic<bool> taken = false;
    std::uint64_t uses = 0;
    std::unique_ptr<Game> game;
    std::array<char, 64> gap{}; ///< So that threads on different worlds share no cache line.
};

/// A handle is the count of its slot's uses, and then the slot's number, so none is given twice.
std::array<Slot, FS_MAX_WORLDS> slots;

FsWorld add(std::unique_ptr<Game> game) {
    for (std::size_t index = 0; index < slots.size(); ++index) {
        if (Slot& slot = slots[index]; !slot.taken && !slot.taken.exchange(true)) {
            const std::scoped_lock lock(slot.mutex);
            slot.game = std::move(game);
            return ++slot.uses * slots.size() + index;
        }
    }
    refuse(FS_FULL, "there are as many worlds as the limit of " + std::to_string(slots.size()) +
                        "; destroy one first");
}

std::shared_ptr<const EffectsTuning> tuningOf(const char* baked, std::int32_t size) {
    const std::span<const char> text = arrayOf(baked, size);
    return loadEffects({text.data(), text.size()});
}

static_assert(static_cast<int>(Space::Up::Z) == FS_UP_Z &&
              static_cast<int>(Space::Up::MinusY) == FS_UP_MINUS_Y);

Space spaceOf(const FsSpace& given) {
    if (given.up < FS_UP_Y || given.up > FS_UP_MINUS_Y || (given.flat != 0 && given.up == FS_UP_Z)) {
        refuse(FS_BAD_INPUT, "`up` must be FS_UP_Y or FS_UP_MINUS_Y or, in 3D, FS_UP_Z");
    }
    const float unit = given.unit != 0 ? given.unit : 1;
    requireWithin(unit, 1e-6, 1e6, "a unit");
    return {given.flat != 0,
            given.right_handed != 0,
            static_cast<Space::Up>(given.up),
            unit,
            direction(vectorOf(given.front)),
            given.hud_in_pixels != 0};
}

} // namespace

LockedGame::LockedGame(FsWorld world) {
    Slot& slot = slots[world % slots.size()];
    lock = std::unique_lock(slot.mutex);
    if (!slot.game || slot.uses != world / slots.size()) {
        refuse(FS_STALE_HANDLE, "the world has been destroyed, or never was");
    }
    game = slot.game.get();
}

void record(Game& game, bool on) {
    game.effects.listen({});
    if (on) {
        game.recorded.clear();
        game.effects.listen([&recorded = game.recorded](const GameCommand& command) {
            if (recorded.size() <= kMaxRecorded) { // One more marks it as cut short.
                recorded.push_back(command);
            }
        });
    }
}

} // namespace feelsmith::c

using namespace feelsmith;
using namespace feelsmith::c;

int32_t fs_create(const char* baked, int32_t size, uint64_t seed, int32_t capacity, FsWorld* world) {
    const FsSpace space{};
    return fs_create_in(&space, baked, size, seed, capacity, world);
}

int32_t fs_create_in(const FsSpace* space, const char* baked, int32_t size, uint64_t seed, int32_t capacity,
                     FsWorld* world) {
    return guarded([&] {
        FsWorld& made = required(world);
        requireWithin(capacity, 1, kMaxObjects, "the capacity");
        made = add(std::make_unique<Game>(
            Game{Effects(tuningOf(baked, size), seed, capacity, spaceOf(required(space)))}));
    });
}

int32_t fs_clone(FsWorld world, FsWorld* copy) {
    return guarded([&] {
        FsWorld& made = required(copy);
        LockedGame original(world);
        auto game = std::make_unique<Game>(Game{original.game->effects, original.game->comfort});
        original.lock.unlock();
        record(*game, false);
        made = add(std::move(game));
    });
}

int32_t fs_destroy(FsWorld world) {
    return guarded(world, [&](Game& /*game*/) {
        Slot& slot = slots[world % slots.size()];
        slot.game.reset();
        slot.taken = false;
    });
}

int32_t fs_reload(FsWorld world, const char* baked, int32_t size) {
    return guarded(world, [&](Game& game) { game.effects.retune(tuningOf(baked, size)); });
}

int32_t fs_follow(FsWorld world, const char* path) {
    return guarded(world, [&](Game& game) {
        const std::string_view name(&required(path));
        if (!game.followed || game.followedPath != name) {
            game.followed = LiveEffects(std::u8string(name.begin(), name.end()));
            game.followedPath = name;
        } else if (!game.followed->poll()) {
            if (!game.followed->problem().empty()) {
                refuse(FS_BAD_INPUT, game.followedPath + ": " + game.followed->problem());
            }
            return 0;
        }
        game.effects.retune(game.followed->tuning());
        return 1;
    });
}

int32_t fs_replay(FsWorld world, FsWorld recorded, int32_t first) {
    std::vector<GameCommand> commands; // A copy, so that no call holds two locks.
    const std::int32_t end = guarded(recorded, [&](const Game& game) {
        if (game.recorded.size() > kMaxRecorded) {
            refuse(FS_FULL, "the recording passed the limit of 1,000,000 commands");
        }
        requireWithin(first, 0, static_cast<double>(game.recorded.size()), "the first command");
        commands.assign(game.recorded.begin() + first, game.recorded.end());
        return game.recorded.size();
    });
    return end < 0 ? end
                   : guarded(
                         world,
                         [&](Game& game) {
                             for (const GameCommand& command : commands) {
                                 game.effects.apply(command);
                             }
                             return end;
                         });
}
