#include "feelsmith/formats/fonts/unity_font.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/math/words.h"

#include <QDirIterator>
#include <QImageReader>

#include <algorithm>

namespace feelsmith {
namespace {

constexpr int kMaterialClass = 21;
constexpr int kFontClass = 128;
constexpr int kMostFilesSearched = 200'000;

std::vector<UnityObject> fontsAndMaterials(std::string_view bytes) {
    std::vector<UnityObject> objects;
    forEachUnityObject(
        bytes, [](std::string_view text) { return text.starts_with("128 ") || text.starts_with("21 "); },
        [&](UnityObject object) { objects.push_back(std::move(object)); });
    return objects;
}

/// Collects the ids of `_MainTex`, `_MainTex2` …, which three versions of Unity nest in three ways.
void findTextures(const YamlNode& node, std::map<int, std::string>& guids) {
    const YamlNode& first = node["first"];
    const std::string& name = first.find("name") != nullptr ? first["name"].text : node.key;
    if (name.starts_with("_MainTex")) {
        const YamlNode& slot = node.find("second") != nullptr ? node["second"] : node;
        const double number =
            parseNumber(std::string_view(name).substr(8)).value_or(name.size() == 8 ? 1 : 0);
        if (const std::string& guid = slot["m_Texture"]["guid"].text;
            !guid.empty() && number >= 1 && number <= kMaxPages) {
            guids.emplace(static_cast<int>(number) - 1, guid);
        }
    }
    for (const YamlNode& child : node.children) {
        findTextures(child, guids);
    }
}

std::vector<std::string> findPages(const YamlNode& font, std::vector<UnityObject> objects,
                                   const QString& path, QStringList& sources) {
    const YamlNode& material = font["m_DefaultMaterial"];
    if (const QString file = findUnityAsset(material["guid"].text, path); QFileInfo(file).isFile()) {
        sources.append(file);
        const std::string bytes = readFile(file);
        objects = bytes.starts_with('\0') ? std::vector<UnityObject>() : fontsAndMaterials(bytes);
    }
    std::map<int, std::string> guids;
    for (const UnityObject& object : objects) {
        if (object.classId == kMaterialClass && object.fileId == material["fileID"].text) {
            findTextures(object.body, guids);
        }
    }
    guids.emplace(0, font["m_Texture"]["guid"].text);
    std::vector<std::string> pages(guids.rbegin()->first + 1);
    for (const auto& [page, guid] : guids) {
        if (const QString file = findUnityAsset(guid, path); !file.isEmpty()) {
            pages[page] = QDir(folderOf(path)).relativeFilePath(file).toStdString();
        }
    }
    return pages;
}

float metric(const YamlNode& node, float otherwise = 0) {
    return static_cast<float>(std::clamp(node.number().value_or(otherwise), -1e6, 1e6));
}

QRectF rectangle(const YamlNode& node) {
    return {metric(node["x"]), metric(node["y"]), metric(node["width"]), metric(node["height"])};
}

/// Fractions of a texture are stored with few digits, so they come back a little off the whole pixel.
float pixels(double fraction, int size) {
    const double exact = fraction * size;
    return static_cast<float>(std::abs(exact - std::round(exact)) < 0.01 ? std::round(exact) : exact);
}

QSize textureSize(const Descriptor& made, const QString& path) {
    const QDir folder(folderOf(path));
    for (const QString& name :
         {QString::fromStdString(made.font.pages.front()), QFileInfo(path).completeBaseName() + ".png"}) {
        if (const QString file = folder.filePath(name); QFileInfo(file).isFile()) {
            try {
                const QSize size = QImageReader(file).size();
                return size.isValid() ? size : loadPicture(file).size();
            } catch (const Refusal&) { // Reported when the page itself is loaded.
                break;
            }
        }
    }
    return {};
}

/// With no texture to measure, take quads to be as large as their boxes, as nearly all are.
QSize impliedSize(const YamlNode& records) {
    for (const YamlNode& record : records.children) {
        const QRectF uv = rectangle(record["uv"]).normalized();
        const QRectF quad = rectangle(record["vert"]).normalized();
        if (uv.width() > 1e-4 && uv.height() > 1e-4 && metric(record["flipped"]) == 0) {
            return QSizeF(quad.width() / uv.width(), quad.height() / uv.height())
                .boundedTo({kMaxPictureSide, kMaxPictureSide})
                .toSize();
        }
    }
    return {256, 256};
}

void addGlyph(const YamlNode& record, const YamlNode& font, Descriptor& made) {
    const double code = record["index"].number().value_or(-1) + metric(font["m_AsciiStartOffset"]);
    if (code < 0 || code > kLastCode || record.find("vert") == nullptr) {
        made.remarks.push_back("line " + std::to_string(record.line) +
                               ": a character needs an index, uv and vert");
        return;
    }
    const QRectF uv = rectangle(record["uv"]);
    const QRectF quad = rectangle(record["vert"]);
    const QRectF box = uv.normalized();
    Glyph glyph{.code = static_cast<char32_t>(code)};
    glyph.page = std::clamp(static_cast<int>(box.left()), 0, static_cast<int>(made.font.pages.size()) - 1);
    glyph.x = pixels(box.left() - glyph.page, made.font.pageWidth);
    glyph.y = pixels(1 - box.bottom(), made.font.pageHeight);
    glyph.width = pixels(box.width(), made.font.pageWidth);
    glyph.height = pixels(box.height(), made.font.pageHeight);
    glyph.xOffset = quad.normalized().left();
    glyph.yOffset = -quad.normalized().bottom(); // From Unity's origin, until the line's top is known.
    glyph.xAdvance = metric(record.find("advance") != nullptr ? record["advance"] : record["width"]);
    made.font.glyphs.push_back(glyph);

    if (glyph.width > 0 && glyph.height > 0) {
        // A transposition swaps the top left and bottom right corners, so it also mirrors both ways.
        const bool flipped = metric(record["flipped"]) != 0;
        const auto scale = [](double drawn, float stored) {
            return std::abs(std::abs(drawn) - stored) <= 1
                       ? 1
                       : static_cast<float>(std::min<double>(std::abs(drawn) / stored, Twist::kLargestScale));
        };
        const Twist twist{flipped,
                          ((uv.width() < 0) != (quad.width() < 0)) != flipped,
                          ((uv.height() < 0) != (quad.height() > 0)) != flipped,
                          {scale(quad.width(), flipped ? glyph.height : glyph.width),
                           scale(quad.height(), flipped ? glyph.width : glyph.height)}};
        if (twist != Twist()) {
            made.twists[glyph.code] = twist;
        }
    }
}

void setLine(const YamlNode& font, Descriptor& made) {
    float top = 0;
    float bottom = 0;
    for (const YamlNode& record : font["m_CharacterRects"].children) {
        const QRectF quad = rectangle(record["vert"]).normalized();
        top = std::max<float>(top, quad.bottom());
        bottom = std::max<float>(bottom, -quad.top());
    }
    const float ascent = metric(font["m_Ascent"]);
    const float lineTop = ascent > 0 ? ascent : top;
    for (Glyph& glyph : made.font.glyphs) {
        glyph.yOffset += lineTop;
    }
    const float spacing = metric(font["m_LineSpacing"]); // Often left at its default of 0.1.
    made.font.lineHeight = spacing > 1 ? spacing : std::max(lineTop + bottom, 1.0F);
    const Glyph* one = made.font.find('1');
    made.font.base = ascent > 0 ? ascent : one != nullptr ? one->yOffset + one->height : made.font.lineHeight;
}

} // namespace

QString findUnityAsset(const std::string& guid, const QString& fontPath) {
    const QString folder = folderOf(fontPath);
    const qsizetype assets = (folder + "/").indexOf("/Assets/");
    const QStringList kinds{"*.mat.meta",  "*.png.meta",   "*.tga.meta", "*.jpg.meta",
                            "*.jpeg.meta", "*.psd.meta",   "*.bmp.meta", "*.tif.meta",
                            "*.tiff.meta", "*.asset.meta", "*.ttf.meta", "*.otf.meta"};
    const QString wider = assets >= 0 ? folder.left(assets) + "/Assets" : folder;
    for (const auto& [root, depth] :
         {std::pair(folder, QDirIterator::NoIteratorFlags), std::pair(wider, QDirIterator::Subdirectories)}) {
        QDirIterator metas(root, kinds, QDir::Files, depth);
        for (int seen = 0; !guid.empty() && seen < kMostFilesSearched && metas.hasNext(); ++seen) {
            QFile meta(metas.next());
            if (meta.open(QIODevice::ReadOnly) && meta.read(256).contains(guid.c_str())) {
                return meta.fileName().chopped(5);
            }
        }
    }
    return {};
}

Descriptor readUnityFont(std::string_view bytes, const QString& path, QStringList& sources) {
    const std::vector<UnityObject> objects = fontsAndMaterials(bytes);
    const auto found = std::ranges::find(objects, kFontClass, &UnityObject::classId);
    if (found == objects.end() || found->body["m_CharacterRects"].children.empty()) {
        throw Refusal("", "holds no Unity custom font with character rectangles; open a .fontsettings file");
    }
    const YamlNode& font = found->body;
    Descriptor made{.format = "Unity font", .face = font["m_Name"].text, .size = metric(font["m_FontSize"])};
    made.font.pages = findPages(font, objects, path, sources);
    for (const YamlNode& record : font["m_CharacterRects"].children) { // Page n is stored as uv.x + n.
        const double page = std::min<double>(rectangle(record["uv"]).normalized().left(), kMaxPages - 1);
        if (page >= static_cast<double>(made.font.pages.size()) && rectangle(record["uv"]).width() != 0) {
            made.font.pages.resize(static_cast<std::size_t>(page) + 1);
        }
    }
    QSize size = textureSize(made, path);
    size = size.isEmpty() ? impliedSize(font["m_CharacterRects"]) : size;
    made.font.pageWidth = size.width();
    made.font.pageHeight = size.height();
    for (const YamlNode& record : font["m_CharacterRects"].children) {
        addGlyph(record, font, made);
    }
    for (const YamlNode& record : font["m_KerningValues"].children) {
        const YamlNode& pair = record["first"];
        const auto code = [](std::string_view text) {
            return static_cast<char32_t>(std::clamp(parseNumber(text).value_or(0), 0.0, 2e6));
        };
        if (pair.children.size() == 2) {
            made.font.kernings.push_back(
                {code(pair["first"].text), code(pair["second"].text), metric(record["second"])});
        } else if (pair.children.size() == 1) {
            made.font.kernings.push_back(
                {code(pair.children[0].key), code(pair.children[0].text), metric(record["second"])});
        }
    }
    if (font.find("m_PixelScale") == nullptr) {
        made.remarks.emplace_back("the file ends before the font does");
    }
    sortRecords(made.font);
    setLine(font, made);
    return made;
}

} // namespace feelsmith
