#include "feelsmith/review/origin_text.h"

#include "feelsmith/files/files.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/review/value_text.h"

#include <algorithm>

namespace feelsmith {

QString modelName(std::string_view path, std::string_view model) {
    const auto names = split(model, ".");
    const auto own = split(path, ".");
    const auto first = std::ranges::mismatch(names, own).in1;
    return first != names.end() ? qtText(*first) : QString();
}

QString originText(const Preset& preset, std::string_view path) {
    Origin origin = originOf(preset, path);
    // A group, or a value that nobody states, is from the nearest source.
    if (origin.path.empty() && comesFromBase(preset, path)) {
        origin = {preset.base().link, std::string(path)};
    } else if (origin.path.empty() && isInherited(preset, path)) {
        origin = {{}, modelsOf(preset, path).front()};
    }
    const QString entry = origin.path.empty() ? QString() : modelName(path, origin.path);
    const QString file = presetName(qtText(origin.file));
    return entry.isEmpty() || file.isEmpty() ? entry + file : entry + " in " + file;
}

} // namespace feelsmith
