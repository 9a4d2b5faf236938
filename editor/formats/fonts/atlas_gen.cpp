#include "feelsmith/formats/fonts/atlas_gen.h"

#include "feelsmith/formats/picture.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/json.h"

#include <QDir>
#include <QImageReader>

#include <algorithm>
#include <cmath>
#include <set>

namespace feelsmith {
namespace {

const Json& partOf(const Json& json, std::string_view key) {
    static const Json none;
    return json.find(key) != nullptr ? *json.find(key) : none;
}

std::span<const Json> listOf(const Json& json, std::string_view key) {
    const auto* list = partOf(json, key).as<Json::Array>();
    return list != nullptr ? *list : std::span<const Json>();
}

double numberOf(const Json& json, std::string_view key, double otherwise = 0) {
    const auto* number = partOf(json, key).as<double>();
    if (number == nullptr && json.find(key) != nullptr) {
        throw Refusal(std::string(key), "must be a number");
    }
    return number != nullptr ? std::clamp(*number, -2e6, 2e6) : otherwise;
}

/// Ems become pixels with some noise in their last digits.
float tidied(double pixels) {
    return static_cast<float>(std::round(std::clamp(pixels, -1e6, 1e6) * 1000) / 1000);
}

/// With Y down.
QRectF boundsOf(const Json& bounds, bool isUp) {
    const double way = isUp ? -1 : 1;
    return QRectF(QPointF(numberOf(bounds, "left"), way * numberOf(bounds, "top")),
                  QPointF(numberOf(bounds, "right"), way * numberOf(bounds, "bottom")))
        .normalized();
}

/// The picture of the same name, or else the only one beside the file that has the atlas's size.
std::string pictureFor(const QString& path, QSize size) {
    const QFileInfo file(path);
    const QDir folder = file.dir();
    const QString stem = file.completeBaseName();
    for (const char* suffix : {".png", ".bmp", ".tga", ".tiff", ".tif"}) {
        if (folder.exists(stem + suffix)) {
            return (stem + suffix).toStdString();
        }
    }
    QStringList pictures = folder.entryList({"*.png", "*.bmp"}, QDir::Files);
    pictures.removeIf([&](const QString& name) {
        return folder.exists(QFileInfo(name).completeBaseName() + ".json") ||
               QImageReader(folder.filePath(name)).size() != size;
    });
    return (pictures.size() == 1 ? pictures.front() : stem + ".png").toStdString();
}

/// Adds the characters that no earlier variant has, and returns how many were there already.
std::size_t addVariant(const Json& variant, bool isUp, std::set<char32_t>& taken, Descriptor& made) {
    Font& font = made.font;
    std::set<char32_t> own;
    std::size_t repeated = 0;
    for (const Json& record : listOf(variant, "glyphs")) {
        const double code = numberOf(record, "unicode", -1);
        if (code < 0 || code > kLastCode) {
            continue;
        }
        Glyph glyph{.code = static_cast<char32_t>(code)};
        if (taken.contains(glyph.code)) {
            ++repeated;
            continue;
        }
        glyph.xAdvance = tidied(numberOf(record, "advance") * made.size);
        if (record.find("atlasBounds") != nullptr) {
            const QRectF box =
                boundsOf(partOf(record, "atlasBounds"), isUp).translated(0, isUp ? font.pageHeight : 0);
            const QRectF quad = boundsOf(partOf(record, "planeBounds"), isUp);
            glyph.x = tidied(box.x());
            glyph.y = tidied(box.y());
            glyph.width = tidied(box.width());
            glyph.height = tidied(box.height());
            glyph.xOffset = tidied(quad.x() * made.size);
            glyph.yOffset = tidied(font.base + quad.y() * made.size);
            // Bounds run through the middles of a box's outer pixels.
            made.rim = glyph.x != std::floor(glyph.x) ? 0.5F : made.rim;
        }
        font.glyphs.push_back(glyph);
        own.insert(glyph.code);
    }
    for (const Json& record : listOf(variant, "kerning")) {
        const auto code = [&](const char* key) {
            return static_cast<char32_t>(static_cast<int>(numberOf(record, key, -1)));
        };
        const Kerning pair{code("unicode1"), code("unicode2"),
                           tidied(numberOf(record, "advance") * made.size)};
        if (pair.amount != 0 && own.contains(pair.first) && own.contains(pair.second)) {
            font.kernings.push_back(pair);
        }
    }
    taken.merge(own);
    return repeated;
}

} // namespace

bool isAtlasGenJson(std::string_view text) {
    const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
    return trim(text).starts_with('{') &&
           (has("\"planeBounds\"") || (has("\"atlas\"") && (has("\"yOrigin\"") || has("\"emSize\""))));
}

Descriptor readAtlasGen(std::string_view text, const QString& path) {
    if (!trim(text).ends_with('}') || std::ranges::count(text, '{') > std::ranges::count(text, '}')) {
        throw Refusal("", "the file ends before the font does");
    }
    const Json json = parseJson(text);
    const Json& atlas = partOf(json, "atlas");
    const QSize size(static_cast<int>(numberOf(atlas, "width")), static_cast<int>(numberOf(atlas, "height")));
    if (size.isEmpty() || std::max(size.width(), size.height()) > kMaxPictureSide ||
        tidied(numberOf(atlas, "size")) <= 0) {
        throw Refusal("atlas", "needs a size, and a width and height from 1 to the limit of 16,384 pixels");
    }
    const std::span<const Json> variants =
        listOf(json, "variants").empty() ? std::span(&json, 1) : listOf(json, "variants");
    const Json& metrics = partOf(variants.front(), "metrics");
    Descriptor made{.format = "msdf-atlas-gen JSON",
                    .face = variants.front().textOf("name"),
                    .size = tidied(numberOf(atlas, "size"))};
    made.face = made.face.empty() ? QFileInfo(path).completeBaseName().toStdString() : made.face;
    made.font = {.lineHeight = std::max(tidied(numberOf(metrics, "lineHeight", 1.2) * made.size), 1.0F),
                 .base = tidied(std::abs(numberOf(metrics, "ascender", 1)) * made.size),
                 .pageWidth = size.width(),
                 .pageHeight = size.height(),
                 .pages = {pictureFor(path, size)}};
    if (const std::string type = lowercase(atlas.textOf("type"));
        type.ends_with("mask") || (type.empty() && atlas.find("distanceRange") == nullptr)) {
        made.plainInk = true;
    } else {
        made.distanceField = type.empty() ? "msdf" : type; // The median of three equal channels does no harm.
        made.distanceRange = tidied(numberOf(atlas, "distanceRange", 2));
        made.distanceMiddle = tidied(numberOf(atlas, "distanceRangeMiddle"));
    }
    std::set<char32_t> taken;
    std::size_t repeated = 0;
    for (const Json& variant : variants) {
        requireFontSize(taken.size() + listOf(variant, "glyphs").size(),
                        made.font.kernings.size() + listOf(variant, "kerning").size());
        repeated += addVariant(variant, atlas.textOf("yOrigin") != "top", taken, made);
    }
    if (made.font.glyphs.empty()) {
        throw Refusal("glyphs", "none has a \"unicode\"; make the atlas from characters (-charset), and not "
                                "from glyph numbers (-glyphset, -allglyphs)");
    }
    if (repeated > 0) {
        made.remarks.push_back("later variants repeat " + std::to_string(repeated) +
                               " characters; the first variant's are used");
    }
    sortRecords(made.font);
    return made;
}

} // namespace feelsmith
