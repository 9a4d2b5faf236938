#include "feelsmith/scenes/picture/painter.h"

#include "feelsmith/math/functions.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/scenes/picture/sheet.h"

namespace feelsmith {

Canvas Canvas::posed(const Pose& pose) const {
    const Axes axes = rolled({right, up, {}}, pose.rotation.z);
    return {at({pose.offset.x, pose.offset.y}), axes.right * pose.scale.x, axes.up * pose.scale.y};
}

Painter::Painter(Picture& picture, const PaintOptions& options, const Tuning& tuning)
    : picture(picture), options(options), m_directory(tuning.directory), m_hudFont(tuning.hud.font) {}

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
    const auto axesFacing = [](Vec3 facing) {
        const Vec3 x = direction(level(facing));
        return Axes{x, {0, 1, 0}, {-x.z, 0, x.x}};
    };
    Axes own = axesFacing(stance.facing);
    if (pose.scale != kUnitScale || pose.rotation != Vec3()) {
        const Axes rest = axesFacing(stance.squashFacing.value_or(stance.facing));
        const Axes aboutY = rolled({rest.forward, rest.right, rest.up}, pose.rotation.y);
        const Axes aboutX = rolled({aboutY.forward, aboutY.right, aboutY.up}, pose.rotation.x);
        const Axes turned = rolled({aboutX.forward, aboutX.right, aboutX.up}, pose.rotation.z);
        for (Vec3* axis : {&own.right, &own.up, &own.forward}) {
            const Vec3 part =
                Vec3{dot(*axis, rest.right), dot(*axis, rest.up), dot(*axis, rest.forward)} * pose.scale;
            *axis = turned.right * part.x + turned.up * part.y + turned.forward * part.z;
        }
    }
    const Vec3 size = stance.size;
    const Colour& flash = pose.flash;
    return {stance.position + pose.offset,
            own.right * size.x,
            own.up * size.y,
            own.forward * size.z,
            faded(colour, stance.opacity),
            {flash.r, flash.g, flash.b, options.calm ? 0 : flash.a}};
}

void Painter::solid(Mesh mesh, const Stance& stance, Colour colour) {
    solid(mesh, instanceOf(stance, colour));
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
    sized.size = kUnitScale * look.size;
    sized.squashFacing = stance.facing;
    sized.facing = showingFace(stance.facing, picture.lens, 1);
    batch({.kind = Batch::Kind::Model,
           .texture = {.file = look.file},
           .centred = look.pivot == Look::Pivot::Centre})
        .push_back(instanceOf(sized, faded({}, opacity)));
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
    const std::size_t row = rowOf(look, state.names, state.index, facts.framesInRow.size());
    const double frames = std::max(facts.framesInRow[row], 1);
    const Vec2 corner{static_cast<float>(std::fmod(std::floor(state.time * look.frameRate + 1e-4), frames)),
                      static_cast<float>(row)};
    const Vec2 share{cell.x / facts.size.x, cell.y / facts.size.y};
    const Axes& axes = picture.lens.axes;
    const bool mirrored = (dot(stance.facing, axes.right) < 0) != state.facesLeft;
    Pose flat = stance.pose;
    flat.offset = {};
    flat.scale.x *= mirrored ? -1 : 1;
    const Canvas canvas =
        Canvas{stance.position + stance.pose.offset - axes.forward * 0.6F, axes.right, axes.up}.posed(flat);
    const Vec2 size = Vec2{1, cell.y / cell.x} * look.size;
    const Rect place = Rect::around({0, look.pivot == Look::Pivot::Bottom ? size.y / 2 : 0}, size);
    // A sprite cannot mix towards a colour as a mesh does, so its flash brightens it towards that colour.
    const Colour flash = options.calm ? faded({}, 0) : stance.pose.flash;
    const Colour glare{1 + 6 * flash.r * flash.a, 1 + 6 * flash.g * flash.a, 1 + 6 * flash.b * flash.a,
                       stance.opacity};
    textured(Order::Sprites, {.source = Texture::Source::Picture, .file = look.file, .nearest = look.sharp},
             canvas, place, {corner * share, (corner + Vec2{1, 1}) * share}, glare);
    return true;
}

void Painter::backdrop(const std::string& file) {
    const Vec2 size = options.sheet ? options.sheet(file, {}).size : Vec2();
    if (size == Vec2()) {
        picture.notes.push_back(file + ": the picture cannot be read");
        return;
    }
    const Lens& lens = picture.lens;
    Canvas canvas = screen();
    canvas.origin = lens.focus + lens.axes.forward * (lens.depth() * 0.9F);
    const float height = 2 * std::max(1.0F, lens.aspect * size.y / size.x);
    textured(Order::Backdrop, {.source = Texture::Source::Picture, .file = file}, canvas,
             Rect::around({}, {height * size.x / size.y, height}), {{}, {1, 1}}, {});
}

Canvas Painter::around(Vec3 point) const {
    const Lens& lens = picture.lens;
    const float behind = dot(point - lens.focus, lens.axes.forward) + lens.depth() * 0.9F;
    return {point - lens.axes.forward * behind, lens.axes.right, lens.axes.up};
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
    batch({.kind = Batch::Kind::Squares, .order = order, .texture = texture})
        .push_back({canvas.at(place.centre()),
                    canvas.right * half.x,
                    canvas.up * half.y,
                    picture.lens.axes.forward,
                    faded(colour, opacity),
                    {uv.min.x, uv.min.y, uv.max.x, uv.max.y}});
}

void Painter::glyph(Order order, const FontAsset& font, bool nearest, const Canvas& canvas,
                    const GlyphQuad& quad) {
    const Glyph& glyph = *quad.glyph;
    const Vec2 share{1 / static_cast<float>(std::max(font.metrics->pageWidth, 1)),
                     1 / static_cast<float>(std::max(font.metrics->pageHeight, 1))};
    textured(order, {Texture::Source::Font, font.file, glyph.page, glyph.channel, nearest}, canvas,
             quad.place,
             {Vec2{glyph.x, glyph.y} * share, Vec2{glyph.x + glyph.width, glyph.y + glyph.height} * share},
             quad.colour);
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
    for (const auto [shape, corner] : layout.glyphs) {
        const Vec2 low =
            place +
            Vec2{corner.x - layout.size.x * align, layout.size.y / 2 - corner.y - shape->height} * scale;
        glyph(order, m_hudFont, false, canvas,
              {shape, {low, low + Vec2{shape->width, shape->height} * scale}, colour});
    }
}

void Painter::pickable(const Canvas& canvas, Rect place, std::string_view path) {
    if (options.picking && opacity == 1 && !path.empty()) {
        picture.pickables.push_back(
            {{picture.lens.project(canvas.at(place.min)), picture.lens.project(canvas.at(place.max))}, path});
    }
}

} // namespace feelsmith
