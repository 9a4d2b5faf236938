#pragma once

#include "feelsmith/formats/distinct_names.h"

#include <QString>

#include <span>
#include <string_view>

/// Designers' names and text as parts of generated code and file names.
namespace feelsmith {

/// PascalCase in ASCII, valid in C++, C# and GDScript and as a file's name on every system.
std::string identifierOf(std::string_view name);
/// Whether the word has only what such an identifier and its suffix may have.
bool isIdentifier(const QString& word);

/// Identifiers that differ from each other in more than letter case.
class Identifiers {
public:
    explicit Identifiers(std::span<const std::string> reserved = {});
    std::string take(std::string_view name);

private:
    DistinctNames m_names{"_"};
};

/// In double quotes, in ASCII, with `\uXXXX` for the rest: a string literal of C# and of JSON.
std::string escapedLiteral(std::string_view text);

/// The shortest text that reads back as the same float32, always with a point or an exponent.
std::string floatText(double number);

} // namespace feelsmith
