#include "feelsmith/formats/model.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/models/gltf_file.h"

#include <QJsonArray>
#include <QMimeDatabase>

namespace feelsmith {
namespace {

/// Calls `visit(file, part)` for each buffer and image that lies in a file, and keeps what it does to `part`.
void forEachPart(GltfFile& model, const std::function<void(const QString&, QJsonObject&)>& visit) {
    for (const char* list : {"buffers", "images"}) {
        QJsonArray parts;
        for (const QJsonValue value : model.json.value(list).toArray()) {
            QJsonObject part = value.toObject();
            if (const QString file = model.fileOf(part); !file.isEmpty()) {
                visit(file, part);
            }
            parts.append(part);
        }
        if (!parts.isEmpty()) {
            model.json[list] = parts;
        }
    }
}

} // namespace

bool isModelFile(const QString& path) {
    return path.endsWith(".glb", Qt::CaseInsensitive) || path.endsWith(".gltf", Qt::CaseInsensitive);
}

QStringList partsOfModel(const QString& path) {
    GltfFile model(path);
    QStringList files;
    forEachPart(model, [&](const QString& file, QJsonObject& /*part*/) { files << file; });
    return files;
}

std::string selfContainedModel(const QString& path) {
    GltfFile model(path);
    bool changed = false;
    forEachPart(model, [&](const QString& file, QJsonObject& part) {
        const QByteArray bytes = QByteArray::fromStdString(readFile(file));
        const QString type = part.contains("byteLength") ? "application/octet-stream"
                                                         : QMimeDatabase().mimeTypeForData(bytes).name();
        part["uri"] = "data:" + type + ";base64," + QLatin1String(bytes.toBase64());
        changed = true;
    });
    return changed ? model.bytes() : readFile(path);
}

} // namespace feelsmith
