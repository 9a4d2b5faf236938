#include "feelsmith/effects/mechanisms/gauges.h"

#include "feelsmith/effects/drawing.h"
#include "feelsmith/effects/mechanisms/mechanisms.h"

namespace feelsmith {

void Gauges::show(int object, Ref gauge, const Reading& reading) {
    Shown* shown = find(object);
    if (shown == nullptr && gauge) {
        m_places[object] = static_cast<int>(m_shown.size());
        shown = m_shown.add({.object = object});
    }
    if (shown != nullptr) {
        shown->fresh = shown->fresh || shown->gauge != gauge;
        shown->gauge = gauge;
        shown->reading = reading;
    }
}

void Gauges::collect(int object, double amount, const EffectsTuning& tuning) {
    if (Shown* shown = find(object);
        shown != nullptr && shown->gauge && tuning.as<Gauge>(shown->gauge).collects()) {
        shown->reading.amount += amount;
    }
}

void Gauges::settle(int object) {
    if (Shown* shown = find(object)) {
        shown->fresh = true;
    }
}

void Gauges::retune(const EffectsTuning& tuning, const Remap& remap) {
    const bool lagged = std::exchange(m_anyLags, false);
    for (int id = 0; std::cmp_less(id, tuning.directory.entries.size()) && !m_anyLags; ++id) {
        m_anyLags = tuning.gauge({id}) != nullptr && tuning.gauge({id})->lags(tuning);
    }
    for (Shown& shown : m_shown) {
        remap(shown.gauge);
        shown.fresh = shown.fresh || !lagged;
    }
}

void Gauges::step(const Mechanisms& world) {
    if (!m_anyLags) {
        return;
    }
    for (Shown& shown : m_shown) {
        if (shown.gauge) {
            world.tuning->as<Gauge>(shown.gauge).keepUp(shown, world, world.clock().step());
            shown.fresh = false;
        }
    }
}

void Gauges::draw(Drawing& drawing) const {
    const Objects& objects = drawing.world.objects;
    const auto isFar = [&](int object) {
        constexpr float kReach = 1.5F; // Of the way from the view's middle to its edges.
        const Vec2 place = drawing.view.project(objects.positions[object]);
        return objects.onHud[object] == 0 &&
               (std::abs(place.y) > kReach || std::abs(place.x) > kReach * drawing.view.aspect());
    };
    for (const Shown& shown : m_shown) {
        if (shown.gauge && (!drawing.forHash || !isFar(shown.object))) {
            drawing.world.tuning->as<Gauge>(shown.gauge).draw(shown, drawing);
        }
    }
}

} // namespace feelsmith
