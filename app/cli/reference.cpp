#include "commands.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/preset_json.h"
#include "output.h"

namespace feelsmith {
namespace {

std::string defaultOf(const Field& field) {
    if (const auto* curve = std::get_if<BakedCurve>(&field.initial)) {
        return curve->curve().ease.empty() ? std::to_string(curve->curve().keys.size()) + " keys"
                                           : '`' + curve->curve().ease + '`';
    }
    return field.initial == Value(std::string()) ? "none" : '`' + writeJsonLine(toJson(field.initial)) + '`';
}

std::string valuesOf(const Field& field) {
    std::string options;
    for (const std::string& option : field.options) {
        options += (options.empty() ? "`" : ", `") + option + '`';
    }
    const Quantity& quantity = field.quantity;
    switch (field.kind) {
    case Kind::Switch:
        return "switch";
    case Kind::Colour:
        return "colour";
    case Kind::Gradient:
        return "gradient";
    case Kind::Text:
        return "text";
    case Kind::Asset:
        return "file";
    case Kind::Curve:
        return "curve";
    case Kind::Custom:
        return "any";
    case Kind::Choice:
        return options;
    case Kind::Reference:
        return "entry of " + options;
    default:
        return numberText(quantity.limits.min) + " to " + numberText(quantity.limits.max) +
               (quantity.unit == "of 1" || quantity.unit.empty() ? "" : ' ' + quantity.unit);
    }
}

std::string needsOf(const Field& field) {
    std::string text;
    for (const Need& need : field.needs) {
        std::string values;
        for (const std::string& value : need.values) {
            values += (values.empty() ? "`" : " or `") + value + '`';
        }
        text += (need.reversed ? " Not while `" : " Only while `") + need.key + "` is " +
                (values.empty() ? "set" : values) + '.';
    }
    return text;
}

void describe(const Field& field, const std::string& path, std::string& page) {
    if (field.kind != Kind::Collection) {
        page +=
            (path.find('.') == path.rfind('.') ? "\n## `" : "\n### `") + path + "`\n\n" + field.help + '\n';
    }
    if (field.kind == Kind::Record) {
        page += "\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
        for (const Field& child : field.fields) {
            page += child.isGroup() ? ""
                                    : "| `" + child.key + "` | " + defaultOf(child) + " | " +
                                          valuesOf(child) + " | " + child.help + needsOf(child) + " |\n";
        }
    }
    for (const Field& child : field.fields) {
        if (child.isGroup() || field.kind == Kind::Collection) {
            describe(child, joinPath(path, child.key.empty() ? "NAME" : child.key), page);
        }
    }
}

} // namespace

void declareReference(Command& command) {
    command.run = [] {
        std::string page = "# Parameters\n\n`feelsmith-cli reference` writes this page from the "
                           "declarations. `NAME` is any name of yours, "
                           "and `u` is a world unit.\n[Presets](presets.md) describes the file.\n";
        for (const Field& field : presetSchema().fields) {
            describe(field, field.key, page);
        }
        print(page);
        return Exit::Fine;
    };
}

} // namespace feelsmith
