// What the browser does, or nothing needs to, so that the download stays small. See runtime.ts.
#include "feelsmith/curve/css_easing.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/field.h"

#include <array>
#include <cmath>
#include <cstring>

extern "C" {

/// Not a number unless the whole text spells one.
__attribute__((import_name("parse_number"))) double host_parse_number(const char* text, std::size_t size);
/// Returns the size.
__attribute__((import_name("write_number"))) std::size_t host_write_number(double number, char* text);

// The linker sends nlohmann-json's calls here. The C library's own work in 128 bits, which WebAssembly only
// emulates: that is large, and makes a preset slow to load.

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.

/// The text is one number, whole and valid.
double __wrap_strtod(const char* text, char** end) {
    const std::size_t size = std::strlen(text);
    *end = const_cast<char*>(text) + size;
    return host_parse_number(text, size);
}

/// It would spell a control character, in a part of a message that we leave out.
int __wrap_snprintf(char* text, std::size_t /*room*/, const char* /*format*/, ...) {
    *text = '\0';
    return 0;
}

/// `std::mutex::lock`. There is one thread, and its failure would bring in the text of every system error.
void __wrap__ZNSt3__25mutex4lockEv(void* /*mutex*/) {}

// NOLINTEND(bugprone-reserved-identifier)
}

namespace feelsmith {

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
