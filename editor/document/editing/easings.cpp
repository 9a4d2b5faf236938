#include "feelsmith/document/editing/easings.h"

#include "feelsmith/curve/css_easing.h"
#include "feelsmith/curve/penner.h"
#include "feelsmith/document/editing/keys.h"

#include <QRegularExpression>

namespace feelsmith {

std::vector<std::string> easingLibrary() {
    std::vector<std::string> names;
    for (const PennerEasing& easing : pennerEasings()) {
        names.emplace_back(easing.name);
    }
    names.insert(names.end(), {"ease", "ease-in", "ease-out", "ease-in-out", "steps(4)", "steps(8)"});
    return names;
}

std::string easingIn(const QString& text) {
    static const QRegularExpression separators("[^a-z]|^ease");
    static const QRegularExpression css(
        R"((?:cubic-bezier|steps|linear)\s*\([^)]*\)|(?<![\w-])(?:ease[a-z-]*|step-start|step-end|linear)\b)");
    const QString lower = text.simplified().toLower();
    if (std::string found = css.match(lower).captured().toStdString(); cssEasingKeys(found)) {
        return found;
    }
    const QString letters = QString(lower).remove(separators);
    for (const PennerEasing& easing : pennerEasings()) {
        if (!lower.contains('(') && letters == QString::fromStdString(std::string(easing.name)).remove('_')) {
            return std::string(easing.name);
        }
    }
    return {};
}

Curve withEasing(const Curve& curve, const std::string& easing) {
    const Shape shape(curve);
    const CurvePoint from{shape.start(), shape.at(shape.start())};
    const CurvePoint size{shape.end() - from.t, shape.at(shape.end()) - from.v};
    Curve eased{.ease = easing, .pre = curve.pre, .post = curve.post};
    const bool unit = from.t == 0 && from.v == 0 && size.t == 1 && size.v == 1;
    if (!unit && curve.ease.empty() && size.t > 0 && size.v != 0) {
        KeyList list{editableKeys(eased)};
        list.selectAll();
        list.scale({}, size);
        list.move(from);
        eased.keys = list.keys;
        eased.ease.clear();
    }
    return eased;
}

} // namespace feelsmith
