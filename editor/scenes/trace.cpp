#include "feelsmith/scenes/trace.h"

#include "feelsmith/math/words.h"
#include "feelsmith/scenes/playthrough.h"

namespace feelsmith {

void forEachChannel(const Playthrough& playthrough, const Frame& frame, const ChannelVisitor& visit) {
    const World& world = playthrough.world();
    const Tuning& tuning = world.tuning();
    const auto visitValues = [&](const std::string& prefix, Handle object) {
        for (const NamedValue& named : frame.values) {
            if (named.object == object && named.value != 0) {
                visit(prefix + "value." + tuning.directory.names[named.name], named.value);
            }
        }
    };
    for (const auto& [name, object] : playthrough.script().names(playthrough.cast())) {
        if (world.effects.alive(object)) {
            const std::string prefix = name + '.';
            Pose pose = world.effects.pose(object);
            pose.offset += world.positions[object.index] - world.homes[object.index];
            forEachChannel(pose, [&](std::string_view channel, float value) {
                visit(prefix + std::string(channel), value);
            });
            visitValues(prefix, object);
        }
    }
    forEachChannel(frame.channels, visit);
    visitValues("", {});
    for (const BusLevel& level : frame.buses) {
        const Bus& bus = tuning.buses[level.bus];
        if (level.volume != bus.volume) {
            visit("bus." + bus.name + ".volume", level.volume / bus.volume);
        }
        if (level.muffle != bus.muffle) {
            visit("bus." + bus.name + ".muffle", level.muffle - bus.muffle);
        }
    }
}

Json traceOf(const Playthrough& playthrough, Frame& frame) {
    const Effects& effects = playthrough.world().effects;
    effects.draw(frame);
    Json::Object channels;
    forEachChannel(playthrough, frame,
                   [&](std::string_view name, float value) { channels.emplace_back(name, widen(value)); });
    Json::Array texts;
    for (const Label& label : effects.labels().items()) {
        texts.emplace_back(std::string(label.text.view()));
    }
    for (const Shown& shown : effects.mechanisms().gauges.items()) {
        if (const ShortText text =
                shown.gauge ? effects.tuning().as<Gauge>(shown.gauge).textOf(shown, effects.tuning())
                            : ShortText();
            !text.view().empty()) {
            texts.emplace_back(std::string(text.view()));
        }
    }
    return Json::Object{{"tick", playthrough.tick()},
                        {"channels", std::move(channels)},
                        {"texts", std::move(texts)},
                        {"quads", frame.quads.quadCount()}};
}

} // namespace feelsmith
