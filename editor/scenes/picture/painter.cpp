#include "feelsmith/scenes/picture/painter.h"

#include "feelsmith/math/functions.h"
#include "feelsmith/math/words.h"
#include "feelsmith/scenes/picture/sheet.h"
#include "feelsmith/text/layout.h"
#include "feelsmith/world/world.h"

namespace feelsmith {

Canvas Canvas::posed(const Pose& pose) const {
    const auto shown = static_cast<float>(pose.visible);
    const Axes axes = rolled({right, up, {}}, pose.rotation.z);
    return {at({pose.offset.x, pose.offset.y}), axes.right * (pose.scale.x * shown),
            axes.up * (pose.scale.y * shown)};
}

Painter::Painter(Picture& picture, const PaintOptions& options, const World& world, const Frame& frame)
    : picture(picture), options(options), m_world(world), m_poses(world.capacity()),
      m_directory(world.tuning().directory), m_hudFont(world.tuning().hud.font) {
    for (const PosedObject& posed : frame.poses) {
        m_poses[posed.object.index] = &posed.pose;
    }
    for (const Afterimage& image : frame.afterimages) {
        m_afterimages.emplace(image.past.object.index, &image);
    }
}

Stance Painter::stanceOf(int object) const {
    return {.position = m_world.positions[object],
            .facing = m_world.facings[object],
            .pose = poseOf(object),
            .object = m_world.handles[object]};
}

Canvas Painter::canvasOf(const Stance& stance) const {
    const Canvas canvas = on(stance.position, stance.onHud).posed(stance.pose);
    return {canvas.origin, canvas.right * stance.artScale, canvas.up * stance.artScale};
}

void Painter::forEachImage(const Stance& stance, const auto& paint) const {
    if (!m_afterimages.empty() && stance.object) {
        for (auto [image, last] = m_afterimages.equal_range(stance.object.index); image != last; ++image) {
            Stance past = stance;
            past.position += image->second->past.position - m_world.positions[stance.object.index];
            past.pose = image->second->past.pose;
            paint(past);
        }
    }
    if (stance.pose.visible != 0) {
        paint(stance);
    }
}

std::vector<Instance>& Painter::batch(const Batch& wanted) {
    const auto fits = [&](const Batch& each) { return each.drawsLike(wanted); };
    std::vector<Batch>& batches = picture.batches;
    if (m_lastBatch >= batches.size() || !fits(batches[m_lastBatch])) {
        m_lastBatch = std::ranges::find_if(batches, fits) - batches.begin();
        if (m_lastBatch == batches.size()) {
            batches.push_back(wanted);
        }
    }
    return batches[m_lastBatch].instances;
}

Instance Painter::instanceOf(const Stance& stance, Colour colour) const {
    const Pose& pose = stance.pose;
    Axes own = axesFacing(stance.facing);
    if (pose.scale != kUnitScale || pose.rotation != Vec3()) {
        const Axes rest = axesFacing(stance.squashFacing.value_or(stance.facing));
        const Axes posed = turned(rest, pose.rotation);
        for (Vec3* axis : {&own.right, &own.up, &own.forward}) {
            *axis = posed.outward(rest.inward(*axis) * pose.scale);
        }
    }
    const Vec3 size = stance.size;
    const Colour& flash = pose.flash;
    return {stance.position + pose.offset, own.right * size.x, own.up * size.y,
            own.forward * size.z,          colour * pose.tint, {flash.r, flash.g, flash.b, flash.a}};
}

void Painter::solid(Mesh mesh, const Stance& stance, Colour colour) {
    forEachImage(stance, [&](const Stance& each) { solid(mesh, instanceOf(each, colour)); });
}

void Painter::solid(Mesh mesh, const Instance& instance) {
    const float alpha = instance.colour.a * opacity;
    batch({alpha < 1 ? Batch::Kind::Ghost : Batch::Kind::Solid, mesh}).emplace_back(instance).colour.a =
        alpha;
}

void Painter::block(Mesh mesh, Vec3 low, Vec3 high, Colour colour) {
    const Vec3 size = high - low;
    solid(mesh, Instance{{low.x + size.x / 2, low.y, low.z + size.z / 2},
                         {size.x, 0, 0},
                         {0, size.y, 0},
                         {0, 0, size.z},
                         colour});
}

void Painter::shadow(Vec3 foot, float radius) {
    if (opacity < 1) {
        return;
    }
    const Canvas floor{foot + Vec3{0, 0.03F, 0}, {1, 0, 0}, {0, 0, 1}};
    figure(Order::Shadows, floor, {{-radius, -radius}, {radius, radius}}, rgb(0x080a18, 0.42F), Figure::Glow,
           {0.4F});
}

bool Painter::look(const Look& look, const Stance& stance, const SheetState& state) {
    if (look.file.empty()) {
        return false;
    }
    const std::string file = lowercase(look.file);
    if (!file.ends_with(".glb") && !file.ends_with(".gltf")) {
        return sprite(look, stance, state);
    }
    Stance sized = stance;
    sized.size = kUnitScale * (look.size * stance.artScale);
    sized.squashFacing = stance.facing;
    sized.facing = showingFace(stance.facing, stance.onHud ? Lens() : picture.lens, 1);
    const Canvas flatOn = hud();
    const Axes hudAxes{flatOn.right, flatOn.up, picture.lens.axes.forward * length(flatOn.up)};
    forEachImage(sized, [&](const Stance& each) {
        Instance instance = instanceOf(each, faded({}, opacity));
        if (stance.onHud) {
            for (Vec3* vector : {&instance.position, &instance.x, &instance.y, &instance.z}) {
                *vector = hudAxes.outward(*vector);
            }
            instance.position += flatOn.origin;
        }
        batch({.kind = Batch::Kind::Model,
               .texture = {.file = look.file},
               .centred = look.pivot == Look::Pivot::Centre})
            .push_back(instance);
        const Pose& pose = each.pose;
        const std::string_view asked =
            pose.animation >= 0 ? m_directory.names[pose.animation] : std::string_view();
        picture.batches[m_lastBatch].playing.push_back(
            {{asked, pose.animationTime}, {state.names[state.index], state.time}});
    });
    return true;
}

bool Painter::sprite(const Look& look, const Stance& stance, const SheetState& state) {
    const SheetFacts facts = options.sheet ? options.sheet(look.file, look.cell) : SheetFacts();
    const auto refuse = [&](const std::string& why) {
        if (const std::string note = look.file + ": " + why; std::ranges::count(picture.notes, note) == 0) {
            picture.notes.push_back(note);
        }
        return false;
    };
    if (facts.size == Vec2()) {
        return refuse("the picture cannot be read");
    }
    if (const auto problem = sheetProblem(look, facts.size)) {
        return refuse(*problem);
    }
    const Vec2 cell = cellOf(look, facts.size);
    const Vec2 share{cell.x / facts.size.x, cell.y / facts.size.y};
    const Axes& axes = picture.lens.axes;
    const float side = (stance.onHud ? stance.facing.x : dot(stance.facing, axes.right)) < 0 ? -1 : 1;
    const Vec2 half = Vec2{1, cell.y / cell.x} * (look.size * stance.artScale / 2);
    const Canvas flatOn = stance.onHud ? hud() : Canvas{axes.forward * -0.6F, axes.right, axes.up};
    forEachImage(stance, [&](const Stance& each) {
        const Pose& pose = each.pose;
        const Vec2 low = cellFor(look, facts, state, pose) * share;
        const Vec3 place = each.position + pose.offset;
        // Flat art turns about X and Y as a card does.
        const Axes own = turned({{side, 0, 0}, {0, 1, 0}, {0, 0, side}}, pose.rotation);
        const auto flat = [&](Vec3 axis) { return flatOn.right * axis.x + flatOn.up * axis.y; };
        const Vec3 up = flat(own.up) * (half.y * pose.scale.y);
        const Texture texture{.source = Texture::Source::Picture, .file = look.file, .nearest = look.sharp};
        const Instance instance{
            flatOn.origin + (stance.onHud ? flat(place) : place) +
                (look.pivot == Look::Pivot::Bottom ? up : Vec3()),
            flat(own.right) * (half.x * pose.scale.x * (state.facesLeft ? -1.0F : 1.0F)),
            up,
            Vec3{pose.flash.r, pose.flash.g, pose.flash.b} * pose.flash.a,
            faded(pose.tint * Colour{1 - pose.flash.a, 1 - pose.flash.a, 1 - pose.flash.a}, opacity),
            {low.x, low.y, low.x + share.x, low.y + share.y}};
        if (stance.onHud) {
            batch({.kind = Batch::Kind::Squares, .order = Order::Hud, .texture = texture, .rank = rank})
                .push_back(instance);
        } else {
            m_sprites.push_back({dot(place, axes.forward), stance.order, texture, instance});
        }
    });
    return true;
}

Vec2 Painter::cellFor(const Look& look, const SheetFacts& facts, const SheetState& state,
                      const Pose& pose) const {
    std::size_t row = rowOf(look, state.names, state.index, facts.framesInRow.size());
    double time = state.time;
    if (const auto named = pose.animation >= 0
                               ? rowNamed(look, m_directory.names[pose.animation], facts.framesInRow.size())
                               : std::nullopt) {
        row = *named;
        time = pose.animationTime;
    }
    const double frames = std::max(facts.framesInRow[row], 1);
    return {static_cast<float>(std::fmod(std::floor(time * look.frameRate + 1e-4), frames)),
            static_cast<float>(row)};
}

void Painter::finishSprites() {
    // Each change of picture costs a draw call, so a crowd is sorted only within each picture.
    constexpr std::size_t kMostSorted = 48;
    std::ranges::stable_sort(m_sprites, {},
                             [](const Sprite& each) { return std::pair(-each.depth, each.order); });
    int changes = 0;
    for (std::size_t i = 0; i < m_sprites.size(); ++i) {
        const Sprite& sprite = m_sprites[i];
        changes += i > 0 && sprite.texture != m_sprites[i - 1].texture ? 1 : 0;
        batch({.kind = Batch::Kind::Squares,
               .order = Order::Sprites,
               .texture = sprite.texture,
               .rank = std::min<int>(changes, kMostSorted)})
            .push_back(sprite.instance);
    }
    m_sprites.clear();
}

void Painter::backdrop(const std::string& file) {
    const Vec2 size = options.sheet ? options.sheet(file, {}).size : Vec2();
    if (size == Vec2()) {
        picture.notes.push_back(file + ": the picture cannot be read");
        return;
    }
    const Lens& lens = picture.lens;
    // It fills the view as that is before effects move the camera, so it shakes with the world.
    const CameraPose& camera = picture.frame.channels.camera;
    const Axes axes = rolled(lens.axes, -camera.rotation.z);
    const Vec2 shift = lens.axes.flatten(camera.offset);
    const float half = lens.height * camera.zoom / 2;
    const Canvas canvas{lens.focus + lens.axes.outward({-shift.x, -shift.y, lens.depth() * 0.9F}),
                        axes.right * half, axes.up * half};
    const float height = 2 * std::max(1.0F, lens.aspect() * size.y / size.x);
    textured(Order::Backdrop, {.source = Texture::Source::Picture, .file = file}, canvas,
             Rect::around({}, {height * size.x / size.y, height}), {{}, {1, 1}}, {});
}

Canvas Painter::around(Vec3 point) const {
    return {picture.lens.overScene(point), picture.lens.axes.right, picture.lens.axes.up};
}

Canvas Painter::screen() const {
    const Canvas canvas = around(picture.lens.focus);
    const float half = picture.lens.height / 2;
    return {canvas.origin, canvas.right * half, canvas.up * half};
}

Canvas Painter::hud() const {
    const Canvas canvas = screen().moved(picture.lens.hudOrigin());
    return {canvas.origin, canvas.right * picture.lens.hudScale(), canvas.up * picture.lens.hudScale()};
}

void Painter::figure(Order order, const Canvas& canvas, Rect place, Colour colour, Figure figure,
                     std::array<float, 3> parameters) {
    textured(order, {}, canvas, place,
             {{static_cast<float>(figure), parameters[0]}, {parameters[1], parameters[2]}}, colour);
}

void Painter::box(Order order, const Canvas& canvas, Rect place, Colour colour, float radius, float outline) {
    if (const float half = std::min(place.size().x, place.size().y) / 2; half > 0) {
        figure(order, canvas, place, colour, Figure::Box, {std::min(radius / half, 1.0F), outline / half});
    }
}

void Painter::disc(Order order, const Canvas& canvas, Vec2 centre, float radius, Colour colour) {
    box(order, canvas, Rect::around(centre, Vec2{2, 2} * radius), colour, radius);
}

void Painter::line(Order order, const Canvas& canvas, Vec2 from, Vec2 to, float width, Colour colour,
                   float fade) {
    const Vec3 along = direction({to.x - from.x, to.y - from.y, 0});
    const Canvas turned{canvas.at(from), canvas.right * along.x + canvas.up * along.y,
                        canvas.up * along.x - canvas.right * along.y};
    figure(order, turned, {{-width / 2, -width / 2}, {length(to - from) + width / 2, width / 2}}, colour,
           Figure::Trail, {fade});
}

void Painter::textured(Order order, const Texture& texture, const Canvas& canvas, Rect place, Rect uv,
                       Colour colour) {
    const Vec2 half = place.size() * 0.5F;
    batch({.kind = Batch::Kind::Squares, .order = order, .texture = texture, .rank = rank})
        .push_back({canvas.at(place.centre()),
                    canvas.right * half.x,
                    canvas.up * half.y,
                    {},
                    faded(colour, opacity),
                    {uv.min.x, uv.min.y, uv.max.x, uv.max.y}});
}

void Painter::text(Order order, const Canvas& canvas, Vec2 place, std::string_view text, float size,
                   Colour colour, float align) {
    if (text.find_first_of("0123456789") == 0) {
        picture.numbers += text;
    }
    const Font* font = m_hudFont.metrics.get();
    if (font == nullptr || font->lineHeight <= 0) {
        return;
    }
    std::array<PlacedGlyph, 128> room;
    const Layout layout = layOut(*font, text, 0, room);
    const float scale = size / font->lineHeight;
    const Vec2 middle = place + Vec2{layout.size.x * (0.5F - align) * scale, 0};
    const Vec2 share{1 / static_cast<float>(std::max(font->pageWidth, 1)),
                     1 / static_cast<float>(std::max(font->pageHeight, 1))};
    for (const PlacedGlyph& each : layout.glyphs) {
        const Glyph& glyph = *each.glyph;
        const Rect box = layout.placeOf(each);
        textured(
            order, {Texture::Source::Font, m_hudFont.file, glyph.page, glyph.channel}, canvas,
            placed({box.min * scale, box.max * scale}, middle),
            {Vec2{glyph.x, glyph.y} * share, Vec2{glyph.x + glyph.width, glyph.y + glyph.height} * share},
            colour);
    }
}

void Painter::pickable(const Canvas& canvas, Rect place, std::string_view path) {
    if (options.picking && opacity == 1 && !path.empty()) {
        picture.pickables.push_back(
            {{picture.lens.project(canvas.at(place.min)), picture.lens.project(canvas.at(place.max))}, path});
    }
}

} // namespace feelsmith
