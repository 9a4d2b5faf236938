#include "feelsmith/review/check/screen_points.h"

#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/check/flashing.h"
#include "feelsmith/review/check/screen_shading.h"
#include "feelsmith/scenes/picture/painter.h"

#include <cmath>

namespace feelsmith {
namespace {

constexpr int kColumns = FlashCounter::kColumns;
constexpr int kRows = FlashCounter::kRows;
constexpr Colour kSky = rgb(0x1d2136);
constexpr float kShade = 0.85F;      ///< Of a mesh's colour, on an average face.
constexpr float kFigureCover = 0.5F; ///< How much of its square a glyph or a built-in shape fills.

float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A box or a square as the screen has it: its middle, and half of each of its edges.
struct Outline {
    Vec2 middle;
    std::array<Vec2, 3> halves;

    bool covers(Vec2 point) const {
        return std::ranges::all_of(halves, [&](Vec2 edge) {
            return std::abs(cross(edge, point - middle)) <= std::abs(cross(edge, halves[0])) +
                                                                std::abs(cross(edge, halves[1])) +
                                                                std::abs(cross(edge, halves[2]));
        });
    }
};

Outline outlineOf(const Batch& batch, const Instance& instance, const Lens& lens) {
    Vec3 half{1, 1, 0};
    float lift = 0;
    if (batch.kind != Batch::Kind::Squares) {
        const bool unit =
            batch.kind == Batch::Kind::Model || batch.mesh == Mesh::Floor || batch.mesh == Mesh::Block;
        half = unit ? Vec3{0.5F, 0.5F, 0.5F} : Vec3{0.85F, 1.05F, 0.85F};
        lift = batch.centred || batch.mesh == Mesh::Ball || batch.mesh == Mesh::Rocket ? 0 : half.y;
    }
    const auto flat = [&](Vec3 edge) { return lens.axes.flatten(edge) * (2 / lens.height); };
    return {lens.project(instance.position + instance.y * lift),
            {flat(instance.x * half.x), flat(instance.y * half.y), flat(instance.z * half.z)}};
}

/// What fills an outline: a part of a picture, times a colour, or only the colour.
struct Filling {
    const QImage& image;
    std::array<float, 4> uv{}; ///< Left, top, right and bottom.
    Colour colour;
    Vec3 added; ///< By a sprite's flash.
    bool additive = false;

    Colour at(const Outline& outline, Vec2 point) const {
        if (image.isNull()) {
            return colour;
        }
        const float area = cross(outline.halves[0], outline.halves[1]);
        const float across = (1 + cross(point - outline.middle, outline.halves[1]) / area) / 2;
        const float down = (1 - cross(outline.halves[0], point - outline.middle) / area) / 2;
        const auto place = [](float share, int size) {
            return static_cast<int>(std::fmin(std::fmax(share * size, 0), size - 1));
        };
        const QRgb texel = image.pixel(place(mix(uv[0], uv[2], across), image.width()),
                                       place(mix(uv[1], uv[3], down), image.height()));
        const Colour own = rgb(texel, static_cast<float>(qAlpha(texel)) / 255);
        return {own.r * colour.r + added.x, own.g * colour.g + added.y, own.b * colour.b + added.z,
                own.a * colour.a};
    }

    Colour over(Colour below, Colour own) const {
        return additive ? Colour{below.r + own.r * own.a, below.g + own.g * own.a, below.b + own.b * own.a, 1}
                        : washed(below, own);
    }
};

Colour averageColourOf(const Batch& batch, const Instance& instance) {
    const Colour& colour = instance.colour;
    const auto& data = instance.data;
    if (batch.kind != Batch::Kind::Squares) {
        const Colour lit{colour.r * kShade, colour.g * kShade, colour.b * kShade, colour.a};
        return batch.kind == Batch::Kind::Model ? lit : washed(lit, {data[0], data[1], data[2], data[3]});
    }
    if (batch.texture.source != Texture::Source::None) {
        return faded(colour, batch.texture.source == Texture::Source::Font ? kFigureCover : 1);
    }
    const auto figure = static_cast<Figure>(data[0]);
    const float hole = figure == Figure::Box && data[2] > 0 ? std::max(1 - data[2], 0.0F) : 0;
    return faded(colour, figure == Figure::Box ? 1 - hole * hole : kFigureCover);
}

/// From back to front: the backdrop, the ground, what stands on it, and what lies over the scene.
int layerOf(const Batch& batch) {
    if (batch.kind == Batch::Kind::Squares) {
        return 2 * static_cast<int>(batch.order);
    }
    return 2 * static_cast<int>(batch.mesh == Mesh::Floor && batch.kind != Batch::Kind::Model
                                    ? Order::Backdrop
                                    : Order::Shadows) +
           1;
}

void paint(const Outline& outline, const Filling& filling, const Lens& lens, std::vector<Colour>& points) {
    Vec2 reach;
    for (const Vec2 edge : outline.halves) {
        reach = reach + Vec2{std::abs(edge.x), std::abs(edge.y)};
    }
    // How many of the points along one side lie before a place, which runs from −1 to 1.
    const auto before = [](float place, int count) {
        return static_cast<int>(std::fmin(std::fmax((place + 1) / 2 * count + 0.5F, 0), count));
    };
    const int left = before((outline.middle.x - reach.x) / lens.aspect(), kColumns);
    const int right = before((outline.middle.x + reach.x) / lens.aspect(), kColumns);
    const int top = before(outline.middle.y + reach.y, kRows);
    for (int row = before(outline.middle.y - reach.y, kRows); row < top; ++row) {
        for (int column = left; column < right; ++column) {
            const Vec2 point{((column + 0.5F) / kColumns * 2 - 1) * lens.aspect(),
                             (row + 0.5F) / kRows * 2 - 1};
            if (Colour& colour = points[row * kColumns + column]; outline.covers(point)) {
                colour = filling.over(colour, filling.at(outline, point));
            }
        }
    }
}

void paint(const Batch& batch, const Lens& lens, const Playable& subject, std::vector<Colour>& points) {
    const bool pictured =
        batch.kind == Batch::Kind::Squares && batch.texture.source == Texture::Source::Picture;
    const QImage image = pictured ? subject.picture(batch.texture.file) : QImage();
    for (const Instance& instance : batch.instances) {
        paint(outlineOf(batch, instance, lens),
              {image, instance.data, averageColourOf(batch, instance), instance.z}, lens, points);
    }
}

void paint(const QuadBatch& batch, const Lens& lens, const Playable& subject, std::vector<Colour>& points) {
    const TextureAsset& texture = subject.tuning->directory.textures[batch.material.texture];
    const QImage image = texture.font.empty() ? subject.picture(texture.file) : QImage();
    const auto place = [&](const QuadVertex& corner) {
        return batch.material.onHud
                   ? lens.onScreen(corner.position, true)
                   : lens.project(corner.position) + corner.offset * (2 / lens.heightAt(corner.position));
    };
    for (std::size_t first = 0; first < batch.vertices.size(); first += 4) {
        const std::span corners = std::span(batch.vertices).subspan(first, 4);
        const Vec2 origin = place(corners[0]);
        const Vec2 across = (place(corners[1]) - origin) * 0.5F;
        const Vec2 up = (place(corners[3]) - origin) * 0.5F;
        const auto part = [&](std::size_t channel) {
            return static_cast<float>(corners[0].colour[channel]) / 255;
        };
        const Colour colour{part(0), part(1), part(2), part(3) * (image.isNull() ? kFigureCover : 1)};
        paint({origin + across + up, {across, up}},
              {image,
               {corners[3].uv.x, corners[3].uv.y, corners[1].uv.x, corners[1].uv.y},
               colour,
               {},
               batch.material.additive},
              lens, points);
    }
}

} // namespace

void sampleScreen(const Picture& picture, const Playable& subject, std::vector<Colour>& points) {
    points.assign(kColumns * kRows, kSky);
    std::multimap<int, std::variant<const Batch*, const QuadBatch*>> layers;
    for (const Batch& batch : picture.batches) {
        layers.emplace(layerOf(batch), &batch);
    }
    for (const QuadBatch& batch : picture.frame.quads.batches()) {
        layers.emplace(2 * static_cast<int>(orderOf(batch.material)), &batch);
    }
    for (const auto& [layer, each] : layers) {
        std::visit([&](const auto* batch) { paint(*batch, picture.lens, subject, points); }, each);
    }
    shadeScreen(picture.frame, kColumns, points);
}

} // namespace feelsmith
