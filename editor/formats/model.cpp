#include "feelsmith/formats/model.h"

#include "feelsmith/files/files.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeDatabase>
#include <QSet>
#include <QUrl>
#include <QtEndian>

#include <cmath>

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
        if (qFromLittleEndian<quint32>(text.constData() + kFileSizeAt) > text.size()) {
            refuseFile(path, "it is cut short");
        }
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

QString fileOf(const QString& folder, const QString& uri) {
    return absoluteIn(folder, QUrl::fromPercentEncoding(uri.toUtf8()).toStdString());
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
                visit(fileOf(folderOf(path), uri), part);
            }
            parts.append(part);
        }
        if (!parts.isEmpty()) {
            model.json[list] = parts;
        }
    }
}

/// Follows a model from its scene down to its bytes. Throws a Refusal at the first thing that is not there.
class ModelChecker {
public:
    explicit ModelChecker(const QString& path) : m_model(readModel(path)), m_folder(folderOf(path)) {}

    void check() const {
        require(m_model.json["asset"]["version"].toString().startsWith("2."), "it is not a glTF 2 model");
        std::vector<double> sizes;
        for (const QJsonValue buffer : list("buffers")) {
            const double found = bytesIn(buffer, std::ssize(sizes));
            require(buffer["byteLength"].toDouble() <= found || buffer["uri"].isUndefined(),
                    "its data is cut short");
            sizes.push_back(std::min(found, buffer["byteLength"].toDouble()));
        }
        for (const QJsonValue view : list("bufferViews")) {
            item("buffers", view["buffer"]);
            require(view["byteOffset"].toDouble() + view["byteLength"].toDouble() <=
                        sizes[view["buffer"].toInt()],
                    "a buffer view reaches past its data");
        }
        for (const QJsonValue accessor : list("accessors")) {
            checkAccessor(accessor);
        }
        for (const QJsonValue texture : list("textures")) {
            follow("images", texture["source"]);
        }
        require(!list("scenes").isEmpty() && showsAMesh(item("scenes", m_model.json["scene"].toInt(0))),
                "its scene has no mesh to show");
    }

private:
    static void require(bool holds, const std::string& fault) {
        if (!holds) {
            throw Refusal("", fault);
        }
    }

    QJsonArray list(const char* name) const { return m_model.json[name].toArray(); }

    QJsonValue item(const char* name, const QJsonValue& index) const {
        const QJsonValue found = list(name).at(index.toInt(-1));
        require(found.isObject(), std::string("it refers to one of its ") + name + " that it does not have");
        return found;
    }

    /// The same for a reference that may be left out.
    void follow(const char* name, const QJsonValue& index) const {
        if (!index.isUndefined()) {
            item(name, index);
        }
    }

    double bytesIn(const QJsonValue& buffer, qsizetype index) const {
        constexpr qsizetype kChunkHead = 8;
        const QString uri = buffer["uri"].toString();
        if (uri.isEmpty()) { // The binary chunk of a .glb, or room that an extension fills.
            return buffer["extensions"].isObject() ? HUGE_VAL
                   : index == 0                    ? m_model.rest.size() - kChunkHead
                                                   : 0;
        }
        return uri.startsWith("data:") ? QByteArray::fromBase64(uri.section(',', 1).toLatin1()).size()
                                       : QFileInfo(fileOf(m_folder, uri)).size();
    }

    void checkAccessor(const QJsonValue& accessor) const {
        static const QHash<QString, int> components{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4},
                                                    {"MAT2", 4},   {"MAT3", 9}, {"MAT4", 16}};
        static const QHash<int, int> bytes{{5120, 1}, {5121, 1}, {5122, 2}, {5123, 2}, {5125, 4}, {5126, 4}};
        const int size =
            components.value(accessor["type"].toString()) * bytes.value(accessor["componentType"].toInt());
        require(size > 0 && accessor["count"].toDouble() > 0, "an accessor has no type or no count");
        if (!accessor["bufferView"].isUndefined()) {
            const QJsonValue view = item("bufferViews", accessor["bufferView"]);
            require(accessor["byteOffset"].toDouble() +
                            (accessor["count"].toDouble() - 1) * view["byteStride"].toDouble(size) + size <=
                        view["byteLength"].toDouble(),
                    "an accessor reaches past its data");
        }
    }

    bool showsAMesh(const QJsonValue& scene) const {
        bool shows = false;
        QSet<int> seen;
        for (QJsonArray waiting = scene["nodes"].toArray(); !waiting.isEmpty();) {
            const QJsonValue index = waiting.takeAt(waiting.size() - 1);
            const QJsonValue node = item("nodes", index);
            require(!seen.contains(index.toInt()), "a node has two parents, or lies inside itself");
            seen.insert(index.toInt());
            for (const QJsonValue child : node["children"].toArray()) {
                waiting.append(child);
            }
            follow("skins", node["skin"]);
            for (const QJsonValue part : node["mesh"].isUndefined()
                                             ? QJsonArray()
                                             : item("meshes", node["mesh"])["primitives"].toArray()) {
                follow("accessors", part["indices"]);
                follow("materials", part["material"]);
                for (const QJsonValue attribute : part["attributes"].toObject()) {
                    follow("accessors", attribute);
                }
                shows = shows || part["attributes"]["POSITION"].isDouble();
            }
        }
        return shows;
    }

    const Model m_model;
    QString m_folder;
};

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

std::string modelProblem(const QString& path) {
    try {
        ModelChecker(path).check();
        return {};
    } catch (const Refusal& refusal) {
        return refusal.problems().front().message;
    }
}

std::string unreadableExtension(const QString& path) {
    for (const QJsonValue each : readModel(path).json.value("extensionsRequired").toArray()) {
        // Without these, a model only looks a little different.
        if (const QString name = each.toString(); !name.startsWith("KHR_materials_") &&
                                                  name != "KHR_texture_transform" &&
                                                  name != "KHR_lights_punctual") {
            return name.toStdString();
        }
    }
    return {};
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
