#include "calls.h"

using namespace feelsmith;
using namespace feelsmith::c;

namespace {

static_assert(kMaxStrength == FS_MAX_FACTOR);
static_assert(static_cast<int>(Ending::Loops) == FS_END_LOOPS &&
              static_cast<int>(Ending::AtOnce) == FS_END_AT_ONCE);

constexpr double kLargest = 1e308;

float factorOf(double number, const char* what) {
    requireWithin(number, 0, kMaxStrength, what);
    return static_cast<float>(number);
}

float comfortOf(double number) {
    requireWithin(number, 0, 1, "a player's setting");
    return static_cast<float>(number);
}

Words wordsOf(const char* text) {
    return text != nullptr ? Words(text) : Words();
}

Trigger triggerOf(const Game& game, const FsTrigger& given) {
    requireWithin(given.amount, -kLargest, kLargest, "an amount");
    requireWithin(given.share, -1e6, 1e6, "a share");
    return {.object = handleOrNone(game, given.object),
            .strength = factorOf(given.strength, "a strength"),
            .amount = given.amount,
            .share = given.share,
            .direction = vectorOf(given.direction),
            .point = given.has_point != 0 ? std::optional(vectorOf(given.point)) : std::nullopt,
            .source = std::bit_cast<Handle>(given.source), // Who caused it may have gone since.
            .weapon = EntryKey{given.weapon},
            .showImpacts = given.hide_impacts == 0,
            .held = given.held != 0,
            .words = wordsOf(given.words)};
}

void requireRole(const Game& game, FsKey key, Entry::Role role) {
    const Directory& directory = game.effects.tuning().directory;
    const Ref entry = directory.find(EntryKey{key});
    if (!entry) {
        refuse(FS_NOT_FOUND, "the preset has no entry with this key; fs_key gives one");
    }
    if (directory.entries[entry.id]->role != role) {
        refuse(FS_BAD_INPUT,
               directory.paths[entry.id] +
                   (role == Entry::Role::Played ? " cannot be played" : " cannot be shown on an object"));
    }
}

std::int32_t addObject(FsWorld world, const FsVec3* position, bool onHud, FsObject* object) {
    return guarded(world, [&](Game& game) {
        FsObject& made = required(object);
        const Handle handle = game.effects.create(vectorOf(required(position)), onHud);
        if (!handle) {
            refuse(FS_FULL, "the world has as many objects as its capacity of " +
                                std::to_string(game.effects.mechanisms().objects.capacity()));
        }
        made = std::bit_cast<FsObject>(handle);
    });
}

} // namespace

int32_t fs_add_object(FsWorld world, const FsVec3* position, FsObject* object) {
    return addObject(world, position, false, object);
}

int32_t fs_add_hud_object(FsWorld world, const FsVec3* position, FsObject* object) {
    return addObject(world, position, true, object);
}

int32_t fs_remove_object(FsWorld world, FsObject object) {
    return guarded(world, [&](Game& game) { game.effects.destroy(handleOf(game, object)); });
}

int32_t fs_place_object(FsWorld world, FsObject object, const FsVec3* position, const FsVec3* facing) {
    return fs_place_objects(world, &object, position, facing, 1);
}

int32_t fs_place_objects(FsWorld world, const FsObject* objects, const FsVec3* positions,
                         const FsVec3* facings, int32_t count) {
    return guarded(world, [&](Game& game) {
        const std::span handles = arrayOf(reinterpret_cast<const Handle*>(objects), count);
        const std::span places = arrayOf(reinterpret_cast<const Vec3*>(positions), count);
        const std::span fronts = arrayOf(facings, facings != nullptr ? count : 0);
        for (int i = 0; i < count; ++i) {
            handleOf(game, std::bit_cast<FsObject>(handles[i]));
            vectorOf(positions[i]);
        }
        std::ranges::for_each(fronts, vectorOf);
        game.effects.place(handles, places);
        for (std::size_t i = 0; i < fronts.size(); ++i) {
            game.effects.face(handles[i], std::bit_cast<Vec3>(fronts[i]));
        }
    });
}

int32_t fs_resize_object(FsWorld world, FsObject object, float size) {
    return guarded(
        world, [&](Game& game) { game.effects.resize(handleOf(game, object), factorOf(size, "a size")); });
}

int32_t fs_adopt_object(FsWorld world, FsObject child, FsObject parent) {
    return guarded(world, [&](Game& game) {
        if (child == parent) {
            refuse(FS_BAD_INPUT, "an object cannot be its own parent");
        }
        game.effects.adopt(handleOf(game, child), handleOrNone(game, parent));
    });
}

int32_t fs_rest_object(FsWorld world, FsObject object) {
    return guarded(world, [&](Game& game) { game.effects.rest(handleOf(game, object)); });
}

int32_t fs_show(FsWorld world, const FsGauge* gauges, int32_t count) {
    return guarded(world, [&](Game& game) {
        for (const FsGauge& each : arrayOf(gauges, count)) {
            handleOf(game, each.object);
            vectorOf({each.size.x, each.size.y, 0});
            requireWithin(each.ratio, -1e6, 1e6, "a ratio");
            requireWithin(each.amount, -kLargest, kLargest, "an amount");
            if (each.key != 0) {
                requireRole(game, each.key, Entry::Role::Shown);
            }
        }
        for (const FsGauge& each : arrayOf(gauges, count)) {
            game.effects.show(
                std::bit_cast<Handle>(each.object), EntryKey{each.key},
                {each.ratio, std::bit_cast<Vec2>(each.size), each.amount, wordsOf(each.caption)});
        }
    });
}

int32_t fs_set_pickup_target(FsWorld world, FsObject object, int32_t enabled) {
    return guarded(world,
                   [&](Game& game) { game.effects.setPickupTarget(handleOf(game, object), enabled != 0); });
}

int32_t fs_play(FsWorld world, const char* cue, const FsTrigger* trigger) {
    FsPlay play = 0;
    return fs_start(world, cue, trigger, &play);
}

int32_t fs_start(FsWorld world, const char* cue, const FsTrigger* trigger, FsPlay* play) {
    return guarded(world, [&](Game& game) {
        FsPlay& made = required(play);
        // First, so that a capture shows what the game asked for in vain.
        const PlayHandle started = game.effects.play(&required(cue), triggerOf(game, required(trigger)));
        if (!started) {
            entryNamed(game, "cues.", cue);
        }
        made = std::bit_cast<FsPlay>(started);
    });
}

int32_t fs_key(FsWorld world, const char* path, FsKey* key) {
    return guarded(world, [&](const Game& game) {
        required(key) = static_cast<FsKey>(game.effects.tuning().directory.key(entryNamed(game, "", path)));
    });
}

int32_t fs_start_many(FsWorld world, FsKey effect, const FsTrigger* triggers, int32_t count, FsPlay* plays) {
    return guarded(world, [&](Game& game) {
        requireRole(game, effect, Entry::Role::Played);
        for (const FsTrigger& each : arrayOf(triggers, count)) {
            triggerOf(game, each);
        }
        for (int i = 0; i < count; ++i) {
            const PlayHandle play = game.effects.play(EntryKey{effect}, triggerOf(game, triggers[i]));
            if (plays != nullptr) {
                plays[i] = std::bit_cast<FsPlay>(play);
            }
        }
    });
}

int32_t fs_stop(FsWorld world, FsPlay play, int32_t ending) {
    return guarded(world, [&](Game& game) {
        if (ending < FS_END_LOOPS || ending > FS_END_AT_ONCE) {
            refuse(FS_BAD_INPUT, "the ending must be FS_END_LOOPS, FS_END_GENTLY or FS_END_AT_ONCE");
        }
        game.effects.stop(std::bit_cast<PlayHandle>(play), static_cast<Ending>(ending));
    });
}

int32_t fs_adjust(FsWorld world, FsPlay play, float strength, float speed) {
    return guarded(world, [&](Game& game) {
        game.effects.adjust(std::bit_cast<PlayHandle>(play), factorOf(strength, "a strength"),
                            factorOf(speed, "a speed"));
    });
}

int32_t fs_is_playing(FsWorld world, FsPlay play) {
    return guarded(world,
                   [&](const Game& game) { return game.effects.isPlaying(std::bit_cast<PlayHandle>(play)); });
}

int32_t fs_set_value(FsWorld world, const char* name, float value) {
    return guarded(world, [&](Game& game) {
        requireWithin(value, -1e38, 1e38, "a value");
        if (!game.effects.setValue(&required(name), value)) {
            refuse(FS_FULL, "there are as many values as the limit of 256");
        }
    });
}

int32_t fs_report(FsWorld world, const FsEvent* event) {
    return guarded(world, [&](Game& game) {
        const FsEvent& given = required(event);
        if (given.kind < FS_EVENT_FOCUS || given.kind > FS_EVENT_STATE) {
            refuse(FS_BAD_INPUT, "a game reports the kinds from FS_EVENT_FOCUS to FS_EVENT_STATE");
        }
        requireWithin(given.amount, -kLargest, kLargest, "an amount");
        const Mechanisms& state = game.effects.mechanisms();
        const Handle object = handleOrNone(game, given.object);
        const bool onHud = object && state.objects.onHud[object.index] != 0;
        game.effects.report({static_cast<EventKind>(given.kind),
                             given.entry >= 0 ? entryNumbered(game, given.entry) : Ref(), object,
                             game.effects.space().placeInward(vectorOf(given.position), onHud, state.view()),
                             given.amount});
    });
}

int32_t fs_look(FsWorld world, const FsView* view) {
    return guarded(world, [&](Game& game) { game.effects.look(viewOf(game, required(view))); });
}

int32_t fs_look_at(FsWorld world, const FsVec3* subject) {
    return guarded(world, [&](Game& game) { game.effects.lookAt(vectorOf(required(subject))); });
}

int32_t fs_set(FsWorld world, int32_t setting, double value) {
    return guarded(world, [&](Game& game) {
        const bool on = value != 0;
        switch (setting) {
        case FS_SET_PAUSED:
            return game.effects.setPaused(on);
        case FS_SET_TIME_SCALE:
            requireWithin(value, 0, kMaxStrength, "a time scale");
            return game.effects.setTimeScale(value);
        case FS_SET_STAGE:
            requireWithin(value, INT32_MIN, INT32_MAX, "a stage");
            return game.effects.setStage(static_cast<int>(value));
        case FS_SET_SOUNDS_MUTED:
            return game.effects.muteSounds(on);
        case FS_SET_MUSIC_MUTED:
            return game.effects.muteMusic(on);
        case FS_SET_CAMERA_PRESENT:
            return game.effects.setCameraPresent(on);
        case FS_SET_SHAKE:
            game.comfort.shake = comfortOf(value);
            return;
        case FS_SET_FLASHES:
            game.comfort.flashes = comfortOf(value);
            return;
        case FS_SET_DISTORTION:
            game.comfort.distortion = comfortOf(value);
            return;
        case FS_SET_RECORDING:
            return record(game, on);
        default:
            refuse(FS_BAD_INPUT, "there is no such setting; pass an FsSetting");
        }
    });
}

int32_t fs_advance(FsWorld world, double seconds) {
    return guarded(world, [&](Game& game) {
        if (!std::isfinite(seconds) || seconds < 0) {
            refuse(FS_BAD_INPUT, "the seconds must be finite, and 0 or more");
        }
        return game.effects.advance(seconds);
    });
}

int32_t fs_step(FsWorld world) {
    return guarded(world, [](Game& game) { game.effects.step(); });
}
