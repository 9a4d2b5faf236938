#include "feelsmith/widgets/common/wording.h"

#include "feelsmith/document/editing/entries.h"
#include "feelsmith/preset/preset.h"
#include "feelsmith/theme/theme.h"

#include <QHash>

namespace feelsmith {
namespace {

/// That of the collection or record which a path lies in.
const Emblem& emblemOf(std::string_view path) {
    static const Emblem plain{"", "sliders-horizontal"};
    const Field* top = presetSchema().child(path.substr(0, path.find('.')));
    return top != nullptr && !top->emblem.icon.empty() ? top->emblem : plain;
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
    if (const std::string& title = fieldAt(collection).emblem.title; !title.empty()) {
        return qtText(title);
    }
    const QString name = hyphenated(nameOf(collection)).replace('_', ' ');
    if (name.endsWith("ies")) {
        return name.chopped(3) + 'y';
    }
    return name.endsWith('s') ? name.chopped(1) : name;
}

QString captionOf(std::string_view path) {
    return isEntry(path) ? qtText(nameOf(path)) : titleOf(nameOf(path));
}

QIcon iconOf(std::string_view path) {
    return theme::icon(qtText(emblemOf(path).icon), colourOf(path));
}

QColor colourOf(std::string_view path) {
    return theme::series(static_cast<int>(emblemOf(path).family));
}

} // namespace feelsmith
