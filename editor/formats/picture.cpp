#include "feelsmith/formats/picture.h"

#include "feelsmith/files/files.h"

#include <QBuffer>
#include <QImageReader>

// Qt's own TGA reader refuses the greyscale and compressed files that font generators write.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#include <QtEndian>

#include <stb_image.h>

#include <utility>

namespace feelsmith {
namespace {

void checkSize(const QString& path, QSize size) {
    if (size.width() > kMaxPictureSide || size.height() > kMaxPictureSide) {
        refuseFile(path, "is larger than the limit of 16,384 pixels a side");
    }
}

QImage decodeTga(const QString& path, const std::string& bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto count = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    stbi_info_from_memory(data, count, &width, &height, &channels);
    checkSize(path, {width, height});
    // The decoder takes zeros for what is missing, so the source notes when it is asked for more than it has.
    struct Source {
        std::string_view rest;
        bool ranOut = false;
    } source{bytes};
    const stbi_io_callbacks access{
        [](void* user, char* to, int size) {
            auto& [rest, ranOut] = *static_cast<Source*>(user);
            ranOut = ranOut || (rest.empty() && size > 0);
            const std::size_t taken = rest.copy(to, size);
            rest.remove_prefix(taken);
            return static_cast<int>(taken);
        },
        [](void* user, int size) {
            std::string_view& rest = static_cast<Source*>(user)->rest;
            rest.remove_prefix(std::min<std::size_t>(size, rest.size()));
        },
        [](void* user) { return static_cast<Source*>(user)->rest.empty() ? 1 : 0; }};
    stbi_uc* pixels = stbi_load_from_callbacks(&access, &source, &width, &height, &channels, 4);
    if (source.ranOut) {
        stbi_image_free(std::exchange(pixels, nullptr));
    }
    return pixels == nullptr
               ? QImage()
               : QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels);
}

/// Qt fills the rest of a JPEG that is cut short with grey. A whole one has an end mark after its first scan.
bool isCutJpeg(std::string_view bytes) {
    if (!bytes.starts_with("\xFF\xD8")) {
        return false;
    }
    std::size_t at = 2; // Segments before the scan may hold a whole thumbnail, so they are stepped over.
    while (at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != '\xDA') {
        at += bytes[at + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(&bytes[at + 2]);
    }
    return bytes.find("\xFF\xD9", at) == std::string_view::npos;
}

} // namespace

QImage loadPicture(const QString& path) {
    return decodePicture(path, readFile(path));
}

QImage decodePicture(const QString& path, const std::string& bytes) {
    QImage image;
    if (path.endsWith(".tga", Qt::CaseInsensitive)) {
        image = decodeTga(path, bytes);
    }
    if (image.isNull() && !isCutJpeg(bytes)) {
        QBuffer buffer;
        buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
        // Naming the usual format saves loading every plugin to ask.
        QImageReader reader(&buffer, bytes.starts_with("\x89PNG") ? "png" : "");
        reader.setAutoDetectImageFormat(!bytes.starts_with("\x89PNG"));
        QImageReader::setAllocationLimit(2048);
        checkSize(path, reader.size());
        image = reader.read();
    }
    if (image.isNull()) {
        refuseFile(path, "is not a whole PNG, TGA or JPEG picture");
    }
    return std::move(image).convertToFormat(QImage::Format_ARGB32);
}

bool isPictureFile(const QString& path) {
    return QStringList{"png", "tga", "jpg", "jpeg", "bmp"}.contains(path.section('.', -1),
                                                                    Qt::CaseInsensitive);
}

std::string encodePng(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data().toStdString();
}

} // namespace feelsmith
