#include "feelsmith/effects/execute.h"

#include "feelsmith/effects/mechanisms/mechanisms.h"

namespace feelsmith {
namespace {

bool isFactor(double number) {
    return number >= 0 && number <= kMaxStrength;
}

bool isValid(const Trigger& trigger) {
    return isFactor(trigger.strength) && std::isfinite(trigger.amount) && std::abs(trigger.share) <= 1e6F &&
           isWithinLimits(trigger.direction) && isWithinLimits(trigger.point.value_or(Vec3()));
}

} // namespace

Handle execute(Mechanisms& world, const command::Create& command) {
    return isWithinLimits(command.position) ? world.objects.create(command.position, command.onHud)
                                            : Handle();
}

void execute(Mechanisms& world, const command::Destroy& command) {
    if (world.objects.alive(command.object)) {
        execute(world, command::Collect{command.object, false});
        world.gauges.show(command.object.index, {}, {});
        world.rest(command.object.index);
        world.objects.destroy(command.object.index);
    }
}

void execute(Mechanisms& world, const command::Place& command) {
    if (world.objects.alive(command.object) && isWithinLimits(command.position)) {
        world.objects.positions[command.object.index] = command.position;
    }
}

void placeAll(Mechanisms& world, std::span<const Handle> objects, std::span<const Vec3> positions) {
    // A batch is rounded first, in a loop that vectorizes.
    constexpr std::size_t kBatch = 64;
    std::array<Vec3, kBatch> places;
    for (std::size_t first = 0; first < objects.size(); first += kBatch) {
        const std::size_t count = std::min(kBatch, objects.size() - first);
        int far = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Vec3& given = positions[first + i];
            places[i] = {onPlaceGrid(given.x), onPlaceGrid(given.y), onPlaceGrid(given.z)};
            for (const float coordinate : {given.x, given.y, given.z}) {
                far |= std::abs(coordinate) < kPlaceGridReach ? 0 : 1;
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (const Handle object = objects[first + i]; far != 0) {
                execute(world, command::Place{object, rounded(positions[first + i])});
            } else if (world.objects.alive(object)) {
                world.objects.positions[object.index] = places[i];
            }
        }
    }
}

void execute(Mechanisms& world, const command::Face& command) {
    if (world.objects.alive(command.object) && isWithinLimits(command.facing)) {
        world.objects.facings[command.object.index] = command.facing;
    }
}

void execute(Mechanisms& world, const command::Resize& command) {
    if (world.objects.alive(command.object) && isFactor(command.size)) {
        world.objects.sizes[command.object.index] = command.size;
    }
}

void execute(Mechanisms& world, const command::Adopt& command) {
    if (world.objects.alive(command.child) && command.child != command.parent) {
        world.objects.adopt(command.child.index,
                            world.objects.alive(command.parent) ? command.parent.index : -1);
    }
}

void execute(Mechanisms& world, const command::Rest& command) {
    if (world.objects.alive(command.object)) {
        world.rest(command.object.index);
    }
}

void execute(Mechanisms& world, const command::Show& command) {
    const Reading& reading = command.reading;
    if (world.objects.alive(command.object) &&
        isWithinLimits({reading.size.x, reading.size.y, reading.ratio}) && std::isfinite(reading.amount)) {
        const Ref gauge = world.tuning->directory.find(command.gauge);
        world.gauges.show(command.object.index, world.tuning->gauge(gauge) != nullptr ? gauge : Ref(),
                          reading);
    }
}

void execute(Mechanisms& world, const command::Collect& command) {
    world.collectors.update([&](Handle each) { return each != command.object; });
    if (command.enabled && world.objects.alive(command.object)) {
        world.collectors.dropFirst(world.collectors.full() ? 1 : 0);
        world.collectors.add(command.object);
    }
}

PlayHandle execute(Mechanisms& world, EntryKey key, const Trigger& trigger) {
    const Ref effect = world.tuning->directory.find(key);
    if (world.tuning->playable(effect) == nullptr ||
        (trigger.object && !world.objects.alive(trigger.object))) {
        return {};
    }
    if (!isValid(trigger)) {
        world.report({.kind = EventKind::Cue,
                      .entry = effect,
                      .object = trigger.object,
                      .reason = Reason::OutOfRange});
        return {};
    }
    const int play = world.play(effect, trigger);
    return play >= 0 ? world.plays.handleAt(play) : PlayHandle();
}

void execute(Mechanisms& world, const command::Stop& command) {
    if (world.plays.isUnderWay(command.play)) {
        world.plays.stop(command.play.index, command.ending);
    }
}

void execute(Mechanisms& world, const command::Adjust& command) {
    if (world.plays.isUnderWay(command.play) && isFactor(command.strength) && isFactor(command.speed)) {
        world.plays.adjust(command.play.index, command.strength, command.speed);
    }
}

bool execute(Mechanisms& world, const command::SetValue& command) {
    return std::isfinite(command.value) && world.plays.setValue(command.name, command.value);
}

void execute(Mechanisms& world, const command::Set& command) {
    using enum command::Set::Setting;
    const bool on = command.value != 0;
    if (command.setting == Paused) {
        world.ticker.setPaused(on);
    } else if (command.setting == TimeScale && isFactor(command.value)) {
        world.ticker.setScale(command.value);
    } else if (command.setting == Stage && std::abs(command.value) <= std::numeric_limits<int>::max()) {
        world.stage = static_cast<int>(command.value);
    } else if (command.setting == SoundsMuted) {
        world.voices.soundsMuted = on;
    } else if (command.setting == MusicMuted) {
        world.voices.musicMuted = on;
    } else if (command.setting == CameraPresent) {
        world.cameraPresent = on;
    } else if (command.setting == Flat) {
        world.setFlat(on);
    }
}

void execute(Mechanisms& world, const command::LookAt& command) {
    if (isWithinLimits(command.subject)) {
        world.lookAt(command.subject);
    }
}

void execute(Mechanisms& world, const command::Look& command) {
    const View& view = command.view;
    if (isWithinLimits(view.focus + view.axes.forward) &&
        isWithinLimits({view.height, view.distance, length(view.pixels)}) &&
        std::min({view.height, view.pixels.x, view.pixels.y}) > 0) {
        world.look(view);
    }
}

void execute(Mechanisms& world, const command::Report& command) {
    Event event = command.event;
    event.entry = world.tuning->directory.find(command.entry);
    event.clip = -1;
    event.bus = {};
    world.report(event);
}

int execute(Mechanisms& world, const command::Advance& command) {
    world.clearOutput();
    world.ticker.owe(secondsOf(command));
    int ticks = 0;
    for (; command.ticks && world.ticker.isDue(world.tickSeconds()); ++ticks) {
        world.tick();
    }
    return ticks;
}

void execute(Mechanisms& world, const command::Step& /*command*/) {
    world.clearOutput();
    world.tick();
}

} // namespace feelsmith
