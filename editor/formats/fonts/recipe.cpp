#include "feelsmith/formats/fonts/recipe.h"

#include "feelsmith/files/files.h"

#include <QDir>

namespace feelsmith {
namespace {

/// Calls `visit` with each setting's key and member. Keys of files end in `file`.
void forEachSetting(auto& recipe, const auto& visit) {
    visit("typefacefile", recipe.typeface);
    visit("fallbackfile", recipe.fallback);
    visit("fillfile", recipe.fill);
    visit("size", recipe.size);
    visit("top", recipe.top);
    visit("bottom", recipe.bottom);
    visit("outline", recipe.outline);
    visit("outlinecolour", recipe.outlineColour);
    visit("shadowx", recipe.shadow.rx());
    visit("shadowy", recipe.shadow.ry());
    visit("shadowcolour", recipe.shadowColour);
    visit("softness", recipe.softness);
    visit("padding", recipe.padding);
    visit("spacing", recipe.spacing);
    visit("smooth", recipe.smooth);
    visit("capitals", recipe.capitals);
    visit("evendigits", recipe.evenDigits);
}

std::string iconKey(char32_t code) {
    return "icon" + std::to_string(std::uint32_t{code}) + "file";
}

std::string nameFrom(const QString& font, const QString& file) {
    const QString absolute = file.isEmpty() ? file : QFileInfo(file).absoluteFilePath();
    return (font.isEmpty() || file.isEmpty() ? absolute : QDir(folderOf(font)).relativeFilePath(absolute))
        .toStdString();
}

QString fileOf(const Atlas& atlas, const std::string& key) {
    const auto found = atlas.descriptor.recipe.find(key);
    return found == atlas.descriptor.recipe.end() || found->second.empty()
               ? QString()
               : absoluteIn(folderOf(atlas.path), found->second);
}

} // namespace

void remember(Atlas& atlas, const AtlasRecipe& recipe) {
    AtlasRecipe copy = recipe;
    forEachSetting(copy, [&]<class T>(const char* key, const T& value) {
        std::string& text = atlas.descriptor.recipe[key];
        if constexpr (std::is_same_v<T, QString>) {
            text = nameFrom(atlas.path, value);
        } else if constexpr (std::is_same_v<T, QColor>) {
            text = value.name(QColor::HexArgb).mid(1).toStdString();
        } else {
            text = QString::number(static_cast<double>(value)).toStdString();
        }
    });
    std::erase_if(atlas.descriptor.recipe, [](const auto& setting) { return setting.second.empty(); });
}

std::optional<AtlasRecipe> recipeOf(const Atlas& atlas) {
    AtlasRecipe recipe{.characters = {}};
    forEachSetting(recipe, [&]<class T>(const char* key, T& value) {
        const auto found = atlas.descriptor.recipe.find(key);
        if (found == atlas.descriptor.recipe.end()) {
            return;
        }
        const QString text = QString::fromStdString(found->second);
        if constexpr (std::is_same_v<T, QString>) {
            value = fileOf(atlas, key);
        } else if constexpr (std::is_same_v<T, QColor>) {
            value = QColor::fromRgba(text.toUInt(nullptr, 16));
        } else if (std::abs(text.toDouble()) < 1e6) {
            value = static_cast<T>(text.toDouble());
        }
    });
    if (recipe.typeface.isEmpty()) {
        return {};
    }
    for (const Glyph& glyph : atlas.descriptor.font.glyphs) {
        if (!atlas.descriptor.recipe.contains(iconKey(glyph.code))) {
            recipe.characters += QString::fromStdString(characterOf(glyph.code));
        }
    }
    return recipe;
}

void rememberIcon(Atlas& atlas, char32_t code, const QString& picture) {
    if (picture.isEmpty()) {
        atlas.descriptor.recipe.erase(iconKey(code));
    } else {
        atlas.descriptor.recipe[iconKey(code)] = nameFrom(atlas.path, picture);
    }
}

QString iconOf(const Atlas& atlas, char32_t code) {
    return fileOf(atlas, iconKey(code));
}

void recodeIcon(Descriptor& descriptor, char32_t from, char32_t to) {
    auto icon = descriptor.recipe.extract(iconKey(from));
    descriptor.recipe.erase(iconKey(to));
    if (icon) {
        descriptor.recipe[iconKey(to)] = icon.mapped();
    }
}

void moveAtlas(Atlas& atlas, const QString& path) {
    const QString absolute = path.isEmpty() ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    for (auto& [key, value] : atlas.descriptor.recipe) {
        if (key.ends_with("file")) {
            value = nameFrom(absolute, fileOf(atlas, key));
        }
    }
    atlas.path = absolute;
}

} // namespace feelsmith
