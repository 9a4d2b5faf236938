#include "feelsmith/effects/drawing.h"

#include "feelsmith/effects/frame/glyph_pen.h"
#include "feelsmith/effects/mechanisms/mechanisms.h"
#include "feelsmith/text/layout.h"

namespace feelsmith {
namespace {

void soften(Channels& channels, const Comfort& comfort) {
    channels.camera.offset = channels.camera.offset * comfort.shake;
    channels.camera.rotation = channels.camera.rotation * comfort.shake;
    Screen& screen = channels.screen;
    screen.flash = comfort.flashes > 0 ? faded(screen.flash, comfort.flashes) : Screen().flash;
    if (screen.veil.a > 0) {
        screen.veil = washed(screen.veil, rgb(0x10131c, 1 - comfort.flashes));
    }
    for (float* amount : {&screen.aberration, &screen.lens, &screen.blur, &screen.tear}) {
        *amount *= comfort.distortion;
    }
    for (Shockwave& wave : std::span(screen.shockwaves).first(screen.shockwaveCount)) {
        wave.amount *= comfort.distortion;
    }
    for (TearBand& band : std::span(screen.bands).first(screen.bandCount)) {
        band = {band.top, band.shift * comfort.distortion, mix(1.0F, band.stretch, comfort.distortion)};
    }
    if (comfort.distortion == 0) {
        screen.bandCount = screen.shockwaveCount = 0;
        screen.bands = {};
        screen.shockwaves = {};
    }
}

/// The camera turns about its eye.
View moved(View view, const CameraPose& camera) {
    view.focus += camera.offset;
    if (camera.rotation != Vec3()) {
        const Axes axes = turned(view.axes, camera.rotation);
        view.focus += (axes.forward - view.axes.forward) * view.distance;
        view.axes = axes;
    }
    view.height /= camera.zoom;
    return view;
}

} // namespace

void Drawing::caption(Ref entry, Vec3 middle, std::string_view text, float size) {
    const FontAsset& font = world.tuning->hud.font;
    if (font.metrics == nullptr || font.metrics->lineHeight <= 0) {
        return;
    }
    std::array<PlacedGlyph, kMaxLabelGlyphs> room;
    const Layout layout = layOut(*font.metrics, text, 0, room);
    Material material{.onHud = true, .layer = Layer::Text};
    GlyphPen pen(quads, material, entry, font, middle, {});
    const float scale = size / font.metrics->lineHeight;
    pen.draw(layout.glyphs, [&](int index) {
        const Rect place = layout.placeOf(layout.glyphs[index]);
        return Rect{place.min * scale, place.max * scale};
    });
}

void drawFrame(const Mechanisms& world, const View& view, Elapsed ahead, const Comfort& comfort, Frame& frame,
               bool forHash) {
    frame.channels = {};
    frame.values.clear();
    Mix mix{.world = world, .view = view, .channels = &frame.channels, .values = &frame.values};
    world.tracks.mixWorld(ahead, mix);
    // The game's speed changes only at a tick.
    frame.channels.timeScale = world.channels.timeScale;
    frame.channels.halted = world.channels.halted;
    soften(frame.channels, comfort);
    frame.view = moved(view, frame.channels.camera);
    frame.buses.assign(world.voices.buses().begin(), world.voices.buses().end());

    world.tracks.mixObjects(ahead, mix, frame.poses);
    if (comfort.flashes != 1) {
        for (PosedObject& posed : frame.poses) {
            posed.pose.flash.a *= comfort.flashes;
        }
    }

    frame.quads.clear();
    frame.afterimages.clear();
    Drawing drawing{world, frame.view, ahead, frame.quads, frame.afterimages, forHash};
    world.gauges.draw(drawing);
    world.particles.draw(drawing);
    world.pickups.draw(drawing);
    world.labels.draw(drawing);
    frame.quads.finish();
}

} // namespace feelsmith
