#include "feelsmith/formats/picture.h"

#include "feelsmith/files/files.h"

#include <QBuffer>
#include <QImageReader>

// Qt's own TGA reader refuses the greyscale and compressed files that font generators write.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#include <stb_image.h>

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
    stbi_uc* pixels = stbi_load_from_memory(data, count, &width, &height, &channels, 4);
    return pixels == nullptr
               ? QImage()
               : QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels);
}

} // namespace

QImage loadPicture(const QString& path) {
    const std::string bytes = readFile(path);
    QImage image;
    if (path.endsWith(".tga", Qt::CaseInsensitive)) {
        image = decodeTga(path, bytes);
    }
    if (image.isNull()) {
        QBuffer buffer;
        buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
        // Naming the usual format saves loading every plugin to ask.
        QImageReader reader(&buffer, bytes.starts_with("\x89PNG") ? "png" : "");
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
