#include "feelsmith/preview/gpu_data.h"

#include "feelsmith/preview/meshes/mesh_builder.h"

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

void fillTexture(QQuick3DTextureData& texture, const QImage& image) {
    const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    texture.setFormat(QQuick3DTextureData::RGBA8);
    texture.setSize(pixels.size());
    texture.setHasTransparency(true);
    texture.setTextureData({reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes()});
}

} // namespace feelsmith
