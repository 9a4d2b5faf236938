#include "feelsmith/scenes/take.h"

#include "feelsmith/scenes/meter.h"
#include "feelsmith/scenes/picture/draw.h"
#include "feelsmith/scenes/picture/draw_world.h"
#include "feelsmith/scenes/playthrough.h"

namespace feelsmith {

float Plot::peak() const {
    const auto found =
        std::ranges::max_element(values, {}, [this](float value) { return std::abs(value - rest); });
    return found != values.end() ? *found : rest;
}

std::string_view Take::pathOf(const Event& event) const {
    const bool isHeros =
        event.kind == EventKind::Jump || event.kind == EventKind::Land || event.kind == EventKind::HeroDied;
    return !event.entry && isHeros ? "hero" : setup.tuning->directory.path(event.entry);
}

const Measure* Take::measure(std::string_view name) const {
    const auto found = std::ranges::find(measures, name, &Measure::name);
    return found != measures.end() ? &*found : nullptr;
}

Take record(const Setup& setup, const RecordOptions& options) {
    Playthrough playthrough(setup);
    Take take{.setup = playthrough.setup(), .ticks = playthrough.length(), .rate = playthrough.rate()};
    // A snapshot of a crowd takes megabytes, and 300 ticks from one take only a few milliseconds.
    const int snapshotCount = std::clamp(12'000 / playthrough.crowd(), 2, 24);
    const int snapshotGap = std::max(take.ticks / snapshotCount, 300);
    Meter meter(playthrough, take);
    // The scene's own looks do not change from tick to tick, and a crowd is slow to draw.
    const int sceneryGap = isCrowded(playthrough.world()) || captureOf(setup) != nullptr ? 240 : 8;
    Picture scenery;
    Hasher whole;
    take.tickHashes.reserve(take.ticks);
    for (int tick = 0; tick < take.ticks; ++tick) {
        if (tick % 16 == 0) {
            options.progress.tell(tick, take.ticks);
        }
        if (options.snapshots && tick > 0 && tick % snapshotGap == 0) {
            take.snapshots.push_back(std::make_shared<const Playthrough>(playthrough));
        }
        playthrough.step();
        Hasher hash;
        playthrough.world().hashTick(hash);
        if (tick % sceneryGap == 0) {
            hashScenery(playthrough, scenery, hash);
        }
        whole(take.tickHashes.emplace_back(hash.value()));
        const std::span<const Event> events = playthrough.world().effects.events();
        take.events.insert(take.events.end(), events.begin(), events.end());
        meter.sample();
        if (options.afterTick) {
            options.afterTick(playthrough);
        }
    }
    take.hash = whole(playthrough.world().hash()).value();
    meter.finish();
    return take;
}

std::string hashText(std::uint64_t hash) {
    std::string text(16, '0');
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit, hash >>= 4U) {
        *digit = "0123456789abcdef"[hash & 15U];
    }
    return text;
}

} // namespace feelsmith
