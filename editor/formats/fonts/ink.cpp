#include "feelsmith/formats/fonts/ink.h"

#include <algorithm>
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
    std::ranges::transform(pixelsOf(source), reinterpret_cast<QRgb*>(result.bits()), convert);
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

bool isField(const Descriptor& descriptor, const QImage& page) {
    return !descriptor.distanceField.empty() || (!descriptor.packed && looksLikeField(page));
}

QImage fieldCoverage(const Descriptor& descriptor, const QImage& page) {
    const bool inColours = descriptor.distanceField.starts_with('m') || isOpaque(page);
    const float range = descriptor.distanceField.empty() ? 8 : descriptor.distanceRange;
    return converted(page, [&](QRgb pixel) {
        const int median = std::clamp(qRed(pixel), std::min(qGreen(pixel), qBlue(pixel)),
                                      std::max(qGreen(pixel), qBlue(pixel)));
        const float distance = ((inColours ? median : qAlpha(pixel)) - 127.5F) * range;
        return white(static_cast<int>(std::clamp(distance + 127.5F, 0.0F, 255.0F)));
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
    if (isField(descriptor, source)) {
        return fieldCoverage(descriptor, source);
    }
    if (isOpaque(source)) { // Light on black, or dark on white, with no alpha channel.
        const bool grey = source.allGray();
        const std::span<const QRgb> pixels = pixelsOf(source);
        const bool onWhite = std::ranges::count(pixels, 0xFFFFFFFF) * 2 > std::ssize(pixels);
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

bool isDistanceField(const Atlas& atlas) {
    return !atlas.pages.empty() && isField(atlas.descriptor, atlas.pages.front().image);
}

QRect inkBounds(const QImage& page, QRect area) {
    area &= page.rect();
    QRect bounds;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(page.constScanLine(y));
        int left = area.left();
        int right = area.right();
        while (left <= right && qAlpha(row[left]) == 0) {
            ++left;
        }
        while (left <= right && qAlpha(row[right]) == 0) {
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
