#pragma once

#include <cmath>
#include <cstdint>

namespace feelsmith {

struct Vec2 {
    float x = 0;
    float y = 0;
    bool operator==(const Vec2&) const = default;
};

/// World space is left-handed with Y up.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;
    bool operator==(const Vec3&) const = default;
};

/// sRGB with straight alpha, each part 0..1.
struct Colour {
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;
    bool operator==(const Colour&) const = default;
};

constexpr Vec3 kUnitScale{1, 1, 1};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t bits, float alpha = 1) {
    const auto part = [bits](unsigned shift) { return static_cast<float>(bits >> shift & 0xFFU) / 255; };
    return {part(16), part(8), part(0), alpha};
}
constexpr Colour faded(Colour colour, float alpha) {
    return {colour.r, colour.g, colour.b, colour.a * alpha};
}
constexpr Colour operator*(Colour a, Colour b) {
    return {a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a};
}
/// Mixes `over` in by its alpha, and keeps the alpha of `under`.
constexpr Colour washed(Colour under, Colour over) {
    const auto part = [&](float from, float to) { return from + (to - from) * over.a; };
    return {part(under.r, over.r), part(under.g, over.g), part(under.b, over.b), under.a};
}

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator*(Vec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator*(Vec2 a, Vec2 b) {
    return {a.x * b.x, a.y * b.y};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator-(Vec3 a) {
    return {-a.x, -a.y, -a.z};
}
constexpr Vec3 operator*(Vec3 a, float factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}
constexpr Vec3 operator*(Vec3 a, Vec3 b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}
constexpr Vec3& operator+=(Vec3& a, Vec3 b) {
    return a = a + b;
}
constexpr Vec3& operator*=(Vec3& a, Vec3 b) {
    return a = a * b;
}

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline float length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline float length(Vec3 a) {
    return std::sqrt(dot(a, a));
}

/// The unit vector along `a`; +X where `a` is too short to have a direction.
inline Vec3 direction(Vec3 a) {
    const float size = length(a);
    return size > 1e-9F ? a * (1 / size) : Vec3{1, 0, 0};
}

/// The point seen from above: X and Z.
constexpr Vec2 ground(Vec3 a) {
    return {a.x, a.z};
}
constexpr Vec3 level(Vec3 a) {
    return {a.x, 0, a.z};
}

/// Not clamped, so that easings can overshoot.
template <class T>
constexpr T mix(T from, T to, float amount) {
    return from + (to - from) * amount;
}

/// Takes a vector from the space of something that faces `forward` (its +X; Y stays up) into the world.
inline Vec3 toWorld(Vec3 local, Vec3 forward) {
    const Vec3 x = direction(level(forward));
    return {x.x * local.x - x.z * local.z, local.y, x.z * local.x + x.x * local.z};
}

} // namespace feelsmith
