#include "feelsmith/effects/frame/shapes.h"

#include "feelsmith/effects/frame/draw_list.h"

#include <bit>
#include <cstdlib>

namespace feelsmith::shapes {
namespace {

constexpr int kWidth = 1024;
constexpr int kHeight = 512;
constexpr int kCell = 128;
constexpr int kStripeSide = 128;
constexpr float kSide = 96; // Pixels of a shape that has a cell to itself.
constexpr int kRings = 16;

/// A shape's own bounds, in pixels. The first cells are the rings.
enum Cell : std::uint8_t { Disc = kRings, Chip, Glow, Star, Band, Plate };

Rect cell(int index) {
    const int column = index % (kWidth / kCell);
    const int row = index / (kWidth / kCell);
    return Rect::around(Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * kCell,
                        {kSide, kSide});
}

/// Each is twice as slender as the last, from 2 : 1.
const std::array kCapsules{Rect::around({96, 448}, {128, 64}), Rect::around({304, 448}, {192, 48}),
                           Rect::around({576, 416}, {256, 32}), Rect::around({720, 484}, {384, 24}),
                           Rect::around({896, 320}, {224, 7})};

Rect uvOf(Rect bounds) {
    constexpr Vec2 kShare{1.0F / kWidth, 1.0F / kHeight};
    return {bounds.min * kShare, bounds.max * kShare};
}

Rect uvWithMargin(Rect bounds) {
    return uvOf(Rect::around(bounds.centre(), withMargin(bounds.size())));
}

/// Thin rings lie closer together, since the eye follows their ratio.
float thicknessOf(int ring) {
    const float share = static_cast<float>(ring + 2) / (kRings + 1);
    return share * share / 2;
}

/// Pixels inside the edge of a box with round corners; negative outside it.
float depthIn(Vec2 fromCentre, Vec2 size, float radius) {
    const Vec2 corner =
        Vec2{std::abs(fromCentre.x), std::abs(fromCentre.y)} - size * 0.5F + Vec2{radius, radius};
    return radius - length(Vec2{std::max(corner.x, 0.0F), std::max(corner.y, 0.0F)}) -
           std::min(std::max(corner.x, corner.y), 0.0F);
}

float coverAt(float depth) {
    return std::clamp(depth + 0.5F, 0.0F, 1.0F);
}

Colour plateAt(Vec2 place) {
    const float depth = depthIn(place, {kSide - 2, kSide - 2}, 30);
    const float down = place.y / kSide * 2;
    const Colour sheen = washed(rgb(0xf0f0f0), down < 0 ? rgb(0xffffff, -down) : rgb(0xc3c3cd, down));
    return faded(washed(rgb(0x3c3c4c), faded(sheen, coverAt(depth - 6))), coverAt(depth));
}

std::vector<std::uint8_t> paintShapes() {
    std::vector<std::uint8_t> bytes(std::size_t{4} * kWidth * kHeight, 255);
    for (std::size_t alpha = 3; alpha < bytes.size(); alpha += 4) {
        bytes[alpha] = 0;
    }
    const auto paint = [&](Rect bounds, const auto& colourAt) {
        for (auto y = static_cast<int>(bounds.min.y) - 1; y <= static_cast<int>(bounds.max.y); ++y) {
            for (auto x = static_cast<int>(bounds.min.x) - 1; x <= static_cast<int>(bounds.max.x); ++x) {
                const Vec2 centre{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
                std::ranges::copy(bytesOf(colourAt(centre - bounds.centre())), &bytes[4 * (y * kWidth + x)]);
            }
        }
    };
    const auto paintBox = [&](Rect bounds, float radius, float line = kSide) {
        paint(bounds, [&](Vec2 place) {
            const float depth = depthIn(place, bounds.size(), radius);
            return faded({}, coverAt(depth) * coverAt(line - depth));
        });
    };
    for (int ring = 0; ring < kRings; ++ring) {
        paintBox(cell(ring), kSide / 2, thicknessOf(ring) * kSide);
    }
    paintBox(cell(Disc), kSide / 2);
    paintBox(cell(Chip), kSide / 8);
    for (const Rect capsule : kCapsules) {
        paintBox(capsule, capsule.size().y / 2);
    }
    paint(cell(Glow), [](Vec2 place) {
        const float inward = std::max(1 - length(place) / (kSide / 2), 0.0F);
        return faded({}, inward * inward * (3 - 2 * inward));
    });
    paint(cell(Star), [](Vec2 place) {
        // What four discs at the corners leave of the cell.
        constexpr float kCorner = kSide * 0.625F;
        const float outside = length(Vec2{kCorner - std::abs(place.x), kCorner - std::abs(place.y)});
        return faded({}, coverAt(outside - length(Vec2{kCorner, kCorner - kSide / 2})) *
                             coverAt(kSide / 2 - length(place)));
    });
    paint(cell(Band),
          [](Vec2 place) { return faded({}, coverAt((kSide / 2 - std::abs(place.y)) / 12 - 0.5F)); });
    paint(cell(Plate), plateAt);
    return bytes;
}

std::vector<std::uint8_t> paintStripes() {
    std::vector<std::uint8_t> bytes(std::size_t{4} * kStripeSide * kStripeSide, 255);
    for (int y = 0; y < kStripeSide; ++y) {
        for (int x = 0; x < kStripeSide; ++x) {
            const int wave = std::abs((x + y + 1) % kStripeSide - kStripeSide / 2) - kStripeSide / 4;
            bytes[4 * (y * kStripeSide + x) + 3] =
                bytesOf(faded({}, coverAt(static_cast<float>(wave) / 1.4F)))[3];
        }
    }
    return bytes;
}

} // namespace

Rect disc() {
    return uvWithMargin(cell(Disc));
}

Rect chip() {
    return uvWithMargin(cell(Chip));
}

Rect glow() {
    return uvWithMargin(cell(Glow));
}

Rect star() {
    return uvWithMargin(cell(Star));
}

Rect band() {
    return uvOf(Rect::around(cell(Band).centre(), {1, kSide}));
}

Rect ring(float thickness) {
    const auto nearest =
        static_cast<int>(std::sqrt(2 * std::clamp(thickness, 0.0F, 0.5F)) * (kRings + 1) - 1.5F);
    return uvWithMargin(cell(std::clamp(nearest, 0, kRings - 1)));
}

Rect capsule(Vec2 size) {
    // The power of two nearest to its slenderness.
    const float slenderness = size.y > 0 ? std::clamp(size.x / size.y * 1.414F, 1.0F, 63.0F) : 1;
    const auto doublings = std::bit_width(static_cast<unsigned>(slenderness)) - 1;
    return doublings == 0 ? disc() : uvWithMargin(kCapsules[doublings - 1]);
}

Rect plate() {
    return uvOf(cell(Plate));
}

Pixels pixelsOf(BuiltInTexture texture) {
    if (texture == kStripesTexture) {
        static const std::vector<std::uint8_t> stripes = paintStripes();
        return {kStripeSide, kStripeSide, stripes};
    }
    static const std::vector<std::uint8_t> shapes = paintShapes();
    return {kWidth, kHeight, shapes};
}

} // namespace feelsmith::shapes
