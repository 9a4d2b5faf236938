#pragma once

#include <QByteArray>
#include <QImage>
#include <QString>

#include <algorithm>
#include <cmath>
#include <vector>

namespace fixtures {

/// A TextMeshPro font asset, as Unity lays it out.
struct TextMeshPro {
    struct Character {
        int code = 0;
        QRect box; ///< From the top left.
        int page = 0;
        double scale = 1;
    };
    struct Pair {
        int first = 0;
        int second = 0;
        double amount = 0;
    };

    std::vector<Character> characters; ///< Each stands on the baseline, 1 px after the pen.
    std::vector<QImage> pages;
    std::vector<Pair> pairs;
    bool isLegacy = false;
    bool isField = false;
    bool isDynamic = false;
    int padding = 0;
    int textureFormat = 1;
    QString guid; ///< Of a separate atlas.

    QByteArray texture(std::size_t page) const {
        const QImage& image = pages[page];
        QByteArray bytes;
        for (int y = image.height() - 1; y >= 0; --y) {
            for (int x = 0; x < image.width(); ++x) {
                const QRgb pixel = image.pixel(x, y);
                for (const char channel : std::string_view(textureFormat == 4    ? "rgba"
                                                           : textureFormat == 5  ? "argb"
                                                           : textureFormat == 14 ? "bgra"
                                                                                 : "a")) {
                    bytes += static_cast<char>(pixel >> (8 * std::string_view("bgra").find(channel)));
                }
            }
        }
        return QString("--- !u!28 &%1\nTexture2D:\n  m_Name: Atlas %5\n  m_Width: %2\n  m_Height: %3\n"
                       "  m_TextureFormat: %4\n  _typelessdata: ")
                   .arg(2'800'000 + page)
                   .arg(image.width())
                   .arg(image.height())
                   .arg(textureFormat)
                   .arg(page)
                   .toUtf8() +
               bytes.toHex() + "\n  m_StreamData:\n    path: \n";
    }

    std::string text() const {
        QByteArray all = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n"
                         "  m_ObjectHideFlags: 0\n  m_Name: Two\n" +
                         (isLegacy ? legacyFields() : currentFields()).toUtf8() + "  tabSize: 10\n";
        for (std::size_t page = 0; page < pages.size() && guid.isEmpty(); ++page) {
            all += texture(page);
        }
        return all.toStdString();
    }

private:
    QString reference(std::size_t page) const {
        return QString("{fileID: %1%2}")
            .arg(2'800'000 + page)
            .arg(guid.isEmpty() ? "" : ", guid: " + guid + ", type: 3");
    }

    QString legacyFields() const {
        QString text =
            QString(
                "  fontAssetType: %1\n  m_fontInfo:\n    PointSize: 16\n    LineHeight: 20\n    Ascender: "
                "16\n"
                "    Padding: %2\n    AtlasWidth: %3\n    AtlasHeight: %4\n  atlas: %5\n  m_glyphInfoList:\n")
                .arg(isField ? 1 : 2)
                .arg(padding)
                .arg(pages[0].width())
                .arg(pages[0].height())
                .arg(reference(0));
        for (const auto& [code, box, page, scale] : characters) {
            text += QString::asprintf(
                "  - {id: %d, x: %d, y: %d, width: %d, height: %d, xOffset: 1, yOffset: %d, "
                "xAdvance: %d, scale: %g}\n",
                code, box.x(), box.y(), box.width(), box.height(), box.height(), box.width() + 2, scale);
        }
        text += "  m_kerningInfo:\n    kerningPairs:\n";
        for (const auto& [first, second, amount] : pairs) {
            text += QString::asprintf("    - {AscII_Left: %d, AscII_Right: %d, XadvanceOffset: %g}\n", first,
                                      second, amount);
        }
        return text;
    }

    /// A glyph's index is its code and 100.
    QString currentFields() const {
        QString glyphs = "  m_GlyphTable:\n";
        QString codes = "  m_CharacterTable:\n";
        QString used = "  m_UsedGlyphRects:\n";
        for (const auto& [code, box, page, scale] : characters) {
            const int y = pages[0].height() - box.y() - box.height();
            glyphs += QString::asprintf("  - m_Index: %d\n    m_Metrics:\n      m_Width: %d\n      m_Height: "
                                        "%d\n      m_HorizontalBearingX: 1\n"
                                        "      m_HorizontalBearingY: %d\n      m_HorizontalAdvance: %d\n    "
                                        "m_GlyphRect:\n      m_X: %d\n"
                                        "      m_Y: %d\n      m_Width: %d\n      m_Height: %d\n    m_Scale: "
                                        "%g\n    m_AtlasIndex: %d\n",
                                        code + 100, box.width(), box.height(), box.height(), box.width() + 2,
                                        box.x(), y, box.width(), box.height(), scale, page);
            codes += QString::asprintf(
                "  - m_ElementType: 1\n    m_Unicode: %d\n    m_GlyphIndex: %d\n    m_Scale: 1\n", code,
                code + 100);
            used += QString::asprintf("  - m_X: %d\n    m_Y: %d\n    m_Width: %d\n    m_Height: %d\n",
                                      box.x(), y, box.width(), box.height());
        }
        QString text =
            QString("  m_AtlasPopulationMode: %1\n  m_FaceInfo:\n    m_PointSize: 16\n    m_LineHeight: 20\n"
                    "    m_AscentLine: 16\n")
                .arg(isDynamic ? 1 : 0) +
            glyphs + codes + "  m_AtlasTextures:\n";
        for (std::size_t page = 0; page < pages.size(); ++page) {
            text += "  - " + reference(page) + "\n";
        }
        text +=
            "  - {fileID: 0}\n" + used +
            QString("  m_AtlasWidth: %1\n  m_AtlasHeight: %2\n  m_AtlasPadding: %3\n  m_AtlasRenderMode: %4\n"
                    "  m_glyphInfoList: []\n  m_FontFeatureTable:\n    m_GlyphPairAdjustmentRecords:\n")
                .arg(pages[0].width())
                .arg(pages[0].height())
                .arg(padding)
                .arg(isField ? 4165 : 4122);
        for (const auto& [first, second, amount] : pairs) {
            for (const bool isFirst : {true, false}) {
                text += QString::asprintf(
                    "    %sAdjustmentRecord:\n        m_GlyphIndex: %d\n        m_GlyphValueRecord:\n"
                    "          m_XPlacement: 0\n          m_YPlacement: 0\n"
                    "          m_XAdvance: %g\n          m_YAdvance: 0\n",
                    isFirst ? "- m_First" : "  m_Second", (isFirst ? first : second) + 100,
                    isFirst ? amount : 0);
            }
        }
        return text;
    }
};

/// Discs as distance fields, a hundred to a row of a page of 4,096 × 4,096.
inline TextMeshPro largeTextMeshPro(int glyphs) {
    TextMeshPro font{.pages = {QImage(4096, 4096, QImage::Format_ARGB32)}, .isField = true, .padding = 4};
    for (int y = 0; y < 4096; ++y) {
        for (int x = 0; x < 4096; ++x) {
            const double inside = 15 - std::hypot(x % 40 - 19.5, y % 40 - 19.5);
            font.pages[0].setPixel(x, y, qRgba(0, 0, 0, std::clamp(qRound(127.5 + inside * 25.5), 0, 255)));
        }
    }
    for (int index = 0; index < glyphs; ++index) {
        font.characters.push_back(
            {0x4E00 + index, QRect(index % 100 * 40 + 5, index / 100 * 40 + 5, 30, 30)});
        font.pairs.push_back({0x4E00 + index, 0x4E00 + index / 2, -1});
    }
    return font;
}

} // namespace fixtures
