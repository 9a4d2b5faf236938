#include "feelsmith/schema/json.h"

#include "feelsmith/math/words.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace feelsmith {
namespace {

bool isPlain(const Json& json) {
    return json.as<Json::Array>() == nullptr && json.as<Json::Object>() == nullptr;
}

void appendString(std::string& out, const std::string& text) {
#ifndef FEELSMITH_WEB // There only messages are written.
    if (std::ranges::any_of(text, [](char c) { return c < ' ' || c == '"' || c == '\\'; })) {
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        return;
    }
#endif
    out.append(1, '"').append(text).append(1, '"');
}

constexpr int kOneLine = -1;

void append(std::string& out, const Json& json, int depth, bool inArray);

template <class Items, class AppendItem>
void appendItems(std::string& out, const Items& items, std::string_view brackets, int depth,
                 AppendItem item) {
    const bool broken = depth != kOneLine && !items.empty();
    out += brackets.front();
    for (const auto& each : items) {
        out += &each == items.data() ? "" : (broken ? "," : ", ");
        if (broken) {
            out.append(1, '\n').append(2 * depth + 2, ' ');
        }
        item(each, broken ? depth + 1 : kOneLine);
    }
    if (broken) {
        out.append(1, '\n').append(2 * depth, ' ');
    }
    out += brackets.back();
}

void append(std::string& out, const Json& json, int depth, bool inArray) {
    if (const auto* array = json.as<Json::Array>()) {
        appendItems(out, *array, "[]", std::ranges::all_of(*array, isPlain) ? kOneLine : depth,
                    [&](const Json& item, int inner) { append(out, item, inner, true); });
    } else if (const auto* object = json.as<Json::Object>()) {
        const bool flat = inArray && std::ranges::all_of(*object, isPlain, &Json::Object::value_type::second);
        appendItems(out, *object, "{}", flat ? kOneLine : depth, [&](const auto& member, int inner) {
            appendString(out, member.first);
            out += ": ";
            append(out, member.second, inner, false);
        });
    } else if (const auto* text = json.as<std::string>()) {
        appendString(out, *text);
    } else if (const auto* number = json.as<double>(); number != nullptr && std::isfinite(*number)) {
        out += numberText(*number);
    } else if (const auto* flag = json.as<bool>()) {
        out += *flag ? "true" : "false";
    } else {
        out += "null";
    }
}

} // namespace

const Json* Json::find(std::string_view name) const {
    if (const auto* object = as<Object>()) {
        const auto found = std::ranges::find(*object, name, &Object::value_type::first);
        return found == object->end() ? nullptr : &found->second;
    }
    return nullptr;
}

std::string Json::textOf(std::string_view name) const {
    const Json* found = find(name);
    return found != nullptr && found->as<std::string>() != nullptr ? *found->as<std::string>() : "";
}

void requireJsonDepth(std::size_t open) {
    if (open >= kMaxJsonDepth) {
        throw Refusal("", "the JSON is nested past the limit of " + std::to_string(kMaxJsonDepth) + " deep");
    }
}

std::string writeJson(const Json& json) {
    std::string out;
    append(out, json, 0, false);
    return out += '\n';
}

std::string writeJsonLine(const Json& json) {
    std::string out;
    append(out, json, kOneLine, false);
    return out;
}

} // namespace feelsmith
