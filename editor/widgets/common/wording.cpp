#include "feelsmith/widgets/common/wording.h"

#include "feelsmith/document/editing/entries.h"
#include "feelsmith/theme/theme.h"

#include <QHash>

namespace feelsmith {
namespace {

/// An icon, and the colour of its family.
std::pair<QString, int> emblemOf(std::string_view path) {
    static const QHash<QString, std::pair<QString, int>> icons{
        {"world", {"globe", 4}},
        {"camera", {"video", 4}},
        {"hero", {"person-standing", 3}},
        {"bounces", {"scaling", 0}},
        {"pop_ins", {"maximize-2", 0}},
        {"presses", {"mouse-pointer-click", 0}},
        {"recoils", {"chevrons-left", 0}},
        {"knockbacks", {"chevrons-right", 0}},
        {"moves", {"move", 0}},
        {"follows", {"locate-fixed", 0}},
        {"scrolls", {"move-horizontal", 0}},
        {"hatches", {"grid-3x3", 0}},
        {"springs", {"activity", 0}},
        {"shakes", {"waves", 5}},
        {"hit_stops", {"timer", 5}},
        {"slow_motions", {"snail", 5}},
        {"flashes", {"sun", 5}},
        {"zooms", {"zoom-in", 5}},
        {"tears", {"scan-line", 5}},
        {"texts", {"type", 1}},
        {"bars", {"battery-medium", 1}},
        {"hud_bars", {"battery-medium", 1}},
        {"hud", {"monitor", 4}},
        {"audio", {"headphones", 6}},
        {"impacts", {"sparkles", 1}},
        {"droplets", {"droplets", 1}},
        {"pickups", {"coins", 1}},
        {"haptics", {"vibrate", 6}},
        {"sounds", {"volume-2", 6}},
        {"music", {"music", 6}},
        {"transitions", {"refresh-cw", 2}},
        {"cues", {"zap", 2}},
        {"guns", {"crosshair", 3}},
        {"targets", {"target", 3}},
        {"enemies", {"skull", 3}},
        {"levels", {"map", 4}},
        {"scenes", {"clapperboard", 4}},
        {"curves", {"spline", 7}},
        {"budgets", {"gauge", 7}},
        {"waivers", {"shield-check", 7}},
    };
    return icons.value(qtText(path.substr(0, path.find('.'))), {"sliders-horizontal", 7});
}

QString hyphenated(std::string_view key) {
    return key.ends_with("_ins") ? qtText(key).replace('_', '-') : qtText(key);
}

} // namespace

QString titleOf(std::string_view key) {
    QStringList words = hyphenated(key).split('_');
    for (QString& word : words) {
        word = QStringList{"x", "y", "z", "hud", "uv"}.contains(word) ? word.toUpper() : word;
    }
    const QString title = words.join(' ');
    return title.left(1).toUpper() + title.mid(1);
}

QString singularOf(std::string_view collection) {
    QString name = hyphenated(nameOf(collection)).replace('_', ' ');
    if (name == "schedule" || name == "custom") {
        return name == "custom" ? "custom value" : "beat";
    }
    if (name.endsWith("ies")) {
        return name.chopped(3) + 'y';
    }
    if (name.endsWith("sses") || name.endsWith("shes") || name.endsWith("ches")) {
        return name.chopped(2);
    }
    return name.endsWith('s') ? name.chopped(1) : name;
}

QString captionOf(std::string_view path) {
    return isEntry(path) ? qtText(nameOf(path)) : titleOf(nameOf(path));
}

QIcon iconOf(std::string_view path) {
    return theme::icon(emblemOf(path).first, colourOf(path));
}

QColor colourOf(std::string_view path) {
    return theme::series(emblemOf(path).second);
}

} // namespace feelsmith
