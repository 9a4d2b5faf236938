#include "feelsmith/effects/mechanisms/labels.h"

#include "feelsmith/effects/drawing.h"
#include "feelsmith/effects/mechanisms/mechanisms.h"
#include "feelsmith/math/functions.h"

namespace feelsmith {

double cellOf(float coordinate, float cellSize) {
    return exact::roundHalfEven(static_cast<double>(coordinate) / cellSize);
}

void Labels::retune(const EffectsTuning& tuning, const Remap& remap) {
    m_labels.updateFromNewest([&](Label& label) { return remap(label.style); });
    for (Label& label : m_labels.items()) {
        tuning.texts[label.style].write(label, label.text); // Its layout points into the old font.
    }
    m_labels.setRoom(tuning.world.labelPool);
    m_longestCooldown = 0;
    m_highestPriority = 0;
    for (const TextStyle& style : tuning.texts) {
        m_longestCooldown = std::max(m_longestCooldown, style.cooldown);
        m_highestPriority = std::max(m_highestPriority, style.priority);
    }
}

void Labels::age(Mechanisms& world) {
    const Elapsed step = world.clock().step();
    m_labels.updateFromNewest([&](Label& label) {
        label.age += world.plays.stepOf(label.play, label.real, step);
        const TextStyle& style = world.tuning->texts[label.style];
        if (label.rolls) {
            label.rolls = !reached(label.age, style.roll);
            style.write(label,
                        style.textFor(label.rolls ? rolled(label.from, label.amount, label.age / style.roll)
                                                  : label.amount));
        }
        if (style.follow && world.objects.alive(label.object)) {
            label.anchor = world.objects.positions[label.object.index] + label.offset;
        }
        return !reached(label.age, style.lifetime) && world.plays.keeps(label.play);
    });
}

Event Labels::show(const TextStyle& style, Mechanisms& world, const Occasion& occasion) {
    Label label{.style = style.self,
                .play = occasion.play,
                .object = occasion.object,
                .anchor = occasion.origin + style.offset * occasion.size,
                .onHud = occasion.onHud,
                .real = occasion.isReal(),
                .rolls = style.roll > 0 && occasion.trigger.words.view().empty(),
                .amount = occasion.trigger.amount,
                .offset = style.offset * occasion.size};
    Event event{EventKind::Text, style.self, occasion.object, label.anchor, label.amount};
    Label* open = occasion.trigger.words.view().empty() ? openLabel(style, label) : nullptr;
    if (open != nullptr) {
        event.amount = label.amount += open->amount;
        label.lift = open->lift;
        label.from = open->rolls ? rolled(open->from, open->amount, open->age / style.roll) : open->amount;
    } else if (event.reason = throttle(style, world, occasion); event.dropped()) {
        return event;
    }
    label.seed = static_cast<std::uint32_t>(world.random(style.self).bits());
    style.write(label, style.textFor(label.rolls ? label.from : label.amount, occasion.trigger.words.view()));
    world.plays.keep(label.play);
    if (open != nullptr) {
        *open = label;
        return event;
    }
    if (const Label* oldest = m_labels.atRisk()) {
        world.report({EventKind::Evicted, oldest->style, oldest->object, oldest->anchor, oldest->amount,
                      Reason::PoolFull});
    }
    if (style.stack) {
        makeRoomAbove(style, label.anchor);
    }
    m_labels.add(label);
    return event;
}

/// The label that the next one adds up with, if any.
Label* Labels::openLabel(const TextStyle& style, const Label& next) {
    for (Label& label : style.mergeWindow > 0 ? m_labels.items() : std::span<Label>()) {
        if (label.style == style.self && reached(style.mergeWindow, label.age) &&
            label.object == next.object &&
            (label.object || length(label.anchor - next.anchor) < style.cell)) {
            return &label;
        }
    }
    return nullptr;
}

Reason Labels::throttle(const TextStyle& style, Mechanisms& world, const Occasion& occasion) const {
    if (style.cooldown == 0) {
        return Reason::None;
    }
    const bool real = occasion.isReal();
    const double now = world.clock().now(real);
    const auto [x, y, z] = occasion.origin;
    const Hasher cell = Hasher()(style.grid, style.cell, cellOf(x, style.cell), cellOf(y, style.cell),
                                 cellOf(z, style.cell), occasion.onHud, real);
    for (int priority = style.priority; priority <= m_highestPriority; ++priority) {
        if (const Marks::Mark* last = world.marks.find(Hasher(cell)(priority).value());
            last != nullptr && !reached(now, last->time + style.cooldown)) {
            return Reason::TooSoon;
        }
    }
    world.marks.set({Hasher(cell)(style.priority).value(), now, now + m_longestCooldown, {}, real});
    return Reason::None;
}

void Labels::makeRoomAbove(const TextStyle& style, Vec3 anchor) {
    const float line = style.size * std::ranges::max(style.scale.table().samples);
    const std::span<Label> labels = m_labels.items();
    float floor = 0;
    std::for_each(labels.rbegin(), labels.rend(), [&](Label& earlier) {
        if (length(earlier.anchor - anchor) < style.cell) {
            floor = earlier.lift = std::max(earlier.lift, floor + line);
        }
    });
}

void Labels::draw(Drawing& drawing) const {
    const Mechanisms& world = drawing.world;
    for (const Label& label : items()) {
        const TextStyle& style = world.tuning->texts[label.style];
        const double age = label.age + world.plays.stepOf(label.play, label.real, drawing.ahead);
        if (!reached(age, style.lifetime) && !world.plays.isCut(label.play)) {
            style.draw(label, age, drawing);
        }
    }
}

} // namespace feelsmith
