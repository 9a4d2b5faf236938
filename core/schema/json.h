#pragma once

#include "feelsmith/schema/problem.h"

#include <variant>

namespace feelsmith {

constexpr int kMaxJsonDepth = 64;

/// A JSON tree that keeps members in order, duplicates included, and builds in linear time. nlohmann-json
/// parses into it; its own trees drop duplicates silently or are quadratic, and stay out of these headers.
struct Json {
    using Array = std::vector<Json>;
    using Object = std::vector<std::pair<std::string, Json>>;

    Json() = default;
    Json(bool value) : data(value) {}
    template <class Number>
        requires std::is_arithmetic_v<Number>
    Json(Number value) : data(static_cast<double>(value)) {}
    Json(std::string value) : data(std::move(value)) {}
    Json(const char* value) : data(std::string(value)) {}
    Json(Array value) : data(std::move(value)) {}
    Json(Object value) : data(std::move(value)) {}

    /// The value if it is of that type, else null.
    template <class T>
    const T* as() const {
        return std::get_if<T>(&data);
    }
    /// An object's first member of that name, else null.
    const Json* find(std::string_view name) const;
    /// That member if it is text, else empty text.
    std::string textOf(std::string_view name) const;

    std::variant<std::monostate, bool, double, std::string, Array, Object> data;
};

/// Throws if there are as many arrays and objects open as the limit.
void requireJsonDepth(std::size_t open);

/// Throws a Refusal that names the line.
Json parseJson(std::string_view text);

/// Indented, with one value a line and a final newline. An array of plain values stays on one line, and so
/// does a flat object inside an array, such as a curve's key.
std::string writeJson(const Json& json);

/// On one line, with no newline.
std::string writeJsonLine(const Json& json);

} // namespace feelsmith
