#pragma once

#include "feelsmith/formats/models/model_data.h"

namespace feelsmith {

struct PosedVertex {
    QVector3D position;
    QVector3D normal; ///< Of any length.
    QVector2D uv;
    QVector4D colour;
};

/// The animation of that name in any letter case, or null. `run` also finds Blender's `Armature|Run`.
const ModelData::Animation* animationNamed(const ModelData& model, std::string_view name);

/// Where each node is, in the order of the file, with these in place of the model's `values`.
std::vector<QMatrix4x4> placesOfNodes(const ModelData& model, const std::vector<float>& values);

/// A model at one moment of an animation, or at rest if that is null.
class ModelPose {
public:
    ModelPose(const ModelData& model, const ModelData::Animation* animation, float seconds);

    std::vector<PosedVertex> verticesOf(const ModelData::Part& part) const;

private:
    struct Placing {
        QVector3D origin;
        std::array<QVector3D, 3> axes;
        std::array<QVector3D, 3> normalAxes;
    };

    std::vector<float> m_values;
    std::vector<Placing> m_bones;
};

/// A model's parts with about `share` of their triangles, for a crowd. Each triangle is of one colour.
std::vector<ModelData::Part> coarseParts(const ModelData& model, double share);

} // namespace feelsmith
