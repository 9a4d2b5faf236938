#pragma once

#include "feelsmith/formats/models/gltf_source.h"
#include "feelsmith/formats/models/model_data.h"

#include <QTransform>

namespace feelsmith {

/// A glTF material: its surface, and what goes into the vertices that wear it.
struct GltfPaint {
    ModelData::Surface surface;
    QVector4D factor{1, 1, 1, 1}; ///< Linear.
    bool opaque = true;
    int uvSet = 0;
    QTransform uvTransform;

    /// What a vertex holds, from its own linear colour.
    QVector4D colourOf(QVector4D own) const;
};

/// Reads materials, and adds their pictures to a model.
class GltfMaterials {
public:
    GltfMaterials(GltfSource& source, ModelData& model) : m_source(source), m_model(model) {}

    /// −1 gives the default material.
    GltfPaint paintOf(int material);

private:
    void addTexture(GltfPaint& paint, int index);
    int addPicture(int image, bool opaque, const std::string& extension);

    GltfSource& m_source;
    ModelData& m_model;
    std::map<std::pair<int, bool>, int> m_pictures; ///< By image, and whether its alpha is left out.
    double m_pixelsRead = 0;
};

} // namespace feelsmith
