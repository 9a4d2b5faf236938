#pragma once

#include "feelsmith/scenes/picture/picture.h"

#include <span>

namespace feelsmith {

/// Position and normal are in the world's left-handed space. The colour's alpha says how far an instance's
/// colour tints it.
struct Vertex {
    Vec3 position;
    Vec3 normal;
    Colour colour;
};

/// Builds flat-shaded triangles from turned and boxy parts.
class MeshBuilder {
public:
    /// Where a part goes: its Y axis points along `up`, and it is scaled by `size` on its own axes.
    struct Place {
        Vec3 at;
        Vec3 size = kUnitScale;
        Vec3 up{0, 1, 0};
    };

    /// Turns a profile of (radius, height), listed from the bottom up, about the part's Y axis.
    void lathe(Place place, std::initializer_list<Vec2> profile, int sides, Colour colour);
    /// `size` is its radii.
    void ball(Place place, Colour colour, int sides = 8);
    /// From `at` along `up`; `size` is (radius, length, radius).
    void tube(Place place, Colour colour, int sides = 8);
    void cone(Place place, Colour colour, int sides = 6);
    /// Stands on `at`.
    void box(Place place, Colour colour);
    /// One flat diamond that faces +X; `size` is its radii.
    void patch(Place place, Colour colour);

    std::vector<Vertex> vertices;

private:
    void turn(Place place, std::span<const Vec2> profile, int sides, Colour colour);
    void triangle(Vec3 a, Vec3 b, Vec3 c, Colour colour);
};

/// The triangles of a built-in shape.
std::vector<Vertex> buildMesh(Mesh mesh);

} // namespace feelsmith
