#pragma once

#include "feelsmith/scenes/picture/picture.h"

#include <QImage>
#include <QQuick3DGeometry>
#include <QQuick3DInstancing>
#include <QQuick3DTextureData>

#include <span>

namespace feelsmith {

/// The world is left-handed and Qt Quick 3D right-handed, so Z changes sign on the way.
inline QVector3D toQt(Vec3 vector) {
    return {vector.x, vector.y, -vector.z};
}

/// The rows of one batch.
class InstanceTable : public QQuick3DInstancing {
public:
    using QQuick3DInstancing::QQuick3DInstancing;

    void fill(std::span<const Instance> instances);

protected:
    QByteArray getInstanceBuffer(int* count) override;

private:
    QByteArray m_rows;
};

void fillGeometry(QQuick3DGeometry& geometry, Mesh mesh);
/// From −1 to 1 on X and Y.
void fillSquare(QQuick3DGeometry& geometry);
/// The quads of effects, turned to the camera and, on the HUD, fitted to the picture.
void fillQuads(QQuick3DGeometry& geometry, const QuadBatch& batch, const Lens& lens, float opacity);
void fillTexture(QQuick3DTextureData& texture, const QImage& image);

} // namespace feelsmith
