#include "feelsmith/formats/model.h"

#include "feelsmith/files/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeDatabase>
#include <QUrl>
#include <QtEndian>

namespace feelsmith {
namespace {

// A .glb starts with five words: its magic, version and size, then the size and the type of its JSON.
constexpr qsizetype kFileSizeAt = 8;
constexpr qsizetype kJsonSizeAt = 12;
constexpr qsizetype kJsonAt = 20;

struct Model {
    QByteArray header; ///< Empty in a .gltf, like `rest`.
    QJsonObject json;
    QByteArray rest;
};

Model readModel(const QString& path) {
    QByteArray text = QByteArray::fromStdString(readFile(path));
    Model model;
    if (text.startsWith("glTF") && text.size() >= kJsonAt) {
        const qsizetype size = qFromLittleEndian<quint32>(text.constData() + kJsonSizeAt);
        model.header = text.left(kJsonAt);
        model.rest = text.mid(kJsonAt + size);
        text = text.mid(kJsonAt, size);
    }
    QJsonParseError error;
    model.json = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError) {
        refuseFile(path, "it is not a glTF model: " + error.errorString().toStdString());
    }
    return model;
}

/// Calls `visit(file, part)` for each buffer and image that lies in a file, and keeps what it does to `part`.
void forEachPart(Model& model, const QString& path,
                 const std::function<void(const QString&, QJsonObject&)>& visit) {
    for (const char* list : {"buffers", "images"}) {
        QJsonArray parts;
        for (const QJsonValue value : model.json.value(list).toArray()) {
            QJsonObject part = value.toObject();
            if (const QString uri = part.value("uri").toString();
                !uri.isEmpty() && !uri.startsWith("data:")) {
                visit(absoluteIn(folderOf(path), QUrl::fromPercentEncoding(uri.toUtf8()).toStdString()),
                      part);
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
    Model model = readModel(path);
    QStringList files;
    forEachPart(model, path, [&](const QString& file, QJsonObject& /*part*/) { files << file; });
    return files;
}

std::string selfContainedModel(const QString& path) {
    Model model = readModel(path);
    bool changed = false;
    forEachPart(model, path, [&](const QString& file, QJsonObject& part) {
        const QByteArray bytes = QByteArray::fromStdString(readFile(file));
        const QString type = part.contains("byteLength") ? "application/octet-stream"
                                                         : QMimeDatabase().mimeTypeForData(bytes).name();
        part["uri"] = "data:" + type + ";base64," + QLatin1String(bytes.toBase64());
        changed = true;
    });
    if (!changed) {
        return readFile(path);
    }
    QByteArray text = QJsonDocument(model.json).toJson(QJsonDocument::Compact);
    if (!model.header.isEmpty()) {
        text = text.leftJustified((text.size() + 3) / 4 * 4, ' ');
        qToLittleEndian<quint32>(text.size(), model.header.data() + kJsonSizeAt);
        qToLittleEndian<quint32>(kJsonAt + text.size() + model.rest.size(),
                                 model.header.data() + kFileSizeAt);
    }
    return QByteArray(model.header + text + model.rest).toStdString();
}

} // namespace feelsmith
