#include "feelsmith/scenes/picture/painter.h"

#include "feelsmith/math/functions.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/problem.h"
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
    if (options.asked && stance.pose.animation >= 0) {
        options.asked(look, m_directory.names[stance.pose.animation]);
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
        const std::string_view atRest = look.animation;
        const std::string_view ofState =
            state.index == 0 && !atRest.empty() ? atRest : state.names[state.index];
        picture.batches[m_lastBatch].playing.push_back({{asked, pose.animationTime}, {ofState, state.time}});
    });
    return true;
}

void Painter::note(const std::string& file, const std::string& text) {
    if (const std::string note = file + ": " + text; std::ranges::count(picture.notes, note) == 0) {
        picture.notes.push_back(note);
    }
}

std::shared_ptr<const SheetFacts> Painter::factsOf(const Look& look) {
    std::shared_ptr<const SheetFacts> facts = options.sheet ? options.sheet(look) : nullptr;
    if (!facts || facts->rows.empty()) {
        note(look.file, facts && !facts->problem.empty() ? facts->problem : "the picture cannot be read");
        return nullptr;
    }
    if (!look.animation.empty() && !facts->rowNamed(look, look.animation)) {
        note(look.file, "it has no animation " + quote(look.animation));
    }
    return facts;
}

bool Painter::sprite(const Look& look, const Stance& stance, const SheetState& state) {
    const auto [known, isNew] = m_sheets.try_emplace(&look);
    const std::shared_ptr<const SheetFacts>& facts = isNew ? known->second = factsOf(look) : known->second;
    if (!facts) {
        return false;
    }
    const Axes& axes = picture.lens.axes;
    const float side = (stance.onHud ? stance.facing.x : dot(stance.facing, axes.right)) < 0 ? -1 : 1;
    const Vec2 half = Vec2{1, facts->size.y / facts->size.x} * (look.size * stance.artScale / 2);
    const Canvas flatOn = stance.onHud ? hud() : Canvas{axes.forward * -0.6F, axes.right, axes.up};
    forEachImage(stance, [&](const Stance& each) {
        const Pose& pose = each.pose;
        const auto& [uv, part, end] = frameFor(look, *facts, state, pose);
        const Vec3 place = each.position + pose.offset;
        // Flat art turns about X and Y as a card does.
        const Axes own = turned({{side, 0, 0}, {0, 1, 0}, {0, 0, side}}, pose.rotation);
        const auto flat = [&](Vec3 axis) { return flatOn.right * axis.x + flatOn.up * axis.y; };
        const Vec3 up = flat(own.up) * (half.y * pose.scale.y);
        const Vec3 right = flat(own.right) * (half.x * pose.scale.x * (state.facesLeft ? -1.0F : 1.0F));
        Vec3 middle = flatOn.origin + (stance.onHud ? flat(place) : place) +
                      (look.pivot == Look::Pivot::Bottom ? up : Vec3());
        if (const Vec2 shift = part.centre() * 2; shift != Vec2()) {
            middle += right * shift.x + up * shift.y;
        }
        const Texture texture{.source = Texture::Source::Picture, .file = facts->page, .nearest = look.sharp};
        const Instance instance{
            middle,
            right * part.size().x,
            up * part.size().y,
            Vec3{pose.flash.r, pose.flash.g, pose.flash.b} * pose.flash.a,
            faded(pose.tint * Colour{1 - pose.flash.a, 1 - pose.flash.a, 1 - pose.flash.a}, opacity),
            {uv.min.x, uv.min.y, uv.max.x, uv.max.y}};
        if (stance.onHud) {
            batch({.kind = Batch::Kind::Squares, .order = Order::Hud, .texture = texture, .rank = rank})
                .push_back(instance);
        } else {
            m_sprites.push_back({dot(place, axes.forward), stance.order, texture, instance});
        }
    });
    return true;
}

const PictureFrame& Painter::frameFor(const Look& look, const SheetFacts& facts, const SheetState& state,
                                      const Pose& pose) {
    if (pose.animation >= 0) {
        const std::string& asked = m_directory.names[pose.animation];
        if (const auto row = facts.rowNamed(look, asked)) {
            return facts.frameAt(look, *row, pose.animationTime);
        }
        if (!facts.isGrid && !facts.rows.front().name.empty()) {
            note(look.file, "it has no animation " + quote(asked));
        }
    }
    return facts.frameAt(look, facts.rowOf(look, state.names, state.index), state.time);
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
    const Look look{.file = file, .frameRate = 12};
    const std::shared_ptr<const SheetFacts> facts = factsOf(look);
    if (!facts) {
        return;
    }
    const Vec2 size = facts->size;
    const auto& [uv, part, end] = facts->frameAt(look, facts->rowOf(look, kOneState, 0),
                                                 facts->isGrid ? 0 : m_world.effects.clock().world);
    const Lens& lens = picture.lens;
    // It fills the view as that is before effects move the camera, so it shakes with the world.
    const CameraPose& camera = picture.frame.channels.camera;
    const Axes axes = rolled(lens.axes, -camera.rotation.z);
    const Vec2 shift = lens.axes.flatten(camera.offset);
    const float half = lens.height * camera.zoom / 2;
    const Canvas canvas{lens.focus + lens.axes.outward({-shift.x, -shift.y, lens.depth() * 0.9F}),
                        axes.right * half, axes.up * half};
    const float height = 2 * std::max(1.0F, lens.aspect() * size.y / size.x);
    const Vec2 whole{height * size.x / size.y, height};
    textured(Order::Backdrop, {.source = Texture::Source::Picture, .file = facts->page}, canvas,
             {part.min * whole, part.max * whole}, uv, {});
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
