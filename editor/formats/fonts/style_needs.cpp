#include "feelsmith/formats/fonts/style_needs.h"

#include "feelsmith/formats/fonts/character_sets.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/preset/tuning.h"

#include <QDir>

namespace feelsmith {

CharacterNeed needOf(const TextStyle& style) {
    using enum TextStyle::Number;
    std::string characters = style.prefix + style.suffix;
    if (style.number != None) {
        characters += style.multiplier < 0 ? "-0123456789" : "0123456789";
        characters += style.number == Whole ? "" : (style.decimalMark.empty() ? "." : style.decimalMark);
        characters += style.number == Short ? "KMBT" : "";
        characters +=
            style.number == Whole || style.number == Full ? style.grouping : "abcdefghijklmnopqrstuvwxyz";
    }
    std::erase(characters, '\n');
    return {"texts." + style.name, characters};
}

CharacterNeed shapedNeedOf(TextStyle style) {
    Affixes shaped =
        shapedAffixes(style.prefix, style.suffix, style.number != TextStyle::Number::None, nullptr);
    style.prefix = std::move(shaped.left);
    style.suffix = std::move(shaped.right);
    return needOf(style);
}

QString charactersNeededBy(const Preset& preset) {
    std::string all;
    const std::shared_ptr<const Tuning> tuning = shapeAndBake(preset, {});
    for (const TextStyle& style : tuning->texts) {
        // Any amount may be negative.
        all += needOf(style).characters + (style.number != TextStyle::Number::None ? "-" : "");
    }
    forEachParameter(preset, [&](const std::string&, const Field& field, const Value& value) {
        all += field.kind == Kind::Text && std::string_view(field.key) == "words"
                   ? std::get<std::string>(value)
                   : "";
    });
    return unionOf({}, QString::fromStdString(all));
}

std::vector<CharacterNeed> styleNeeds(const Preset& preset, const QString& presetFolder,
                                      const QString& fontFile) {
    const std::shared_ptr<const Tuning> tuning = shapeAndBake(preset, {});
    std::vector<CharacterNeed> all;
    std::vector<CharacterNeed> users;
    for (const TextStyle& style : tuning->texts) {
        all.push_back(needOf(style));
        if (QFileInfo(QDir(presetFolder), QString::fromStdString(style.font.file)) == QFileInfo(fontFile)) {
            users.push_back(all.back());
        }
    }
    return users.empty() ? all : users;
}

} // namespace feelsmith
