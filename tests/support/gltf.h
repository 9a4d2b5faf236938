#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>
#include <vector>

/// Writes small glTF files. Its JSON has single quotes, and `@name` for the index of an accessor.
class GltfMaker {
public:
    /// Starts with a cube from −0.5 to 0.5 that stands on the origin: `@cube` and `@faces`.
    GltfMaker() {
        std::vector<float> corners;
        for (const int corner : {0, 1, 2, 3, 4, 5, 6, 7}) {
            corners.insert(corners.end(), {(corner & 1) != 0 ? 0.5F : -0.5F, (corner & 2) != 0 ? 1.0F : 0.0F,
                                           (corner & 4) != 0 ? 0.5F : -0.5F});
        }
        add("cube", "VEC3", corners);
        add<quint16>("faces", "SCALAR", {4, 5, 7, 4, 7, 6, 1, 0, 2, 1, 2, 3, 5, 1, 3, 5, 3, 7,
                                         0, 4, 6, 0, 6, 2, 6, 7, 3, 6, 3, 2, 0, 1, 5, 0, 5, 4});
        set("'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}]");
        mesh("");
    }

    /// An accessor with a buffer view of the same index, which holds `values` `times` over.
    template <class Number = float>
    GltfMaker& add(const QString& name, const QString& type, const std::vector<Number>& values,
                   int times = 1) {
        const std::map<QString, int> widths{
            {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
        const QByteArray bytes =
            QByteArray(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Number))
                .repeated(times);
        const int component = sizeof(Number) == 2 ? 5123 : std::is_integral_v<Number> ? 5125 : 5126;
        m_indices[name] = m_accessors.size();
        m_accessors.append(QJsonObject{{"bufferView", m_views.size()},
                                       {"componentType", component},
                                       {"type", type},
                                       {"count", static_cast<int>(values.size()) * times / widths.at(type)}});
        m_views.append(
            QJsonObject{{"buffer", 0}, {"byteOffset", m_bytes.size()}, {"byteLength", bytes.size()}});
        m_bytes += bytes;
        return *this;
    }

    /// Sets members of the file.
    GltfMaker& set(const QString& members) {
        const QJsonObject added = parsed(members);
        for (const QString& key : added.keys()) {
            m_json[key] = added[key];
        }
        return *this;
    }

    /// Changes members of one accessor or buffer view. Null removes one.
    GltfMaker& changeAccessor(const QString& name, const QString& members) {
        return change(m_accessors, name, members);
    }
    GltfMaker& changeView(const QString& name, const QString& members) {
        return change(m_views, name, members);
    }

    /// The cube as the only mesh, with more attributes and more members of its primitive, each after a comma.
    GltfMaker& mesh(const QString& attributes, const QString& members = {}) {
        return set("'meshes': [{'primitives': [{'attributes': {'POSITION': @cube" + attributes +
                   "}, 'indices': @faces" + members + "}]}]");
    }

    /// The cube in one linear colour, with more members of its material.
    GltfMaker& painted(const QString& rgba, const QString& members = {}) {
        return mesh("", ", 'material': 0")
            .set("'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [" + rgba + "]}" + members +
                 "}]");
    }

    /// An animation with one channel, for the list `animations`.
    static QString animation(const QString& name, int node, const QString& path, const QString& keys,
                             const QString& blend = "LINEAR") {
        return QString("{'name': '%1', 'channels': [{'sampler': 0, 'target': {'node': %2, 'path': '%3'}}],"
                       "'samplers': [{'input': @times, 'output': %4, 'interpolation': '%5'}]}")
            .arg(name)
            .arg(node)
            .arg(path, keys, blend);
    }

    static QString uriOf(const QByteArray& bytes) {
        return "data:application/octet-stream;base64," + bytes.toBase64();
    }

    std::string text() const {
        QJsonObject json = m_json;
        QJsonArray buffers = json["buffers"].toArray();
        buffers.prepend(QJsonObject{{"byteLength", m_bytes.size()}, {"uri", uriOf(m_bytes)}});
        json["buffers"] = buffers;
        json["bufferViews"] = m_views;
        json["accessors"] = m_accessors;
        return QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
    }

private:
    QJsonObject parsed(QString members) const {
        for (const auto& [name, index] : m_indices) {
            members.replace('@' + name, QString::number(index));
        }
        const QJsonDocument document =
            QJsonDocument::fromJson(QString('{' + members.replace('\'', '"') + '}').toUtf8());
        if (document.isNull()) {
            qFatal("This is not JSON: %s", qPrintable(members));
        }
        return document.object();
    }

    GltfMaker& change(QJsonArray& list, const QString& name, const QString& members) {
        QJsonObject item = list[m_indices.at(name)].toObject();
        const QJsonObject changes = parsed(members);
        for (const QString& key : changes.keys()) {
            item.insert(key, changes[key].isNull() ? QJsonValue::Undefined : changes[key]);
        }
        list[m_indices.at(name)] = item;
        return *this;
    }

    QJsonObject m_json;
    QJsonArray m_accessors;
    QJsonArray m_views;
    QByteArray m_bytes;
    std::map<QString, qsizetype, std::greater<>> m_indices; ///< A name comes before its own beginnings.
};
