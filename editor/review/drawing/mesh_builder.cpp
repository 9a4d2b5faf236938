#include "feelsmith/review/drawing/mesh_builder.h"

#include "feelsmith/math/functions.h"

namespace feelsmith {

void MeshBuilder::triangle(Vec3 a, Vec3 b, Vec3 c, Colour colour) {
    if (const Vec3 normal = cross(b - a, c - a); length(normal) > 1e-7F) {
        for (const Vec3 corner : {a, b, c}) {
            vertices.push_back({corner, direction(normal), colour});
        }
    }
}

void MeshBuilder::turn(Place place, std::span<const Vec2> profile, int sides, Colour colour) {
    const Vec3 y = direction(place.up);
    const Vec3 x = std::abs(y.z) > 0.99F ? Vec3{1, 0, 0} : direction(cross(y, {0, 0, 1}));
    const Vec3 z = cross(x, y);
    // Half a side's turn puts a flat face, not an edge, at the front.
    const auto corner = [&](Vec2 ring, int side) {
        const double angle = (2 * side + 1) * exact::kPi / sides;
        const Vec3 own = Vec3{ring.x * static_cast<float>(exact::cos(angle)), ring.y,
                              ring.x * static_cast<float>(exact::sin(angle))} *
                         place.size;
        return place.at + x * own.x + y * own.y + z * own.z;
    };
    for (std::size_t ring = 1; ring < profile.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            const Vec3 low = corner(profile[ring - 1], side);
            const Vec3 highNext = corner(profile[ring], side + 1);
            triangle(low, corner(profile[ring], side), highNext, colour);
            triangle(low, highNext, corner(profile[ring - 1], side + 1), colour);
        }
    }
}

void MeshBuilder::lathe(Place place, std::initializer_list<Vec2> profile, int sides, Colour colour) {
    turn(place, {profile.begin(), profile.size()}, sides, colour);
}

void MeshBuilder::ball(Place place, Colour colour, int sides) {
    std::vector<Vec2> profile;
    const int rings = sides / 2 + 1;
    for (int ring = 0; ring <= rings; ++ring) {
        const double angle = exact::kPi * ring / rings;
        profile.push_back({static_cast<float>(exact::sin(angle)), -static_cast<float>(exact::cos(angle))});
    }
    turn(place, profile, sides, colour);
}

void MeshBuilder::tube(Place place, Colour colour, int sides) {
    lathe(place, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}, sides, colour);
}

void MeshBuilder::cone(Place place, Colour colour, int sides) {
    lathe(place, {{0, 0}, {1, 0}, {0, 1}}, sides, colour);
}

void MeshBuilder::box(Place place, Colour colour) {
    constexpr float kHalfDiagonal = 0.70710678F;
    place.size *= {kHalfDiagonal, 1, kHalfDiagonal};
    tube(place, colour, 4);
}

void MeshBuilder::patch(Place place, Colour colour) {
    const Vec3 up = direction(place.up) * place.size.y;
    const Vec3 side{0, 0, place.size.z};
    triangle(place.at - up, place.at + up, place.at + side, colour);
    triangle(place.at + up, place.at - up, place.at - side, colour);
}

} // namespace feelsmith
