#include "art.h"
#include "feelsmith/math/axes.h"
#include "feelsmith/schema/json.h"

namespace feelsmith {
namespace {

struct ColouredCorner {
    Vec3 position;
    Vec3 normal;
    Vec3 colour; ///< Linear, as glTF has it.
};

/// A loop of points about the coin's axis, Z. Every other point may lie further in, which makes a star.
struct Loop {
    float radius = 0;
    float z = 0;
    float innerRadius = radius;

    Vec3 at(int point, int count) const {
        const Vec2 place = heading(90 + 360.0 * point / count) * (point % 2 == 0 ? radius : innerRadius);
        return {place.x, place.y, z};
    }
};

/// Joins two loops with flat faces, on both sides of the coin.
void join(std::vector<ColouredCorner>& corners, Loop outer, Loop inner, int count, Vec3 colour) {
    for (const float side : {1.0F, -1.0F}) {
        for (int point = 0; point < count; ++point) {
            const std::array quad{outer.at(point, count), outer.at(point + 1, count),
                                  inner.at(point + 1, count), inner.at(point, count)};
            const Vec3 turn{side, 1, side};
            const Vec3 normal = direction(cross(quad[1] - quad[0], quad[2] - quad[0]));
            for (const int corner : {0, 1, 2, 0, 2, 3}) {
                corners.push_back({quad[corner] * turn, normal * turn, colour});
            }
        }
    }
}

} // namespace

std::string coinModel() {
    constexpr Vec3 kRim{1, 0.64F, 0.07F};
    constexpr Vec3 kField{0.77F, 0.33F, 0.012F};
    std::vector<ColouredCorner> corners;
    join(corners, {1, 0}, {1, 0.1F}, 20, kField);
    join(corners, {1, 0.1F}, {0.92F, 0.16F}, 20, kRim);
    join(corners, {0.92F, 0.16F}, {0.78F, 0.16F}, 20, kRim);
    join(corners, {0.78F, 0.16F}, {0.72F, 0.08F}, 20, kField);
    join(corners, {0.72F, 0.08F}, {0, 0.08F}, 20, kField);
    join(corners, {0.62F, 0.08F, 0.29F}, {0, 0.22F}, 10, {1, 0.87F, 0.39F});
    const QByteArray bytes(reinterpret_cast<const char*>(corners.data()),
                           std::ssize(corners) * qsizetype{sizeof(ColouredCorner)});
    const QString text =
        R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "COLOR_0": 2}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.5}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": %1, "type": "VEC3", "min": [-1, -1, -0.22], "max": [1, 1, 0.22]},
                      {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": %1, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 24, "componentType": 5126, "count": %1, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": %2, "byteStride": 36, "target": 34962}],
        "buffers": [{"byteLength": %2, "uri": "data:application/octet-stream;base64,%3"}]})";
    return writeJson(
        parseJson(text.arg(corners.size()).arg(bytes.size()).arg(QString(bytes.toBase64())).toStdString()));
}

} // namespace feelsmith
