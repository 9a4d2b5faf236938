#pragma once

#include <QByteArray>
#include <QRegularExpression>
#include <QtEndian>

#include <array>
#include <string>

/// A whole glTF model of one triangle, with any more members of its top object.
inline std::string triangleGltf(const std::string& more = {}) {
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,)" +
           QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof corners)
               .toBase64()
               .toStdString() +
           "\"}]" + more + "}";
}

/// The same as one binary file.
inline std::string triangleGlb() {
    QByteArray json =
        QString::fromStdString(triangleGltf()).remove(QRegularExpression(R"(, "uri": "[^"]*")")).toUtf8();
    json = json.leftJustified((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](qsizetype number) {
        const auto little = qToLittleEndian<quint32>(number);
        return std::string(reinterpret_cast<const char*>(&little), sizeof little);
    };
    return "glTF" + word(2) + word(64 + json.size()) + word(json.size()) + "JSON" + json.toStdString() +
           word(36) + std::string("BIN\0", 4) + std::string(36, '\0');
}
