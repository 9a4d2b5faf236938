#include "feelsmith/preview/gpu_data.h"

#include "feelsmith/review/drawing/mesh_builder.h"

namespace feelsmith {
namespace {

void upload(QQuick3DGeometry& geometry, std::vector<Vertex> vertices) {
    // Mirroring turns clockwise triangles round as well, which is the order that Qt wants.
    for (Vertex& vertex : vertices) {
        vertex.position.z *= -1;
        vertex.normal.z *= -1;
    }
    for (std::size_t first = 0; first < vertices.size(); first += 3) {
        std::swap(vertices[first], vertices[first + 1]);
    }
    using Attribute = QQuick3DGeometry::Attribute;
    geometry.setVertexData({reinterpret_cast<const char*>(vertices.data()),
                            static_cast<qsizetype>(vertices.size() * sizeof(Vertex))});
    geometry.setStride(sizeof(Vertex));
    geometry.setPrimitiveType(QQuick3DGeometry::PrimitiveType::Triangles);
    geometry.addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    geometry.addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    // As a colour attribute, Qt would multiply it by the instance's colour before the shader sees it.
    geometry.addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, colour.r), Attribute::F32Type);
    geometry.addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, colour.b), Attribute::F32Type);
    geometry.setBounds({-1, -1, -1}, {1, 1, 1});
}

} // namespace

void InstanceTable::fill(std::span<const Instance> instances) {
    m_rows.resize(std::ssize(instances) * qsizetype{sizeof(InstanceTableEntry)});
    auto* row = reinterpret_cast<InstanceTableEntry*>(m_rows.data());
    for (const auto& [position, x, y, z, colour, data] : instances) {
        *row++ = {{x.x, y.x, -z.x, position.x},
                  {x.y, y.y, -z.y, position.y},
                  {-x.z, -y.z, z.z, -position.z},
                  {colour.r, colour.g, colour.b, colour.a},
                  {data[0], data[1], data[2], data[3]}};
    }
    markDirty();
}

QByteArray InstanceTable::getInstanceBuffer(int* count) {
    if (count != nullptr) {
        *count = static_cast<int>(m_rows.size() / sizeof(InstanceTableEntry));
    }
    return m_rows;
}

void fillGeometry(QQuick3DGeometry& geometry, Mesh mesh) {
    upload(geometry, buildMesh(mesh));
}

void fillSquare(QQuick3DGeometry& geometry) {
    upload(geometry, {{{-1, -1, 0}}, {{-1, 1, 0}}, {{1, 1, 0}}, {{-1, -1, 0}}, {{1, 1, 0}}, {{1, -1, 0}}});
}

void fillQuads(QQuick3DGeometry& geometry, const QuadBatch& batch, const Lens& lens, float opacity) {
    struct Corner {
        QVector3D position;
        Vec3 colour;
        Vec2 uv;
        float alpha;
        float cover;
    };
    const Material& material = batch.material;
    // Quads that lie behind the game's own things, or among them, are hidden by what stands before them.
    const bool overScene = material.onHud || (!material.inScene && material.layer != Layer::Behind);
    QByteArray corners(std::ssize(batch.vertices) * qsizetype{sizeof(Corner)}, Qt::Uninitialized);
    auto* corner = reinterpret_cast<Corner*>(corners.data());
    for (const auto& [position, offset, colour, uv] : batch.vertices) {
        const Vec3 place = material.onHud ? lens.unproject(lens.fromHud({position.x, position.y}))
                                          : position + lens.axes.right * offset.x + lens.axes.up * offset.y;
        const float alpha = static_cast<float>(colour[3]) / 255 * opacity;
        *corner++ = {toQt(overScene ? lens.overScene(place) : place),
                     Vec3{static_cast<float>(colour[0]), static_cast<float>(colour[1]),
                          static_cast<float>(colour[2])} *
                         (alpha / 255),
                     uv, alpha, material.additive ? 0.0F : 1.0F};
    }
    QByteArray indices(std::ssize(batch.sources) * qsizetype{6 * sizeof(quint32)}, Qt::Uninitialized);
    auto* index = reinterpret_cast<quint32*>(indices.data());
    for (quint32 first = 0; first < batch.vertices.size(); first += 4) {
        index = std::ranges::copy(std::array{first, first + 1, first + 2, first, first + 2, first + 3}, index)
                    .out;
    }
    if (geometry.attributeCount() == 0) {
        using Attribute = QQuick3DGeometry::Attribute;
        geometry.setStride(sizeof(Corner));
        geometry.addAttribute(Attribute::PositionSemantic, offsetof(Corner, position), Attribute::F32Type);
        geometry.addAttribute(Attribute::NormalSemantic, offsetof(Corner, colour), Attribute::F32Type);
        geometry.addAttribute(Attribute::TexCoord0Semantic, offsetof(Corner, uv), Attribute::F32Type);
        geometry.addAttribute(Attribute::TexCoord1Semantic, offsetof(Corner, alpha), Attribute::F32Type);
        geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
        geometry.setBounds({-1, -1, -1}, {1, 1, 1});
    }
    geometry.setVertexData(corners);
    geometry.setIndexData(indices);
    geometry.update();
}

void fillTexture(QQuick3DTextureData& texture, const QImage& image) {
    const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    texture.setFormat(QQuick3DTextureData::RGBA8);
    texture.setSize(pixels.size());
    texture.setHasTransparency(true);
    texture.setTextureData({reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes()});
}

} // namespace feelsmith
