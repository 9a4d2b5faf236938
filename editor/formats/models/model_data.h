#pragma once

#include <QImage>
#include <QMatrix4x4>
#include <QVector2D>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace feelsmith {

/// A glTF model, ready to be posed. Every index in it is in range. Its axes are glTF's, with +Z the front.
struct ModelData {
    /// Where a node's translation, rotation (X, Y, Z, W) and scale lie among its `values`.
    static constexpr std::size_t kTranslation = 0;
    static constexpr std::size_t kRotation = 3;
    static constexpr std::size_t kScale = 7;
    static constexpr std::size_t kValuesPerNode = 10;

    struct Node {
        std::size_t index = 0; ///< In the file, which is also the order of `values`.
        int parent = -1;
        std::optional<QMatrix4x4> matrix; ///< In place of its values.
    };

    /// What carries a vertex: a joint of a skin, or the node of a rigid mesh.
    struct Bone {
        std::size_t node = 0;
        QMatrix4x4 inverseBind;
    };

    struct Vertex {
        QVector3D position;
        QVector3D normal; ///< Zero where faces are flat.
        QVector2D uv;
        QVector4D colour; ///< sRGB, with the material's factor in it.
        std::array<std::uint32_t, 4> bones{};
        std::array<float, 4> weights{1, 0, 0, 0};
    };

    /// What one morph target adds to one vertex.
    struct Shift {
        std::uint32_t vertex = 0;
        std::uint32_t weight = 0; ///< Among `values`.
        QVector3D position;
        QVector3D normal;
    };

    /// How a part is coloured, apart from what its vertices say.
    struct Surface {
        enum class Wrap : std::uint8_t { Clamp, Mirror, Repeat };

        int picture = -1;
        std::array<Wrap, 2> wrap{Wrap::Repeat, Wrap::Repeat};
        bool nearest = false;
        bool blended = false;
        float cutoff = 0; ///< Less alpha than this leaves a hole.
        bool doubleSided = false;
        bool lit = true;
        QVector3D glow; ///< sRGB.

        bool operator==(const Surface&) const = default;
    };

    /// All the triangles that have one surface.
    struct Part {
        Surface surface;
        std::vector<Vertex> vertices;
        std::vector<std::uint32_t> indices;
        std::vector<Shift> shifts;
    };

    /// Sets `width` of the values, from `target` on.
    struct Track {
        enum class Blend : std::uint8_t { Step, Linear, Cubic };

        std::size_t target = 0;
        std::size_t width = 0;
        bool isRotation = false;
        Blend blend{};
        std::vector<float> times;
        std::vector<float> keys; ///< A cubic key is its tangent in, its value and its tangent out.
    };

    struct Animation {
        std::string name;
        float seconds = 0;
        std::vector<Track> tracks;
    };

    std::vector<Node> nodes;   ///< Parents first.
    std::vector<float> values; ///< All that can be animated, at rest: the nodes', then the morph weights.
    std::vector<Bone> bones;
    std::vector<Part> parts;
    std::vector<QImage> pictures;
    std::vector<Animation> animations;
    QVector3D low; ///< The corners of its rest pose.
    QVector3D high;
    /// What the file holds and the preview cannot show, each as a clause.
    std::vector<std::string> omissions;
};

} // namespace feelsmith
