#include "feelsmith/scenes/capture/bodies.h"

#include "feelsmith/scenes/picture/draw_world.h"

namespace feelsmith {
namespace {

Colour colourOfKind(std::string_view kind) {
    constexpr std::array kColours{0x7ddc6bU, 0x6bb8f0U, 0xf0a35eU, 0xc48bf0U,
                                  0xf07d9aU, 0x5ed6c4U, 0xe8d465U};
    return rgb(kColours[Hasher()(kind).value() % kColours.size()]);
}

/// A point of its box, which a pose scales about its place.
Vec3 anchorOf(const CapturedBody& body, const Pose& pose, bool centred) {
    const Vec3 middle = (body.low + body.high) * 0.5F;
    return Vec3{middle.x, centred ? middle.y : body.low.y, middle.z} * pose.scale;
}

void drawBuiltIn(const CapturedBody& body, const StandIn* model, Stance stance, bool flat, Painter& painter) {
    constexpr float kMeshHeight = 2.4F;
    constexpr float kThinnest = 0.1F;
    const Colour colour = model != nullptr ? model->colour : colourOfKind(body.kind);
    const Vec3 size = body.high - body.low;
    if (stance.onHud) {
        if (stance.pose.visible != 0) {
            painter.box(Order::Hud, painter.canvasOf(stance),
                        {{body.low.x, body.low.y}, {body.high.x, body.high.y}},
                        washed(faded(colour, 0.8F) * stance.pose.tint, stance.pose.flash),
                        std::min(size.y / 4, 0.4F));
        }
        return;
    }
    const StandIn::Shape shape = model != nullptr ? model->shape : StandIn::Shape::Box;
    const bool isBox = shape == StandIn::Shape::Box || shape == StandIn::Shape::Panel;
    constexpr std::array kMeshes{Mesh::Slime, Mesh::Hero, Mesh::Block, Mesh::Tree, Mesh::Block};
    stance.size = isBox ? Vec3{std::max(size.x, kThinnest), std::max(size.y, kThinnest),
                               flat ? kThinnest : std::max(size.z, kThinnest)}
                        : kUnitScale * (size.y / kMeshHeight);
    stance.position += anchorOf(body, stance.pose, false) + Vec3{0, 0, flat ? kThinnest : 0};
    stance.squashFacing = stance.facing;
    stance.facing = isBox ? Vec3{1, 0, 0} : showingFace(stance.facing, painter.picture.lens, 2);
    painter.solid(kMeshes[static_cast<std::size_t>(shape)], stance, colour);
}

void drawGrid(Painter& painter) {
    const Lens& lens = painter.picture.lens;
    const float gap = std::exp2(std::round(std::log2(lens.height / 8)));
    if (!std::isnormal(gap)) { // A camera that sees next to nothing, or everything.
        return;
    }
    const Vec2 middle = lens.axes.flatten(lens.focus);
    const Vec2 reach = Vec2{lens.aspect(), 1} * (lens.height * 0.6F);
    const Canvas canvas{lens.focus + lens.axes.forward * (lens.depth() * 0.92F), lens.axes.right,
                        lens.axes.up};
    const int count = static_cast<int>(std::min(std::max(reach.x, reach.y) / gap + 1, 64.0F));
    for (int line = -count; line <= count; ++line) {
        const float x = static_cast<float>(line) * gap - std::fmod(middle.x, gap);
        const float y = static_cast<float>(line) * gap - std::fmod(middle.y, gap);
        painter.line(Order::Backdrop, canvas, {x, -reach.y}, {x, reach.y}, painter.pixel(),
                     rgb(0xffffff, 0.07F));
        painter.line(Order::Backdrop, canvas, {-reach.x, y}, {reach.x, y}, painter.pixel(),
                     rgb(0xffffff, 0.07F));
    }
}

} // namespace

std::map<std::string, const StandIn*, std::less<>> looksFor(const Tuning& tuning, const Cast& cast) {
    std::map<std::string, const StandIn*, std::less<>> looks;
    const auto take = [&](const Cast& scene) {
        for (const StandIn& standIn : scene.standIns) {
            looks.emplace(kindOfObject(standIn.name), &standIn);
        }
    };
    take(cast);
    std::ranges::for_each(tuning.scenes, take);
    return looks;
}

void drawBodies(std::span<const CapturedBody> bodies, const World& world, const Cast& cast,
                Painter& painter) {
    const auto looks = looksFor(world.tuning(), cast);
    const Mechanisms& state = world.effects.mechanisms();
    for (const CapturedBody& body : bodies) {
        const auto found = looks.find(body.kind);
        const StandIn* model = found != looks.end() ? found->second : nullptr;
        if (!body.object ||
            (model != nullptr && model->shape == StandIn::Shape::None && model->look.file.empty())) {
            continue;
        }
        Stance stance = painter.stanceOf(body.object.index);
        stance.onHud = state.objects.onHud[body.object.index] != 0;
        Stance dressed = stance;
        if (model != nullptr && model->look.size > 0) {
            dressed.order = model->order;
            dressed.artScale = (body.high.x - body.low.x) / model->look.size;
            dressed.position += anchorOf(body, stance.pose, model->look.pivot == Look::Pivot::Centre);
        }
        if (model == nullptr ||
            !painter.look(model->look, dressed, {kOneState, 0, world.effects.clock().now(stance.onHud)})) {
            if (model == nullptr || model->shape != StandIn::Shape::None) {
                drawBuiltIn(body, model, stance, state.isFlat(), painter);
            }
        }
        if (!body.path.empty()) {
            painter.pickable(painter.on(stance.position + stance.pose.offset, stance.onHud),
                             {{body.low.x, body.low.y}, {body.high.x, body.high.y}}, body.path);
        }
    }
}

void drawSurroundings(const Cast& cast, Painter& painter) {
    const Capture& capture = *cast.capture.content;
    if (!cast.backdrop.empty()) {
        painter.backdrop(cast.backdrop);
        return;
    }
    const auto facts = capture.picture.empty() || !painter.options.sheet
                           ? nullptr
                           : painter.options.sheet({cast.capture.file});
    if (!facts || facts->rows.empty()) {
        drawGrid(painter);
        return;
    }
    // Dimmed, since it shows the game's own objects as they stood at the end.
    const Lens& lens = painter.picture.lens;
    const Vec2 middle = lens.axes.flatten(capture.pictureFocus - lens.focus);
    const Canvas canvas{lens.focus + lens.axes.forward * (lens.depth() * 0.9F), lens.axes.right,
                        lens.axes.up};
    painter.textured(Order::Backdrop, {.source = Texture::Source::Picture, .file = facts->page}, canvas,
                     Rect::around(middle, Vec2{facts->size.x / facts->size.y, 1} * capture.pictureHeight),
                     facts->frameAt({}, 0, 0).uv, {0.55F, 0.55F, 0.55F});
}

} // namespace feelsmith
