#include "feelsmith/scenes/picture/draw.h"

#include "feelsmith/scenes/picture/draw_world.h"

namespace feelsmith {
namespace {

Lens lensFor(const SceneRun& run, const PaintOptions& options) {
    const Effects& effects = run.world().effects;
    const Camera& camera = effects.tuning().camera;
    const Framing framing = run.script().framing(run.cast());
    const Screen screen = options.calm ? Screen{.zoom = effects.screen().zoom} : effects.screen();
    // A side view looks down a little, so that the tops of platforms show.
    const float pitch = framing.sideOn ? (run.world().platformer.level() ? 8.0F : 0.0F) : camera.pitch;
    Lens lens{.axes = axesOf(std::clamp(pitch + options.view.pitch, -89.0F, 90.0F),
                             (framing.sideOn ? 0 : camera.yaw) + options.view.yaw),
              .aspect = options.pixels.x / options.pixels.y,
              .sideOn = framing.sideOn,
              .centredHud = framing.centredHud};
    lens.focus = effects.cameraFocus() + options.view.pan + lens.axes.right * screen.shake.x +
                 lens.axes.up * screen.shake.y;
    lens.axes = rolled(lens.axes, screen.roll);
    lens.height = std::max(framing.size.y, framing.size.x / lens.aspect) /
                  (camera.zoom * screen.zoom * options.view.zoom);
    return lens;
}

void drawActors(const World& world, Painter& painter) {
    drawShootout(world, painter);
    drawPlatformer(world, painter);
}

} // namespace

void draw(const SceneRun& run, const PaintOptions& options, Picture& picture) {
    // A batch that stays empty for a whole frame goes, so that old textures do not pile up.
    std::erase_if(picture.batches, [](const Batch& batch) { return batch.instances.empty(); });
    for (Batch& batch : picture.batches) {
        batch.instances.clear();
    }
    picture = {.lens = lensFor(run, options), .batches = std::move(picture.batches)};
    const World& world = run.world();
    Painter painter(picture, options, world.tuning());
    run.script().draw(world, run.cast(), painter);
    drawActors(world, painter);
    drawLabels(world.effects, painter);
    drawParticles(world.effects, painter);
    drawScreenEffects(world.effects, painter);
    if (const Level* level = world.tuning().levels.find(world.platformer.level());
        level != nullptr && options.paused) {
        if (run.setup().scene == "jump") {
            drawJumpArcs(world, level->start, painter);
        } else if (run.setup().scene == "playground" && world.platformer.hero().grounded) {
            drawJumpArcs(world, world.platformer.hero().position, painter);
        }
    }
    if (options.overlay) {
        drawOverlay(world, painter);
    }
}

void drawGhost(const SceneRun& run, const PaintOptions& options, Picture& picture, float opacity) {
    Painter painter(picture, options, run.world().tuning());
    painter.opacity = opacity;
    run.script().drawActors(run.world(), run.cast(), painter);
    drawActors(run.world(), painter);
    drawLabels(run.world().effects, painter);
}

void drawTrails(SceneRun run, int lastTick, const PaintOptions& options, Picture& picture) {
    constexpr int kSkins = 5;
    const int skinGap = std::max((lastTick - run.tick()) / kSkins, 1);
    Painter painter(picture, options, run.world().tuning());
    const auto mark = [&](const Canvas& canvas, Vec2 place, Colour colour) {
        const Canvas dot = painter.around(canvas.at(place));
        painter.disc(Order::Top, dot, {}, 2.2F * painter.pixel(), faded(colour, 0.85F));
    };
    for (const int first = run.tick(); run.tick() <= lastTick; run.step()) {
        const World& world = run.world();
        const Objects& objects = world.effects.objects();
        if ((run.tick() - first) % skinGap == 0) {
            painter.opacity = 0.18F;
            run.script().drawActors(world, run.cast(), painter);
            drawActors(world, painter);
            painter.opacity = 1;
        }
        for (const Label& label : world.effects.labels().items()) {
            std::array<GlyphQuad, kMaxLabelGlyphs> room;
            const TextStyle& style = world.tuning().texts[label.style];
            if (const auto quads = glyphQuads(style, label, room); !quads.empty()) {
                mark(painter.on(label.anchor, label.onHud), quads.front().place.centre(), style.colour);
                mark(painter.on(label.anchor, label.onHud), quads.back().place.centre(), style.colour);
            }
        }
        const auto markTop = [&](int object, float height) {
            const Pose pose = world.effects.motions().poseOf(object);
            mark(painter.on(objects.positions[object] + pose.offset + Vec3{0, height * pose.scale.y, 0},
                            objects.onHud[object] != 0),
                 {}, rgb(0x7cd4ff));
        };
        for (int object = 0; object < objects.capacity(); ++object) {
            if (world.effects.motions().isMoving(object)) {
                const TargetType* type = world.tuning().targets.find(world.shootout.targets[object].type);
                markTop(object, type != nullptr ? type->height : 0);
            }
        }
        if (world.platformer.heroAlive()) {
            markTop(world.platformer.heroObject().index, 0);
        }
    }
}

} // namespace feelsmith
