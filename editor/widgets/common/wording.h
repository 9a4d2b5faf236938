#pragma once

#include "feelsmith/review/value_text.h"

#include <QIcon>
#include <QString>

/// How the parts of a preset are named and shown.
namespace feelsmith {

/// `fire_rate` gives `Fire rate`.
QString titleOf(std::string_view key);
/// One entry of a collection: `hit_stops` gives `hit stop`.
QString singularOf(std::string_view collection);
/// An entry's own name, or the title of any other key.
QString captionOf(std::string_view path);

/// The icon of the top-level record or collection that a path starts with.
QIcon iconOf(std::string_view path);
QColor colourOf(std::string_view path);

} // namespace feelsmith
