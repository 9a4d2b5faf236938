#include "feelsmith/formats/fonts/style_needs.h"

#include "feelsmith/preset/assets.h"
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

std::vector<CharacterNeed> styleNeeds(const Preset& preset, const QString& presetFolder,
                                      const QString& fontFile) {
    const std::shared_ptr<const Tuning> tuning = bake(preset, {});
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
