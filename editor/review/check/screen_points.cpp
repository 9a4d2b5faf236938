#include "feelsmith/review/check/screen_points.h"

#include "feelsmith/review/check/flashing.h"
#include "feelsmith/scenes/picture/painter.h"

#include <cmath>

namespace feelsmith {
namespace {

constexpr int kColumns = FlashCounter::kColumns;
constexpr int kRows = FlashCounter::kRows;
constexpr Colour kSky = rgb(0x1d2136);
constexpr float kShade = 0.85F; ///< Of a mesh's colour, on an average face.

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

Colour texelAt(const QImage& image, const Instance& instance, const Outline& outline, Vec2 point) {
    const float area = cross(outline.halves[0], outline.halves[1]);
    const float across = (1 + cross(point - outline.middle, outline.halves[1]) / area) / 2;
    const float down = (1 - cross(outline.halves[0], point - outline.middle) / area) / 2;
    const auto place = [](float share, int size) {
        return static_cast<int>(std::fmin(std::fmax(share * size, 0), size - 1));
    };
    const QRgb texel = image.pixel(place(mix(instance.data[0], instance.data[2], across), image.width()),
                                   place(mix(instance.data[1], instance.data[3], down), image.height()));
    const Colour own = rgb(texel, static_cast<float>(qAlpha(texel)) / 255);
    const Colour& tint = instance.colour;
    return {std::min(own.r * tint.r, 1.0F), std::min(own.g * tint.g, 1.0F), std::min(own.b * tint.b, 1.0F),
            own.a * tint.a};
}

Colour averageColourOf(const Batch& batch, const Instance& instance) {
    const Colour& colour = instance.colour;
    const auto& data = instance.data;
    if (batch.kind != Batch::Kind::Squares) {
        const Colour lit{colour.r * kShade, colour.g * kShade, colour.b * kShade, colour.a};
        return batch.kind == Batch::Kind::Model ? lit : washed(lit, {data[0], data[1], data[2], data[3]});
    }
    if (batch.texture.source != Texture::Source::None) {
        return faded(colour, batch.texture.source == Texture::Source::Font ? 0.5F : 1);
    }
    const auto figure = static_cast<Figure>(data[0]);
    const float hole = figure == Figure::Box && data[2] > 0 ? std::max(1 - data[2], 0.0F) : 0;
    return faded(colour, figure == Figure::Box || figure == Figure::Bar ? 1 - hole * hole : 0.5F);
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

void paint(const Batch& batch, const Instance& instance, const Lens& lens, const QImage& image,
           std::vector<Colour>& points) {
    const Outline outline = outlineOf(batch, instance, lens);
    Vec2 reach;
    for (const Vec2 edge : outline.halves) {
        reach = reach + Vec2{std::abs(edge.x), std::abs(edge.y)};
    }
    // How many of the points along one side lie before a place, which runs from −1 to 1.
    const auto before = [](float place, int count) {
        return static_cast<int>(std::fmin(std::fmax((place + 1) / 2 * count + 0.5F, 0), count));
    };
    const int left = before((outline.middle.x - reach.x) / lens.aspect, kColumns);
    const int right = before((outline.middle.x + reach.x) / lens.aspect, kColumns);
    const int top = before(outline.middle.y + reach.y, kRows);
    const Colour average = averageColourOf(batch, instance);
    for (int row = before(outline.middle.y - reach.y, kRows); row < top; ++row) {
        for (int column = left; column < right; ++column) {
            const Vec2 point{((column + 0.5F) / kColumns * 2 - 1) * lens.aspect,
                             (row + 0.5F) / kRows * 2 - 1};
            if (Colour& colour = points[row * kColumns + column]; outline.covers(point)) {
                colour = washed(colour, image.isNull() ? average : texelAt(image, instance, outline, point));
            }
        }
    }
}

} // namespace

void sampleScreen(const Picture& picture, const Playable& subject, std::vector<Colour>& points) {
    points.assign(kColumns * kRows, kSky);
    std::vector<std::reference_wrapper<const Batch>> batches(picture.batches.begin(), picture.batches.end());
    std::ranges::stable_sort(batches, {}, layerOf);
    for (const Batch& batch : batches) {
        const QImage image =
            batch.texture.source == Texture::Source::Picture ? subject.picture(batch.texture.file) : QImage();
        for (const Instance& instance : batch.instances) {
            paint(batch, instance, picture.lens, image, points);
        }
    }
}

} // namespace feelsmith
