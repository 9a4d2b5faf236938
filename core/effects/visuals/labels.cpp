#include "feelsmith/effects/visuals/labels.h"

#include "feelsmith/math/functions.h"
#include "feelsmith/math/hasher.h"

namespace feelsmith {

std::span<GlyphQuad> glyphQuads(const TextStyle& style, const Label& label, std::span<GlyphQuad> room) {
    const std::span<GlyphQuad> quads = glyphQuads(style, label.text.view(), label.age, room);
    for (GlyphQuad& quad : quads) {
        quad.place.min.y += label.lift;
        quad.place.max.y += label.lift;
    }
    return quads;
}

double cellOf(float coordinate, float cellSize) {
    return exact::roundHalfEven(static_cast<double>(coordinate) / cellSize);
}

void Labels::retune(const Entries<TextStyle>& styles, int pool, const Remap& remap) {
    m_labels.setRoom(pool);
    m_labels.update([&](Label& label) { return remap(label.style); });
    // A cooldown may outlast its label, so there are more cells than labels.
    m_cells.setRoom(4 * m_labels.room());
    m_longestCooldown = 0;
    for (const TextStyle& style : styles) {
        m_longestCooldown = std::max(m_longestCooldown, style.cooldown);
    }
}

void Labels::age(const Entries<TextStyle>& styles, const Clock& clock) {
    m_labels.update([&](Label& label) {
        label.age += clock.step(label.onHud);
        return !reached(label.age, styles[label.style].lifetime);
    });
    m_cells.expire(clock.world);
}

Event Labels::show(const TextStyle& style, const Occasion& occasion, const Clock& clock) {
    const Vec3 anchor = occasion.origin + style.offset;
    Event event{EventKind::Text, style.self, occasion.object, anchor, occasion.amount};
    const auto open = std::ranges::find_if(m_labels, [&](const Label& label) {
        return label.style == style.self && style.mergeWindow > 0 && reached(style.mergeWindow, label.age) &&
               label.object == occasion.object &&
               (label.object || length(label.anchor - anchor) < style.cell);
    });
    if (open != m_labels.end()) {
        event.amount = open->amount += occasion.amount;
        open->text = style.textFor(open->amount);
        open->anchor = anchor;
        open->age = 0;
        return event;
    }
    event.reason = m_labels.full() ? Reason::PoolFull : throttle(style, occasion.origin, clock.world);
    if (!event.dropped()) {
        if (style.stack) {
            makeRoomAbove(style, anchor);
        }
        m_labels.add({.style = style.self,
                      .object = occasion.object,
                      .anchor = anchor,
                      .onHud = occasion.onHud,
                      .amount = occasion.amount,
                      .text = style.textFor(occasion.amount)});
    }
    return event;
}

Reason Labels::throttle(const TextStyle& style, Vec3 position, double now) {
    if (style.cooldown == 0) {
        return Reason::None;
    }
    Marks::Mark* cell = m_cells.claim(
        Hasher()(style.grid, style.cell, cellOf(position.x, style.cell), cellOf(position.y, style.cell))
            .value());
    if (cell == nullptr) {
        return Reason::PoolFull;
    }
    if (!reached(now, cell->time + style.cooldown)) {
        return Reason::TooSoon;
    }
    cell->time = now;
    cell->expiry = now + m_longestCooldown;
    return Reason::None;
}

void Labels::makeRoomAbove(const TextStyle& style, Vec3 anchor) {
    const float line = style.size * std::ranges::max(style.scale.table().samples);
    float floor = 0;
    for (std::size_t i = m_labels.size(); i-- > 0;) {
        Label& earlier = m_labels[i];
        if (length(earlier.anchor - anchor) < style.cell) {
            floor = earlier.lift = std::max(earlier.lift, floor + line);
        }
    }
}

} // namespace feelsmith
