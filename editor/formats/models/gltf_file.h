#pragma once

#include <QJsonObject>

namespace feelsmith {

/// A `.gltf` or `.glb`, taken apart.
struct GltfFile {
    /// Throws a Refusal that names the file.
    explicit GltfFile(const QString& path);

    /// Put together again, with whatever was done to `json`.
    std::string bytes() const;
    /// The binary chunk of a `.glb`.
    QByteArray chunk() const;
    /// The absolute path of the file that holds a buffer or an image; empty if the model itself does.
    QString fileOf(const QJsonObject& part) const;

    QJsonObject json;

private:
    QString m_folder;
    QByteArray m_header; ///< Empty in a `.gltf`, like `m_rest`.
    QByteArray m_rest;
};

} // namespace feelsmith
