#include "feelsmith/files/files.h"

#include "feelsmith/files/preset_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

namespace feelsmith {

void refuseFile(const QString& path, std::string message) {
    throw Refusal({{"", std::move(message)}}, path.toStdString());
}

std::string readFile(const QString& path, std::size_t maxBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        refuseFile(path, file.exists() ? "cannot be read: " + file.errorString().toStdString()
                                       : "there is no such file");
    }
    const auto checkSize = [&](std::size_t size) {
        if (size > maxBytes) {
            refuseFile(path, "is larger than the limit of " + std::to_string(maxBytes >> 20U) + " MB");
        }
    };
    checkSize(file.size());
    std::string bytes;
    bytes.reserve(file.size());
    // A pipe has no size, so read until it ends.
    for (QByteArray part; !(part = file.read(1 << 16)).isEmpty();) {
        checkSize(bytes.append(part.constData(), part.size()).size());
    }
    if (file.error() != QFile::NoError) {
        refuseFile(path, "cannot be read: " + file.errorString().toStdString());
    }
    return bytes;
}

std::string readText(const QString& path, std::size_t maxBytes) {
    std::string bytes = readFile(path, maxBytes);
    const auto encoding = QStringConverter::encodingForData(bytes, '{').value_or(QStringConverter::Utf8);
    // UTF-8 goes to the parser as it is, which names the line of a bad byte rather than replace it.
    return encoding == QStringConverter::Utf8 ? std::move(bytes)
                                              : QString(QStringDecoder(encoding)(bytes)).toStdString();
}

std::string withLineFeeds(std::string bytes) {
    const bool changes = bytes.find("\r\n") != std::string::npos && bytes.find('\0') == std::string::npos;
    return changes ? QByteArray::fromStdString(bytes).replace("\r\n", "\n").toStdString() : std::move(bytes);
}

bool isUpToDate(const QString& path, std::string_view bytes) {
    const QFileInfo file(path);
    return fileHolds(path, bytes) ||
           (file.isFile() && file.size() <= 2 * std::ssize(bytes) &&
            withLineFeeds(readFile(path, 2 * bytes.size())) == withLineFeeds(std::string(bytes)));
}

bool fileHolds(const QString& path, std::string_view bytes) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() == std::ssize(bytes) && file.open(QIODevice::ReadOnly) &&
           file.readAll() == QByteArrayView(bytes);
}

bool writeFile(const QString& path, std::string_view bytes) {
    if (fileHolds(path, bytes)) {
        return false;
    }
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        refuseFile(path, "is not a regular file; name a file to write");
    }
    QDir().mkpath(folderOf(path));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) || !file.flush() ||
        !file.commit()) {
        refuseFile(path, "cannot be written: " + file.errorString().toStdString());
    }
    return true;
}

Preset loadPreset(const QString& path) {
    return loadPresetAs(path, path);
}

bool savePreset(const QString& path, const Preset& preset) {
    return writeFile(path, inFile(path, [&] { return writePreset(preset); }));
}

QString folderOf(const QString& path) {
    return QFileInfo(path).absolutePath();
}

QString absoluteIn(const QString& folder, std::string_view file) {
    return QDir::cleanPath(
        QDir(folder).absoluteFilePath(QString::fromUtf8(QByteArrayView(file)).replace('\\', '/')));
}

QString presetName(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    return name.endsWith(".feel.json", Qt::CaseInsensitive) ? name.chopped(10)
                                                            : QFileInfo(path).completeBaseName();
}

QString shippedPresetsFolder() {
    const QDir programs(QCoreApplication::applicationDirPath());
    for (const char* place : {INSTALLED_PRESETS, "../Resources/presets"}) { // The second is a macOS bundle's.
        if (programs.exists(place)) {
            return QDir::cleanPath(programs.filePath(place));
        }
    }
    return CHECKOUT_PRESETS;
}

} // namespace feelsmith
