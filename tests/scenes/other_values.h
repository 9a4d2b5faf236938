#pragma once

#include "feelsmith/preset/preset.h"
#include "feelsmith/schema/validate.h"

/// A few values to try a parameter with. Some may be refused.
inline std::vector<feelsmith::Value>
otherValues(const feelsmith::Preset& preset, const feelsmith::Field& field, const feelsmith::Value& value) {
    using namespace feelsmith;
    const Range slider = field.quantity.slider;
    std::vector<Value> values;
    switch (field.kind) {
    case Kind::Switch:
        return {!std::get<bool>(value)};
    case Kind::Number:
    case Kind::Integer:
        return {slider.min, slider.max};
    case Kind::Vector:
        return {Numbers(std::get<Numbers>(value).size(), slider.min),
                Numbers(std::get<Numbers>(value).size(), slider.max)};
    case Kind::Colour:
    case Kind::Gradient:
        return {std::string("#123456")};
    case Kind::Text:
        return {std::string("x, idle, run, patrol"), std::string("x"), std::string()};
    case Kind::Asset:
        return {std::string(std::get<std::string>(value).empty() ? "other.png" : "")};
    case Kind::Curve:
        return {BakedCurve(Curve{.ease = "out_bounce"})};
    case Kind::Choice:
        return {field.options.begin(), field.options.end()};
    default:
        for (const std::string& choice : entriesOf(preset.root(), field.options)) {
            values.emplace_back(choice);
        }
        values.resize(std::min<std::size_t>(values.size(), 3));
        values.emplace_back(std::string());
        return values;
    }
}
