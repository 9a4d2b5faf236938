#include "feelsmith/scenes/picture/draw_world.h"

namespace feelsmith {
namespace {

/// Snaps a glyph to whole screen pixels, at a whole number of them to each pixel of the atlas.
Rect snapped(const GlyphQuad& quad, Vec2 anchorPixels, float pixel) {
    const float scale =
        std::max(std::round(quad.place.size().y / pixel / std::max(quad.glyph->height, 1.0F)), 1.0F);
    const Vec2 size = Vec2{quad.glyph->width, quad.glyph->height} * scale;
    const Vec2 corner = anchorPixels + quad.place.centre() * (1 / pixel) - size * 0.5F;
    const Vec2 low = Vec2{std::round(corner.x), std::round(corner.y)} - anchorPixels;
    return {low * pixel, (low + size) * pixel};
}

void drawParticle(const Particle& particle, Painter& painter) {
    const Canvas canvas = painter.on(particle.anchor, particle.onHud);
    const Order order = particle.onHud ? Order::Top : Order::Marks;
    const Vec2 at = particle.offset();
    const float size = particle.size();
    const Rect place = Rect::around(at, {size, size});
    const float left = 1 - particle.age / particle.lifetime;
    switch (particle.shape) {
    case Particle::Shape::Dot:
        painter.disc(order, canvas, at, size / 2, particle.colour);
        break;
    case Particle::Shape::Square:
        painter.box(order,
                    canvas.moved(at).posed({.rotation = {0, 0, particle.velocity.x * particle.age * 90}}),
                    Rect::around({}, {size, size}), particle.colour, size / 8);
        break;
    case Particle::Shape::Spark:
        painter.line(order, canvas, at - particle.velocity * (0.04F * left), at, size, particle.colour);
        break;
    case Particle::Shape::Ring:
        painter.box(order, canvas, place, faded(particle.colour, std::min(2 * left, 0.9F)), size,
                    size * (0.01F + 0.4F * left * left * left));
        break;
    }
    painter.pickable(canvas, place,
                     particle.shape == Particle::Shape::Ring ? "" : painter.pathOf(particle.effect));
}

} // namespace

void drawLabels(const Effects& effects, Painter& painter) {
    std::array<GlyphQuad, kMaxLabelGlyphs> room;
    for (const Label& label : effects.labels().items()) {
        const TextStyle& style = effects.tuning().texts[label.style];
        const Canvas canvas = painter.on(label.anchor, label.onHud);
        const Lens& lens = painter.picture.lens;
        const Vec2 anchorPixels =
            (lens.project(canvas.origin) + Vec2{lens.aspect, 1}) * (painter.options.pixels.y / 2);
        for (GlyphQuad& quad : glyphQuads(style, label, room)) {
            quad.place =
                style.wholePixels
                    ? snapped(quad, anchorPixels, lens.height / painter.options.pixels.y / length(canvas.up))
                    : quad.place;
            painter.glyph(label.onHud ? Order::TopText : Order::Labels, style.font, style.nearest, canvas,
                          quad);
            painter.pickable(canvas, quad.place, painter.pathOf(label.style));
        }
    }
}

void drawParticles(const Effects& effects, Painter& painter) {
    for (const Particle& particle : effects.particles()) {
        if (particle.age >= 0 && particle.size() > 0) {
            drawParticle(particle, painter);
        }
    }
    const Lens& lens = painter.picture.lens;
    const auto onHud = [&](Vec3 point, bool isThere) {
        return isThere ? Vec2{point.x, point.y} : lens.toHud(lens.project(point));
    };
    for (const Flight& flight : effects.flights()) {
        if (flight.age >= 0 && effects.objects().alive(flight.target)) {
            const Pickup& pickup = effects.tuning().pickups[flight.pickup];
            const int target = flight.target.index;
            const Vec2 place =
                placeOf(pickup, flight, onHud(flight.anchor, flight.onHud),
                        onHud(effects.objects().positions[target], effects.objects().onHud[target] != 0));
            drawCoin(painter, Order::Top, painter.hud(), place, pickup.size / 2, pickup.colour);
            painter.pickable(painter.hud(), Rect::around(place, {pickup.size, pickup.size}),
                             painter.pathOf(flight.pickup));
        }
    }
}

void drawScreenEffects(const Effects& effects, Painter& painter) {
    const Screen& screen = effects.screen();
    const float aspect = painter.picture.lens.aspect;
    const Rect all{{-aspect - 0.1F, -1.1F}, {aspect + 0.1F, 1.1F}};
    // With flashes off, a transition dims the picture in place of whitening it.
    const Colour veil = painter.options.calm ? rgb(0x10131c, screen.veil.a) : screen.veil;
    for (const Colour cover : {painter.options.calm ? faded({}, 0) : screen.flash, veil}) {
        if (cover.a > 0) {
            painter.box(Order::Cover, painter.screen(), all, cover);
        }
    }
    // Rumble shows as waves at both edges.
    for (int wave = 0; wave < 6 && screen.rumble > 0; ++wave) {
        const int rank = wave / 2;
        const float x = (aspect - 0.12F + 0.04F * static_cast<float>(rank)) * (wave % 2 == 0 ? 1.0F : -1.0F);
        const float reach = screen.rumble * (0.15F + 0.12F * static_cast<float>(rank));
        painter.line(Order::Cover, painter.screen(), {x, -reach}, {x, reach}, 0.016F, rgb(0x7cd4ff, 0.9F));
    }
    for (const Run& run : effects.screenRuns()) {
        if (kindOf(run.effect) == EffectKind::Tear && !painter.options.calm) {
            const Tear& tear = effects.tuning().tears[run.effect];
            painter.picture.tear.clear();
            for (int band = 0; band < tear.bands; ++band) {
                painter.picture.tear.push_back(bandOf(tear, run, band));
            }
        }
    }
}

void drawHatch(const Effects& effects, Painter& painter, Order order, Ref hatch, const Canvas& canvas,
               Rect place) {
    if (const Hatch* pattern = effects.tuning().hatches.find(hatch)) {
        const Scroll* scroll = effects.tuning().scrolls.find(pattern->scroll);
        const Vec2 offset = scroll != nullptr ? scroll->offsetAt(effects.clock().real) : Vec2();
        const Vec2 cells = pattern->uvSize(place.size());
        painter.figure(order, canvas, place, pattern->colour, Figure::Hatch,
                       {cells.x, cells.y, offset.x + offset.y});
    }
}

void drawHudBar(const Effects& effects, Painter& painter, Ref bar, const Canvas& canvas, float ratio,
                std::string_view caption) {
    const HudBar* style = effects.tuning().hudBars.find(bar);
    if (style == nullptr) {
        return;
    }
    for (const auto& [fill, colour] : {std::pair(1.0F, style->back), std::pair(ratio, style->fill)}) {
        for (const Slice& slice : nineSlice(*style, fill)) {
            // A texture's V runs downwards.
            painter.textured(Order::Bars, {Texture::Source::Slices}, canvas, slice.place,
                             {{slice.uv.min.x, 1 - slice.uv.max.y}, {slice.uv.max.x, 1 - slice.uv.min.y}},
                             colour);
        }
    }
    const Rect middle = nineSlice(*style, ratio)[4].place;
    const float half = style->size.y * 0.4F;
    drawHatch(effects, painter, Order::Hud, style->hatch, canvas,
              {{middle.min.x, -half}, {middle.max.x, half}});
    painter.text(Order::HudText, canvas, {}, caption, std::max(style->size.y * 0.95F, 0.8F), {});
    painter.pickable(canvas, Rect::around({}, style->size), painter.pathOf(bar));
}

void drawCoin(Painter& painter, Order order, const Canvas& canvas, Vec2 centre, float radius, Colour colour) {
    painter.disc(order, canvas, centre, radius, washed(colour, rgb(0x7a3c00, 0.45F)));
    painter.disc(order, canvas, centre + Vec2{0, radius * 0.06F}, radius * 0.8F, colour);
    painter.box(order, canvas, Rect::around(centre, Vec2{0.24F, 0.9F} * radius),
                washed(colour, rgb(0xffffff, 0.6F)), radius);
}

void drawFloor(Painter& painter, Rect ground) {
    painter.block(Mesh::Floor, {ground.min.x, -1.2F, ground.min.y}, {ground.max.x, 0, ground.max.y},
                  rgb(0x454e74));
}

} // namespace feelsmith
