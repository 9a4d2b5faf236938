#include "feelsmith/preview/gif_writer.h"

#include "feelsmith/schema/problem.h"

#include <gif_lib.h>

#include <array>
#include <span>
#include <utility>

namespace feelsmith {
namespace {

int appendBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

void require(int status) {
    if (status != GIF_OK) {
        throw Refusal("", "the GIF could not be encoded");
    }
}

} // namespace

GifWriter::GifWriter(QSize size) : m_size(size), m_gif(EGifOpen(&m_bytes, appendBytes, nullptr)) {
    EGifSetGifVersion(m_gif, true);
    require(EGifPutScreenDesc(m_gif, size.width(), size.height(), 8, 0, nullptr));
    constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
    require(EGifPutExtensionLeader(m_gif, APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(m_gif, 11, "NETSCAPE2.0"));
    require(EGifPutExtensionBlock(m_gif, kForEver.size(), kForEver.data()));
    require(EGifPutExtensionTrailer(m_gif));
}

GifWriter::~GifWriter() {
    EGifCloseFile(m_gif, nullptr);
}

void GifWriter::add(const QImage& frame, int centiseconds) {
    const QImage image = frame.scaled(m_size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_RGB32);
    const int count = m_size.width() * m_size.height();
    std::array<std::vector<GifByteType>, 3> planes;
    for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(image.constBits()), count)) {
        planes[0].push_back(qRed(pixel));
        planes[1].push_back(qGreen(pixel));
        planes[2].push_back(qBlue(pixel));
    }
    std::array<GifColorType, 256> colours{};
    int used = colours.size();
    std::vector<GifByteType> indices(count);
    require(GifQuantizeBuffer(m_size.width(), m_size.height(), &used, planes[0].data(), planes[1].data(),
                              planes[2].data(), indices.data(), colours.data()));
    const ColorMapObject palette{
        .ColorCount = colours.size(), .BitsPerPixel = 8, .SortFlag = false, .Colors = colours.data()};
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, centiseconds, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> block{};
    require(EGifPutExtension(m_gif, GRAPHICS_EXT_FUNC_CODE,
                             static_cast<int>(EGifGCBToExtension(&timing, block.data())), block.data()));
    require(EGifPutImageDesc(m_gif, 0, 0, m_size.width(), m_size.height(), false, &palette));
    require(EGifPutLine(m_gif, indices.data(), count));
}

std::string GifWriter::finish() {
    require(EGifCloseFile(std::exchange(m_gif, nullptr), nullptr));
    return std::move(m_bytes);
}

} // namespace feelsmith
