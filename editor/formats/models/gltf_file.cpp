#include "feelsmith/formats/models/gltf_file.h"

#include "feelsmith/files/files.h"

#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

namespace feelsmith {
namespace {

// A .glb starts with five words: its magic, version and size, then the size and the type of its JSON.
constexpr qsizetype kFileSizeAt = 8;
constexpr qsizetype kJsonSizeAt = 12;
constexpr qsizetype kJsonAt = 20;
constexpr qsizetype kChunkHead = 8;

} // namespace

GltfFile::GltfFile(const QString& path) : m_folder(folderOf(path)) {
    QByteArray text = QByteArray::fromStdString(readFile(path));
    if (text.startsWith("glTF") && text.size() >= kJsonAt) {
        const qsizetype size = qFromLittleEndian<quint32>(text.constData() + kJsonSizeAt);
        if (qFromLittleEndian<quint32>(text.constData() + kFileSizeAt) > text.size()) {
            refuseFile(path, "it is cut short");
        }
        m_header = text.left(kJsonAt);
        m_rest = text.mid(kJsonAt + size);
        text = text.mid(kJsonAt, size);
    }
    QJsonParseError error;
    json = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError) {
        refuseFile(path, "it is not a glTF model: " + error.errorString().toStdString());
    }
}

std::string GltfFile::bytes() const {
    QByteArray text = QJsonDocument(json).toJson(QJsonDocument::Compact);
    QByteArray header = m_header;
    if (!header.isEmpty()) {
        text = text.leftJustified((text.size() + 3) / 4 * 4, ' ');
        qToLittleEndian<quint32>(text.size(), header.data() + kJsonSizeAt);
        qToLittleEndian<quint32>(kJsonAt + text.size() + m_rest.size(), header.data() + kFileSizeAt);
    }
    return QByteArray(header + text + m_rest).toStdString();
}

QByteArray GltfFile::chunk() const {
    return m_rest.mid(kChunkHead);
}

QString GltfFile::fileOf(const QJsonObject& part) const {
    const QString uri = part.value("uri").toString();
    return uri.isEmpty() || uri.startsWith("data:")
               ? QString()
               : absoluteIn(m_folder, QUrl::fromPercentEncoding(uri.toUtf8()).toStdString());
}

} // namespace feelsmith
