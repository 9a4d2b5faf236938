// What the browser does, or nothing needs to, so that the download stays small. See runtime.ts.
#include "feelsmith/curve/css_easing.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/field.h"
#include "feelsmith/schema/json.h"

#include <array>
#include <cmath>

extern "C" {

/// Not a number unless the whole text spells one.
__attribute__((import_name("parse_number"))) double host_parse_number(const char* text, std::size_t size);
/// Returns the size.
__attribute__((import_name("write_number"))) std::size_t host_write_number(double number, char* text);

/// Starts on a JSON text. Returns 0, or the size of a message for `host_take_text`.
__attribute__((import_name("open_json"))) std::size_t host_open_json(const char* text, std::size_t size);
/// The next token's first character. It sets `number` to a number's value, or to a string's size.
__attribute__((import_name("next_token"))) char host_next_token(double* number);
__attribute__((import_name("take_text"))) void host_take_text(char* text);

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses this name.
/// `std::mutex::lock`. There is one thread, and its failure would bring in the text of every system error.
void __wrap__ZNSt3__25mutex4lockEv(void* /*mutex*/) {}
// NOLINTEND(bugprone-reserved-identifier)
}

namespace feelsmith {
namespace {

std::string hostsText(std::size_t size) {
    std::string text(size, '\0');
    host_take_text(text.data());
    return text;
}

/// False at the end of an array or an object. The browser has found the text valid.
bool readFromHost(Json& json, std::size_t depth) {
    double number = 0;
    const char first = host_next_token(&number);
    if (first == '[') {
        requireJsonDepth(depth);
        auto& items = json.data.emplace<Json::Array>();
        for (Json item; readFromHost(item, depth + 1);) {
            items.push_back(std::move(item));
        }
    } else if (first == '{') {
        requireJsonDepth(depth);
        auto& members = json.data.emplace<Json::Object>();
        while (host_next_token(&number) == '"') {
            readFromHost(members.emplace_back(hostsText(static_cast<std::size_t>(number)), Json()).second,
                         depth + 1);
        }
    } else if (first == '"') {
        json.data.emplace<std::string>(hostsText(static_cast<std::size_t>(number)));
    } else if (first == 't' || first == 'f') {
        json.data.emplace<bool>(first == 't');
    } else if (first == 'n') {
        json.data.emplace<std::monostate>();
    } else {
        json.data.emplace<double>(number);
    }
    return first != ']';
}

} // namespace

Json parseJson(std::string_view text) {
    if (const std::size_t size = host_open_json(text.data(), text.size())) {
        throw Refusal("", "this is not valid JSON: " + hostsText(size));
    }
    Json json;
    readFromHost(json, 0);
    return json;
}

std::optional<double> parseNumber(std::string_view text) {
    const double number = host_parse_number(text.data(), text.size());
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string numberText(double number) {
    std::array<char, 32> text{};
    return {text.data(), host_write_number(number, text.data())};
}

/// A baked file has tables, and no parameter's default is a CSS easing.
std::optional<std::vector<Key>> cssEasingKeys(std::string_view text) {
    if (!text.empty()) {
        throw Refusal("", "the web runtime has no CSS easings");
    }
    return {};
}

Field& Field::when(const char* /*key*/, Unread /*values*/) {
    return *this;
}

Field& Field::unless(const char* /*key*/, Unread /*values*/) {
    return *this;
}

/// Only a message uses it here.
double widen(float number) {
    return number;
}

} // namespace feelsmith
