#include "feelsmith/formats/fonts/unity_texture.h"

#include "feelsmith/formats/picture.h"
#include "feelsmith/formats/plain_text.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/problem.h"

#include <algorithm>
#include <array>
#include <span>

namespace feelsmith {
namespace {

/// Where a format keeps each channel among a pixel's bytes; −1 for one that is always full.
struct PixelForm {
    int format;
    std::size_t bytes;
    std::array<int, 4> rgba;
};

constexpr std::array kPixelForms{PixelForm{1, 1, {-1, -1, -1, 0}},   // Alpha8
                                 PixelForm{3, 3, {0, 1, 2, -1}},     // RGB24
                                 PixelForm{4, 4, {0, 1, 2, 3}},      // RGBA32
                                 PixelForm{5, 4, {1, 2, 3, 0}},      // ARGB32
                                 PixelForm{9, 2, {-1, -1, -1, 1}},   // R16
                                 PixelForm{14, 4, {2, 1, 0, 3}},     // BGRA32
                                 PixelForm{63, 1, {-1, -1, -1, 0}}}; // R8

int wholeOf(const YamlNode& node) {
    return static_cast<int>(std::clamp(node.number().value_or(0), 0.0, 1e9));
}

void decodeRow(const char* hex, const PixelForm& form, std::span<QRgb> row) {
    const auto nibble = [](char digit) { return (digit + 9 * ((digit >> 6) & 1)) & 15; };
    const auto byteAt = [&](std::ptrdiff_t place) {
        return place < 0 ? 255 : nibble(hex[2 * place]) << 4 | nibble(hex[2 * place + 1]);
    };
    const auto [red, green, blue, alpha] = form.rgba;
    if (form.bytes == 1) { // Nearly every atlas; a loop this plain is vectorized.
        for (std::size_t x = 0; x < row.size(); ++x) {
            row[x] = qRgba(255, 255, 255, nibble(hex[2 * x]) << 4 | nibble(hex[2 * x + 1]));
        }
        return;
    }
    for (QRgb& pixel : row) {
        pixel = qRgba(byteAt(red), byteAt(green), byteAt(blue), byteAt(alpha));
        hex += 2 * form.bytes;
    }
}

} // namespace

UnityAsset::UnityAsset(std::string_view bytes, const Progress& progress) {
    if (QStringConverter::encodingForData(bytes)) {
        m_converted = plainText(bytes);
        bytes = m_converted;
    }
    constexpr std::string_view kKey = "_typelessdata:";
    std::string rest;
    for (std::size_t at = bytes.find(kKey); at != std::string_view::npos; at = bytes.find(kKey)) {
        rest.append(bytes.substr(0, at + kKey.size())).append(" ").append(std::to_string(m_pixels.size()));
        bytes.remove_prefix(at + kKey.size());
        const std::string_view line = bytes.substr(0, bytes.find('\n'));
        const std::string_view pixels = line.substr(0, line.find('\r'));
        m_pixels.push_back(trim(pixels));
        bytes.remove_prefix(pixels.size());
    }
    forEachUnityObject(
        rest.append(bytes),
        [](std::string_view text) { return text.starts_with("28 ") || text.starts_with("114 "); },
        [&](UnityObject object) { m_objects.push_back(std::move(object)); }, progress);
}

QImage UnityAsset::pictureOf(const UnityObject& texture) const {
    const YamlNode& body = texture.body;
    const std::string name = "the texture " + quote(body["m_Name"].text);
    const QSize size(wholeOf(body["m_Width"]), wholeOf(body["m_Height"]));
    const YamlNode* data = body.find("_typelessdata");
    if (data == nullptr || std::cmp_greater_equal(wholeOf(*data), m_pixels.size())) {
        throw Refusal("", "the file ends before " + name + " does");
    }
    if (size.width() <= 1 || size.height() <= 1) {
        return {};
    }
    if (std::max(size.width(), size.height()) > kMaxPictureSide) {
        throw Refusal("", name + " is larger than the limit of 16,384 pixels a side");
    }
    const auto form = std::ranges::find(kPixelForms, wholeOf(body["m_TextureFormat"]), &PixelForm::format);
    if (form == kPixelForms.end()) {
        throw Refusal("", name + " has format " + body["m_TextureFormat"].text +
                              "; use one that is not compressed, such as Alpha8 or RGBA32");
    }
    const std::string_view hex = m_pixels[wholeOf(*data)];
    const std::size_t rowDigits = 2 * form->bytes * size.width();
    if (hex.size() < rowDigits * size.height()) { // Smaller copies may follow the picture.
        const std::string& stream = body["m_StreamData"]["path"].text;
        throw Refusal("", stream.empty() ? "the file ends before " + name + " does"
                                         : name + " keeps its pixels in " + quote(stream) +
                                               ", as in a built game; use the project's own asset");
    }
    QImage image(size, QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb));
    onAllCores(size.height(), {}, [&](std::size_t row, const Progress&) {
        decodeRow(&hex[row * rowDigits], *form,
                  pixels.subspan((size.height() - 1 - row) * size.width(), size.width()));
    });
    return image;
}

} // namespace feelsmith
