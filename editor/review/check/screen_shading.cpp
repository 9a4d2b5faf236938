#include "feelsmith/review/check/screen_shading.h"

#include "feelsmith/effects/frame/screen_pass.h"

#include <cmath>

// The shader that games run is compiled here as C++, so that `check` sees every channel that they show.
namespace feelsmith::glsl {
namespace {

// NOLINTBEGIN(readability-identifier-naming, google-explicit-constructor): these are the language's own.
struct vec2 {
    double x = 0;
    double y = 0;

    vec2(double first, double second) : x(first), y(second) {}
    vec2(double both) : vec2(both, both) {}
    friend vec2 operator+(vec2 a, vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend vec2 operator-(vec2 a, vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend vec2 operator*(vec2 a, vec2 b) { return {a.x * b.x, a.y * b.y}; }
    friend vec2 operator/(vec2 a, vec2 b) { return {a.x / b.x, a.y / b.y}; }
    void operator-=(vec2 other) { *this = *this - other; }
};

struct vec3 {
    double r = 0;
    double g = 0;
    double b = 0;

    vec3(double red, double green, double blue) : r(red), g(green), b(blue) {}
    vec3(double all) : vec3(all, all, all) {}
    friend vec3 operator+(vec3 a, vec3 c) { return {a.r + c.r, a.g + c.g, a.b + c.b}; }
    friend vec3 operator-(vec3 a, vec3 c) { return {a.r - c.r, a.g - c.g, a.b - c.b}; }
    friend vec3 operator*(vec3 a, vec3 c) { return {a.r * c.r, a.g * c.g, a.b * c.b}; }
    void operator+=(vec3 other) { *this = *this + other; }
    void operator*=(double factor) { *this = *this * factor; }
    void operator/=(double divisor) { *this *= 1 / divisor; }
};

/// It is only read, so each swizzle is a copy.
struct vec4 {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 0;
    double a = w;
    vec2 xy{x, y};
    vec2 yz{y, z};
    vec3 rgb{x, y, z};

    vec4(double first, double second, double third, double fourth)
        : x(first), y(second), z(third), w(fourth) {}
};

double max(double a, double b) {
    return std::fmax(a, b);
}
double abs(double value) {
    return std::fabs(value);
}
double clamp(double value, double low, double high) {
    return std::fmin(std::fmax(value, low), high);
}
vec3 clamp(vec3 v, double low, double high) {
    return {clamp(v.r, low, high), clamp(v.g, low, high), clamp(v.b, low, high)};
}
double dot(vec2 a, vec2 b) {
    return a.x * b.x + a.y * b.y;
}
double dot(vec3 a, vec3 c) {
    return a.r * c.r + a.g * c.g + a.b * c.b;
}
double dot(const vec4& a, const vec4& b) {
    return dot(a.rgb, b.rgb) + a.w * b.w;
}
double length(vec2 v) {
    return std::sqrt(dot(v, v));
}
double step(double edge, double value) {
    return value < edge ? 0 : 1;
}

double smoothstep(double from, double to, double value) {
    const double t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

template <class Vector>
Vector mix(Vector a, Vector b, double share) {
    return a + (b - a) * share;
}
// NOLINTEND(readability-identifier-naming, google-explicit-constructor)

struct Pass {
    std::array<float, 4 * kScreenVectors> uniforms;
    std::vector<Colour> picture;
    int columns = 0;
    int rows = 0;

    vec4 uniform(int index) const {
        const std::span<const float> four = std::span(uniforms).subspan(4 * static_cast<std::size_t>(index));
        return {four[0], four[1], four[2], four[3]};
    }

    vec3 sample(vec2 uv) const {
        const auto place = [](double share, int count) {
            return static_cast<int>(clamp(share * count, 0, count - 1));
        };
        const Colour colour = picture[place(1 - uv.y, rows) * columns + place(uv.x, columns)];
        return {colour.r, colour.g, colour.b};
    }

#define FS_SAMPLE sample
#define FS_UNIFORM uniform
#include "screen.glsl"
};

} // namespace
} // namespace feelsmith::glsl

namespace feelsmith {

void shadeScreen(const Frame& frame, int columns, std::span<Colour> points) {
    if (!needsScreenPass(frame)) {
        return;
    }
    glsl::Pass pass{screenUniforms(frame),
                    {points.begin(), points.end()},
                    columns,
                    static_cast<int>(points.size()) / columns};
    for (int row = 0; row < pass.rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const glsl::vec3 shown = pass.fs_screen({(column + 0.5) / columns, 1 - (row + 0.5) / pass.rows});
            points[row * columns + column] = {static_cast<float>(shown.r), static_cast<float>(shown.g),
                                              static_cast<float>(shown.b), 1};
        }
    }
}

} // namespace feelsmith
