#include "feelsmith/scenes/picture/draw.h"

#include "feelsmith/scenes/picture/draw_world.h"

namespace feelsmith {
namespace {

/// A game's own camera, with all that it saw in view, though with no perspective.
View gamesView(View view, const PaintOptions& options) {
    if (options.view.pitch != 0 || options.view.yaw != 0) {
        const Vec3 forward = view.axes.forward;
        const float pitch = degreesOf({length(level(forward)), -forward.y});
        view.axes = axesOf(std::clamp(pitch + options.view.pitch, -89.0F, 90.0F),
                           degreesOf({view.axes.right.x, -view.axes.right.z}) + options.view.yaw);
    }
    const float width = view.height * view.aspect();
    view.focus += options.view.pan;
    view.distance = 0;
    view.pixels = options.pixels;
    view.height = std::max(view.height, width / view.aspect()) / options.view.zoom;
    return view;
}

/// The scene's camera before effects move it, with the user's own turns.
View viewFor(const Playthrough& playthrough, const Framing& framing, const PaintOptions& options) {
    if (framing.gamesOwn) {
        return gamesView(playthrough.world().effects.view(), options);
    }
    const Camera& camera = playthrough.world().tuning().camera;
    // A side view looks down a little, so that the tops of platforms show.
    const float pitch =
        framing.sideOn ? (playthrough.world().platformer.level() ? 8.0F : 0.0F) : camera.pitch;
    View view{.focus = playthrough.world().effects.view().focus + options.view.pan,
              .axes = axesOf(std::clamp(pitch + options.view.pitch, -89.0F, 90.0F),
                             (framing.sideOn ? 0 : camera.yaw) + options.view.yaw),
              .pixels = options.pixels,
              .hudAtTop = !framing.centredHud};
    view.height =
        std::max(framing.size.y, framing.size.x / view.aspect()) / (camera.zoom * options.view.zoom);
    return view;
}

void drawFrameOf(const Playthrough& playthrough, const PaintOptions& options, Frame& frame) {
    playthrough.world().effects.draw(
        frame, viewFor(playthrough, playthrough.script().framing(playthrough.cast()), options),
        options.calm ? Comfort{0, 0, 0} : Comfort());
}

Rect boundsOnScreen(std::span<const QuadVertex> quad, bool onHud, const View& view) {
    const auto place = [&](const QuadVertex& vertex) {
        return view.onScreen(vertex.position + view.axes.outward({vertex.offset.x, vertex.offset.y, 0}),
                             onHud);
    };
    Rect bounds{place(quad[0]), place(quad[0])};
    for (const QuadVertex& vertex : quad) {
        bounds = cover(bounds, {place(vertex), place(vertex)});
    }
    return bounds;
}

/// Lets a click on a quad select its entry: for the quads behind the scene's own, or for the rest.
void pickQuads(Painter& painter, bool behind) {
    Picture& picture = painter.picture;
    for (const QuadBatch& batch :
         painter.options.picking ? picture.frame.quads.batches() : std::span<QuadBatch>()) {
        for (std::size_t quad = 0;
             quad < batch.sources.size() && (batch.material.layer == Layer::Behind) == behind; ++quad) {
            picture.pickables.push_back({boundsOnScreen(std::span(batch.vertices).subspan(4 * quad, 4),
                                                        batch.material.onHud, picture.lens),
                                         painter.pathOf(batch.sources[quad].entry)});
        }
    }
}

/// Marks the first and the last glyph of each label.
void markLabels(const Frame& frame, const Tuning& tuning, const auto& mark) {
    for (const QuadBatch& batch : frame.quads.batches()) {
        const auto sameLabel = [&](std::size_t quad, std::size_t other) {
            return other < batch.sources.size() && !batch.material.onHud &&
                   batch.vertices[4 * quad].position == batch.vertices[4 * other].position;
        };
        for (std::size_t quad = 0; quad < batch.sources.size(); ++quad) {
            const TextStyle* style = tuning.texts.find(batch.sources[quad].entry);
            if (style != nullptr && !(sameLabel(quad, quad - 1) && sameLabel(quad, quad + 1))) {
                const auto corners = std::span(batch.vertices).subspan(4 * quad, 4);
                const Vec2 offset = (corners[0].offset + corners[2].offset) * 0.5F;
                mark((corners[0].position + corners[2].position) * 0.5F +
                         frame.view.axes.outward({offset.x, offset.y, 0}),
                     batch.material.onHud, style->colour);
            }
        }
    }
}

void drawActors(const World& world, Painter& painter) {
    drawShootout(world, painter);
    drawPlatformer(world, painter);
    painter.finishSprites();
}

} // namespace

Order orderOf(const Material& material) {
    if (!material.onHud) {
        const Order over = material.layer >= Layer::Text ? Order::Labels : Order::Marks;
        return material.layer == Layer::Behind ? Order::Shadows : (material.inScene ? Order::Sprites : over);
    }
    constexpr std::array kOrders{Order::Bars, Order::Hud, Order::HudText, Order::Top, Order::TopText};
    return material.layer == Layer::Behind ? Order::Marks
                                           : kOrders[static_cast<std::size_t>(material.layer) - 1];
}

void draw(const Playthrough& playthrough, const PaintOptions& options, Picture& picture) {
    // A batch that stays empty for a whole frame goes, so that old textures do not pile up.
    std::erase_if(picture.batches, [](const Batch& batch) { return batch.instances.empty(); });
    for (Batch& batch : picture.batches) {
        batch.instances.clear();
        batch.playing.clear();
    }
    picture = {.frame = std::move(picture.frame),
               .ghost = std::move(picture.ghost),
               .batches = std::move(picture.batches)};
    drawFrameOf(playthrough, options, picture.frame);
    picture.lens = {picture.frame.view, playthrough.script().framing(playthrough.cast()).sideOn};
    if (options.effectsOnly) {
        return;
    }
    const World& world = playthrough.world();
    Painter painter(picture, options, world, picture.frame);
    pickQuads(painter, true);
    playthrough.script().draw(world, playthrough.cast(), painter);
    drawActors(world, painter);
    pickQuads(painter, false);
    drawRumble(picture.frame.channels.motors, painter);
    if (const Level* level = world.tuning().levels.find(world.platformer.level());
        level != nullptr && options.paused) {
        if (playthrough.setup().scene == "jump") {
            drawJumpArcs(world, level->start, painter);
        } else if (playthrough.setup().scene == "playground" && world.platformer.hero().grounded) {
            drawJumpArcs(world, world.platformer.hero().position, painter);
        }
    }
    if (options.overlay) {
        drawOverlay(world, painter);
    }
}

void drawGhost(const Playthrough& playthrough, const PaintOptions& options, Picture& picture, float opacity) {
    drawFrameOf(playthrough, options, picture.ghost);
    Painter painter(picture, options, playthrough.world(), picture.ghost);
    picture.ghostOpacity = painter.opacity = opacity;
    playthrough.script().drawActors(playthrough.world(), playthrough.cast(), painter);
    drawActors(playthrough.world(), painter);
}

void drawTrails(Playthrough playthrough, int lastTick, const PaintOptions& options, Picture& picture) {
    constexpr int kSkins = 5;
    const int skinGap = std::max((lastTick - playthrough.tick()) / kSkins, 1);
    Frame frame;
    for (const int first = playthrough.tick(); playthrough.tick() <= lastTick; playthrough.step()) {
        const World& world = playthrough.world();
        drawFrameOf(playthrough, options, frame);
        Painter painter(picture, options, world, frame);
        const auto mark = [&](Vec3 place, bool onHud, Colour colour) {
            const Canvas dot = painter.around(painter.on(place, onHud).origin);
            painter.disc(Order::Top, dot, {}, 2.2F * painter.pixel(), faded(colour, 0.85F));
        };
        if ((playthrough.tick() - first) % skinGap == 0) {
            painter.opacity = 0.18F;
            playthrough.script().drawActors(world, playthrough.cast(), painter);
            drawActors(world, painter);
            painter.opacity = 1;
        }
        markLabels(frame, world.tuning(), mark);
        const auto markTop = [&](int object) {
            const TargetType* type = world.tuning().targets.find(world.shootout.targets[object].type);
            const Pose& pose = painter.poseOf(object);
            mark(world.positions[object] + pose.offset +
                     Vec3{0, (type != nullptr ? type->height : 0) * pose.scale.y, 0},
                 world.effects.mechanisms().objects.onHud[object] != 0, rgb(0x7cd4ff));
        };
        for (const PosedObject& posed : frame.poses) {
            markTop(posed.object.index);
        }
        if (world.platformer.heroAlive()) {
            markTop(world.platformer.heroObject().index);
        }
    }
}

void hashScenery(const Playthrough& playthrough, Picture& picture, Hasher& hash) {
    // Any sheet will do, since its own file does not count.
    const PaintOptions options{.sheet = [&](const Look& look) {
        if (look.margin != 0 || look.spacing != 0 || !look.animation.empty() ||
            (!look.ownPivot && look.size > 0)) {
            hash(look.margin, look.spacing, look.ownPivot, std::string_view(look.animation));
        }
        return std::make_shared<const SheetFacts>(anySheetFor(look));
    }};
    draw(playthrough, options, picture);
    std::uint64_t sum = 0;
    for (const Batch& batch : picture.batches) {
        for (const auto& [position, x, y, z, colour, data] : batch.instances) {
            const bool isGlyph = batch.texture.source == Texture::Source::Font;
            sum +=
                Hasher()(batch.kind, batch.mesh, batch.order, batch.texture.nearest, batch.centred, position,
                         x, y, z, colour, isGlyph ? Colour() : Colour{data[0], data[1], data[2], data[3]})
                    .value();
        }
    }
    hash(sum);
}

} // namespace feelsmith
