#include "feelsmith/formats/fonts/textmeshpro.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/unity_font.h"
#include "feelsmith/formats/fonts/unity_texture.h"
#include "feelsmith/formats/picture.h"

#include <QDir>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace feelsmith {
namespace {

constexpr int kFieldModes = 0x20 | 0x40; // The bits of a render mode that mean SDF and SDFAA.
const char* const kCutShort = "the file ends before the font does";

/// The characters that show each glyph of the glyph table.
using Users = std::unordered_map<int, std::vector<char32_t>>;

float metric(const YamlNode& node, float otherwise = 0) {
    return static_cast<float>(std::clamp(node.number().value_or(otherwise), -1e6, 1e6));
}

int whole(const YamlNode& node, int otherwise = 0) {
    return static_cast<int>(std::clamp(node.number().value_or(otherwise), -2e9, 2e9));
}

float scaleOf(const YamlNode& node) {
    return metric(node) > 0 ? std::min(metric(node), 100.0F) : 1;
}

/// Where a glyph's ink goes, in pixels from the pen with Y up, before `scale`.
struct Bearing {
    Vec2 corner;
    Vec2 size;
    float advance = 0;
    float scale = 1;
};

void addGlyph(Glyph glyph, const Bearing& bearing, Descriptor& made) {
    glyph.xAdvance = bearing.advance * bearing.scale;
    // Older assets give a space a box, which is never drawn.
    if (QChar::isSpace(glyph.code) || glyph.width <= 0 || glyph.height <= 0) {
        made.font.glyphs.push_back({.code = glyph.code, .xAdvance = glyph.xAdvance});
        return;
    }
    // A box is its glyph's size rounded to pixels, and shares its middle. One of another size is stretched.
    const auto stretch = [&](float drawn, float stored) {
        return bearing.scale * (drawn <= 0 || std::abs(drawn - stored) <= 2 ? 1 : drawn / stored);
    };
    const Vec2 scale{stretch(bearing.size.x, glyph.width), stretch(bearing.size.y, glyph.height)};
    glyph.xOffset =
        bearing.corner.x * bearing.scale + (bearing.size.x * bearing.scale - glyph.width * scale.x) / 2;
    glyph.yOffset = made.font.base - bearing.corner.y * bearing.scale +
                    (bearing.size.y * bearing.scale - glyph.height * scale.y) / 2;
    if (scale != Vec2{1, 1}) {
        made.twists[glyph.code] = {
            .scale = {std::min(scale.x, Twist::kLargestScale), std::min(scale.y, Twist::kLargestScale)}};
    }
    made.font.glyphs.push_back(glyph);
}

bool isCode(int code) {
    return code > 0 && std::cmp_less_equal(code, std::uint32_t{kLastCode});
}

/// Boxes are measured from the bottom of the atlas.
Users addCharacters(const YamlNode& font, Descriptor& made) {
    std::unordered_map<int, const YamlNode*> glyphs;
    for (const YamlNode& record : font["m_GlyphTable"].children) {
        glyphs.emplace(whole(record["m_Index"]), &record);
    }
    Users users;
    for (const YamlNode& character : font["m_CharacterTable"].children) {
        const auto found = glyphs.find(whole(character["m_GlyphIndex"], -1));
        if (found == glyphs.end() || !isCode(whole(character["m_Unicode"]))) {
            continue;
        }
        const YamlNode& record = *found->second;
        const YamlNode& box = record["m_GlyphRect"];
        const YamlNode& metrics = record["m_Metrics"];
        const Glyph glyph{.code = static_cast<char32_t>(whole(character["m_Unicode"])),
                          .x = metric(box["m_X"]),
                          .y = made.font.pageHeight - metric(box["m_Y"]) - metric(box["m_Height"]),
                          .width = metric(box["m_Width"]),
                          .height = metric(box["m_Height"]),
                          .page = std::clamp(whole(record["m_AtlasIndex"]), 0, kMaxPages)};
        addGlyph(glyph,
                 {{metric(metrics["m_HorizontalBearingX"]), metric(metrics["m_HorizontalBearingY"])},
                  {metric(metrics["m_Width"]), metric(metrics["m_Height"])},
                  metric(metrics["m_HorizontalAdvance"]),
                  scaleOf(record["m_Scale"]) * scaleOf(character["m_Scale"])},
                 made);
        users[found->first].push_back(glyph.code);
    }
    return users;
}

/// Boxes are measured from the top of the atlas.
void addLegacyCharacters(const YamlNode& font, Descriptor& made) {
    for (const YamlNode& record : font["m_glyphInfoList"].children) {
        if (isCode(whole(record["id"]))) {
            const Vec2 size{metric(record["width"]), metric(record["height"])};
            addGlyph({static_cast<char32_t>(whole(record["id"])), metric(record["x"]), metric(record["y"]),
                      size.x, size.y},
                     {{metric(record["xOffset"]), metric(record["yOffset"])},
                      size,
                      metric(record["xAdvance"]),
                      scaleOf(record["scale"])},
                     made);
        }
    }
}

/// Tables list pairs of glyphs that the asset does not hold, and of a repeated pair the first counts.
void addKerning(const YamlNode& font, const Users& users, Font& made) {
    const auto add = [&](char32_t first, char32_t second, float amount) {
        requireFontSize(0, made.kernings.size());
        if (amount != 0 && made.find(first) != nullptr && made.find(second) != nullptr) {
            made.kernings.push_back({first, second, amount});
        }
    };
    for (const YamlNode& record : font["m_FontFeatureTable"]["m_GlyphPairAdjustmentRecords"].children) {
        const YamlNode& first = record["m_FirstAdjustmentRecord"];
        const YamlNode& second = record["m_SecondAdjustmentRecord"];
        const auto lefts = users.find(whole(first["m_GlyphIndex"], -1));
        const auto rights = users.find(whole(second["m_GlyphIndex"], -1));
        const float amount = metric(first["m_GlyphValueRecord"]["m_XAdvance"]) -
                             metric(first["m_GlyphValueRecord"]["m_XPlacement"]) +
                             metric(second["m_GlyphValueRecord"]["m_XPlacement"]);
        if (lefts == users.end() || rights == users.end() || amount == 0) {
            continue;
        }
        for (const char32_t left : lefts->second) {
            for (const char32_t right : rights->second) {
                add(left, right, amount);
            }
        }
    }
    for (const char* table : {"m_KerningTable", "m_kerningInfo"}) {
        for (const YamlNode& record : font[table]["kerningPairs"].children) {
            const float offset = metric(record["xOffset"], metric(record["XadvanceOffset"]));
            add(whole(record["m_FirstGlyph"], whole(record["AscII_Left"])),
                whole(record["m_SecondGlyph"], whole(record["AscII_Right"])),
                offset != 0 ? offset
                            : metric(record["m_FirstGlyphAdjustments"]["xAdvance"]) +
                                  metric(record["m_SecondGlyphAdjustments"]["xPlacement"]));
        }
    }
}

void addPage(const YamlNode& reference, const UnityAsset& asset, Atlas& atlas) {
    std::string& name = atlas.descriptor.font.pages.emplace_back();
    Page& page = atlas.pages.emplace_back();
    const auto take = [&](const UnityAsset& holder) {
        const auto texture = std::ranges::find_if(holder.objects(), [&](const UnityObject& object) {
            return object.classId == UnityAsset::kTextureClass && object.fileId == reference["fileID"].text;
        });
        if (texture == holder.objects().end()) {
            throw Refusal("", "the file ends before the font's texture");
        }
        name = texture->body["m_Name"].text;
        page.image = holder.pictureOf(*texture);
    };
    const std::string& guid = reference["guid"].text;
    if (guid.empty() && reference["fileID"].number().value_or(0) != 0) {
        take(asset);
    } else if (const QString file = findUnityAsset(guid, atlas.path); !file.endsWith(".asset")) {
        name = file.isEmpty() ? "" : QDir(folderOf(atlas.path)).relativeFilePath(file).toStdString();
    } else {
        atlas.sources << file;
        try {
            const std::string bytes = readFile(file);
            take(UnityAsset(bytes, {}));
        } catch (const Refusal& refusal) {
            page.fault =
                quote(QFileInfo(file).fileName().toStdString()) + ": " + refusal.problems().front().message;
        }
    }
}

[[noreturn]] void refuseEmpty(const YamlNode& font, const QString& path) {
    if (whole(font["m_AtlasPopulationMode"]) == 0) {
        throw Refusal("", "is a TextMeshPro font with an empty atlas; in Unity, press Update Atlas Texture");
    }
    const QString typeface = findUnityAsset(font["m_SourceFontFileGUID"].text, path);
    throw Refusal("",
                  "is a dynamic TextMeshPro font with an empty atlas, which Unity fills only as the game "
                  "runs; make an atlas from its typeface" +
                      (typeface.isEmpty() ? "" : ", " + quote(QFileInfo(typeface).fileName().toStdString())) +
                      ", or in Unity make it Static and press Update Atlas Texture");
}

/// The face, the line and the kind of atlas. An upgraded asset has both layouts, and the current one counts.
Descriptor describe(const YamlNode& font, bool isLegacy) {
    const YamlNode& info = font[isLegacy ? "m_fontInfo" : "m_FaceInfo"];
    const auto face = [&](const char* current, const char* legacy) {
        return metric(info[isLegacy ? legacy : current]);
    };
    const auto sheet = [&](const char* current, const char* legacy) {
        return std::clamp(whole(isLegacy ? info[legacy] : font[current]), 0, kMaxPictureSide);
    };
    Descriptor made{
        .format = "TextMeshPro font", .face = font["m_Name"].text, .size = face("m_PointSize", "PointSize")};
    const float ascent = face("m_AscentLine", "Ascender");
    const float line = face("m_LineHeight", "LineHeight");
    made.font = {.lineHeight = std::max(line > 0 ? line : ascent - face("m_DescentLine", "Descender"), 1.0F),
                 .base = ascent - face("m_Baseline", "Baseline"),
                 .pageWidth = sheet("m_AtlasWidth", "AtlasWidth"),
                 .pageHeight = sheet("m_AtlasHeight", "AtlasHeight")};
    const auto padding = static_cast<float>(sheet("m_AtlasPadding", "Padding"));
    made.rim = std::min(padding, 1.0F);
    const int mode = whole(font[isLegacy ? "fontAssetType" : "m_AtlasRenderMode"]);
    if (isLegacy ? mode == 1 : (mode & kFieldModes) != 0) {
        made.distanceField = "sdf";
        made.distanceRange = 2 * (padding + 1); // It reaches one pixel past the padding, on either side.
        made.distanceMiddle = 0;
    } else {
        made.plainInk = mode != 0;
    }
    return made;
}

} // namespace

bool isTextMeshPro(std::string_view bytes) {
    return std::ranges::any_of(std::array{"m_CharacterTable:", "m_glyphInfoList:"},
                               [&](const char* key) { return bytes.find(key) != std::string_view::npos; });
}

Atlas readTextMeshPro(std::string_view bytes, const QString& path, const Progress& progress) {
    const UnityAsset asset(bytes, progress);
    const auto found = std::ranges::find_if(asset.objects(), [](const UnityObject& object) {
        return object.body.find("m_FaceInfo") != nullptr || object.body.find("m_fontInfo") != nullptr;
    });
    if (found == asset.objects().end() || found->body.find("m_SpriteCharacterTable") != nullptr) {
        throw Refusal("", "holds no TextMeshPro font or Unity custom font, or ends before its font starts");
    }
    const YamlNode& font = found->body;
    const bool isLegacy = font.find("m_FaceInfo") == nullptr || (font["m_CharacterTable"].children.empty() &&
                                                                 !font["m_glyphInfoList"].children.empty());
    if (font.find(isLegacy ? "m_glyphInfoList" : "m_AtlasTextures") == nullptr) {
        throw Refusal("", kCutShort);
    }
    requireFontSize(font[isLegacy ? "m_glyphInfoList" : "m_CharacterTable"].children.size(), 0);
    Atlas atlas{path, describe(font, isLegacy), {}, {path}};
    Descriptor& made = atlas.descriptor;
    if (made.font.pageHeight == 0 && !isLegacy) {
        throw Refusal("", kCutShort);
    }
    const Users users = isLegacy ? (addLegacyCharacters(font, made), Users()) : addCharacters(font, made);
    made.font.sort();
    addKerning(font, users, made.font);
    made.font.sort();
    dropOverridden(made.font);
    if (std::ranges::none_of(made.font.glyphs, [](const Glyph& glyph) { return glyph.width > 0; })) {
        refuseEmpty(font, path);
    }

    // The list of textures grows in steps, and so may end in empty places.
    const std::span<const YamlNode> textures =
        isLegacy ? std::span(&font["atlas"], 1) : std::span(font["m_AtlasTextures"].children);
    const std::size_t used = std::ranges::max(made.font.glyphs, {}, &Glyph::page).page + 1;
    if (used > kMaxPages) {
        throw Refusal("", "has more atlases than the limit of 256");
    }
    std::map<std::string, std::size_t> pageOf;
    for (std::size_t index = 0; index < std::min(used, std::max<std::size_t>(textures.size(), 1)); ++index) {
        const YamlNode& reference = textures.empty() ? font["atlas"] : textures[index];
        if (const auto [first, isNew] =
                pageOf.emplace(reference["guid"].text + reference["fileID"].text, index);
            isNew) {
            addPage(reference, asset, atlas);
        } else {
            atlas.pages.push_back(atlas.pages[first->second]);
            made.font.pages.push_back(made.font.pages[first->second]);
        }
    }
    if (const YamlNode& first = textures.empty() ? font["atlas"] : textures.front();
        atlas.pages.front().image.isNull() && first.find("guid") == nullptr && whole(first["fileID"]) != 0) {
        refuseEmpty(font, path);
    }
    // Unity always writes settings after the tables.
    if (const std::string& last = font.children.back().key;
        &*found == &asset.objects().back() && font.find("m_ObjectHideFlags") != nullptr &&
        (last == "m_glyphInfoList" || last == "m_kerningInfo" || last == "m_FontFeatureTable")) {
        made.remarks.emplace_back(kCutShort);
    }
    if (whole(font["m_AtlasPopulationMode"]) != 0) {
        made.format = "Dynamic TextMeshPro font";
    }
    return atlas;
}

} // namespace feelsmith
