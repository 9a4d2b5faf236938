#include "feelsmith/formats/fonts/ink.h"

#include <algorithm>
#include <bitset>
#include <span>

namespace feelsmith {
namespace {

std::span<const QRgb> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()),
            static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)};
}

template <class Convert>
QImage converted(const QImage& source, Convert convert) {
    QImage result(source.size(), QImage::Format_ARGB32);
    constexpr std::size_t kShare = 1 << 20; // Pixels that are worth a thread.
    const std::span<const QRgb> pixels = pixelsOf(source);
    auto* target = reinterpret_cast<QRgb*>(result.bits());
    onAllCores((pixels.size() + kShare - 1) / kShare, {}, [&](std::size_t part, const Progress&) {
        const std::size_t first = part * kShare;
        std::ranges::transform(pixels.subspan(first, std::min(kShare, pixels.size() - first)), target + first,
                               convert);
    });
    return result;
}

QRgb white(int alpha) {
    return qRgba(255, 255, 255, alpha);
}

/// One value holds both: its lower half fades the outline in, and its upper half the glyph over that.
QRgb glyphWithOutline(int value) {
    const int light = std::max(0, 2 * value - 255);
    return qRgba(light, light, light, std::min(255, 2 * value));
}

int shiftOf(int channel) {
    return channel == 1 ? 0 : channel == 2 ? 8 : channel == 4 ? 16 : channel == 8 ? 24 : -1;
}

bool isOpaque(const QImage& image) {
    return std::ranges::all_of(pixelsOf(image), [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

/// A field fades everywhere and is nowhere flat, so it has many middling values and no sharp edge.
bool looksLikeField(const QImage& image) {
    const int shift = isOpaque(image) ? 16 : 24;
    const std::span<const QRgb> pixels = pixelsOf(image);
    std::size_t inked = 0;
    std::size_t middling = 0;
    int previous = 0;
    for (const QRgb pixel : pixels) {
        const int value = static_cast<int>(pixel >> shift) & 255;
        if (std::abs(value - std::exchange(previous, value)) > 100) {
            return false;
        }
        inked += value > 0 ? 1 : 0;
        middling += value > 0 && value < 160 ? 1 : 0;
        if (value > 0 && (qRed(pixel) != qBlue(pixel) || (shift == 24 && qRed(pixel) < 250))) {
            return false;
        }
    }
    return middling * 3 > inked * 2 &&
           std::ranges::any_of(pixels, [&](QRgb pixel) { return ((pixel >> shift) & 255) > 140; });
}

int medianOf(QRgb pixel) {
    return std::clamp(qRed(pixel), std::min(qGreen(pixel), qBlue(pixel)),
                      std::max(qGreen(pixel), qBlue(pixel)));
}

/// A multi-channel field is opaque boxes of pure cyan, magenta and yellow, or of their opposites, with many
/// ramps between them. Painted fonts have soft rims, and pixel art has few colours.
bool looksLikeColourField(const QImage& image) {
    std::array<std::size_t, 8> pure{};
    std::bitset<256> levels;
    std::size_t opaque = 0;
    for (const QRgb pixel : pixelsOf(image)) {
        if (qAlpha(pixel) % 255 != 0) {
            return false;
        }
        if (qAlpha(pixel) == 255 && (pixel & RGB_MASK) != 0) {
            ++opaque;
            levels.set(medianOf(pixel));
            if (qRed(pixel) % 255 == 0 && qGreen(pixel) % 255 == 0 && qBlue(pixel) % 255 == 0) {
                ++pure[qRed(pixel) / 255 * 4 + qGreen(pixel) / 255 * 2 + qBlue(pixel) / 255];
            }
        }
    }
    const std::size_t rarest =
        std::max(std::min({pure[3], pure[5], pure[6]}), std::min({pure[1], pure[2], pure[4]}));
    return levels.count() > 128 && rarest * 100 > opaque;
}

/// The descriptor's word for the kind of field, or a guess at it; empty for plain coverage.
std::string fieldKind(const Descriptor& descriptor, const QImage& page) {
    if (!descriptor.distanceField.empty() || descriptor.packed || descriptor.plainInk) {
        return descriptor.distanceField;
    }
    return looksLikeField(page) ? "sdf" : looksLikeColourField(page) ? "msdf" : "";
}

QImage fieldCoverage(const Descriptor& descriptor, const QImage& source, int page, const std::string& kind) {
    const bool inColours = kind.starts_with('m') || isOpaque(source);
    const auto levelAt = [&](QRgb pixel) { return inColours ? medianOf(pixel) : qAlpha(pixel); };
    // Generators disagree on the sign, but the corner of a box is always outside its glyph.
    float corners = 0;
    for (const Glyph& glyph : descriptor.font.glyphs) {
        const QRect box = boxOf(glyph).toRect();
        corners +=
            !descriptor.distanceMiddle && glyph.page == page && !box.isEmpty() && source.valid(box.topLeft())
                ? levelAt(source.pixel(box.topLeft())) - 127.5F
                : 0;
    }
    const float slope = (descriptor.distanceField.empty() && kind == "sdf" ? 8 : descriptor.distanceRange) *
                        (corners > 0 ? -1 : 1);
    const float edge = 127.5F + 255 * descriptor.distanceMiddle.value_or(0);
    std::array<QRgb, 256> coverage{};
    for (int level = 0; level < 256; ++level) {
        coverage[level] = white(static_cast<int>(std::clamp((level - 127.5F) * slope + edge, 0.0F, 255.0F)));
    }
    return converted(source, [&](QRgb pixel) {
        const bool isGap = corners > 0 && qAlpha(pixel) == 0 && inColours;
        return isGap ? white(0) : coverage[levelAt(pixel)];
    });
}

} // namespace

QImage drawablePage(const Atlas& atlas, int page, int channel) {
    if (page < 0 || page >= std::ssize(atlas.pages) || atlas.pages[page].image.isNull()) {
        return {};
    }
    const QImage& source = atlas.pages[page].image;
    const Descriptor& descriptor = atlas.descriptor;
    const bool outlined = descriptor.channels[0] == ChannelUse::GlyphAndOutline && descriptor.outline > 0;
    if (const int shift = shiftOf(channel); descriptor.packed && shift >= 0) {
        return converted(source, [&](QRgb pixel) {
            const int value = static_cast<int>(pixel >> shift) & 255;
            return outlined ? glyphWithOutline(value) : white(value);
        });
    }
    if (const std::string kind = fieldKind(descriptor, source); !kind.empty()) {
        return fieldCoverage(descriptor, source, page, kind);
    }
    if (isOpaque(source)) { // Light on black, or dark on white, with no alpha channel.
        const bool grey = source.allGray();
        const std::span<const QRgb> pixels = pixelsOf(source);
        const bool onWhite =
            !descriptor.plainInk && std::ranges::count(pixels, 0xFFFFFFFF) * 2 > std::ssize(pixels);
        const QRgb key = pixels.back(); // A coloured page without alpha has a backdrop of one colour.
        return converted(source, [&](QRgb pixel) {
            const int value = onWhite ? 255 - qRed(pixel) : qRed(pixel);
            return !grey ? (pixel == key ? 0 : pixel) : outlined ? glyphWithOutline(value) : white(value);
        });
    }
    const bool onlyAlpha = std::ranges::all_of(
        pixelsOf(source), [](QRgb pixel) { return qAlpha(pixel) == 0 || (pixel & RGB_MASK) == 0; });
    if (onlyAlpha) {
        return converted(source, [&](QRgb pixel) {
            return outlined ? glyphWithOutline(qAlpha(pixel)) : white(qAlpha(pixel));
        });
    }
    return source;
}

QImage channelOf(const QImage& picture, int channel) {
    return converted(picture, [shift = shiftOf(channel)](QRgb pixel) {
        return white(static_cast<int>(pixel >> shift) & 255);
    });
}

bool isDistanceField(const Atlas& atlas) {
    return !atlas.pages.empty() && !fieldKind(atlas.descriptor, atlas.pages.front().image).empty();
}

QRect inkBounds(const QImage& page, QRect area, int alpha) {
    area &= page.rect();
    QRect bounds;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(page.constScanLine(y));
        int left = area.left();
        int right = area.right();
        while (left <= right && qAlpha(row[left]) < alpha) {
            ++left;
        }
        while (left <= right && qAlpha(row[right]) < alpha) {
            --right;
        }
        if (left <= right) {
            bounds |= QRect(QPoint(left, y), QPoint(right, y));
        }
    }
    return bounds;
}

const QImage& Inks::page(const Atlas& atlas, int page, int channel) {
    const bool exists = page >= 0 && page < std::ssize(atlas.pages);
    const auto [place, isNew] = m_images.try_emplace(
        {exists ? atlas.pages[page].image.cacheKey() : 0, atlas.descriptor.packed ? channel : kAllChannels});
    if (isNew) {
        place->second = drawablePage(atlas, page, channel);
    }
    return place->second;
}

} // namespace feelsmith
