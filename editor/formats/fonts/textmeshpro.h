#pragma once

#include "feelsmith/formats/fonts/atlas.h"

#include <string_view>

namespace feelsmith {

/// Whether a Unity file has the fields of a TextMeshPro font.
bool isTextMeshPro(std::string_view bytes);

/// Reads a font asset of the current layout or the legacy one. Pages that Unity keeps in assets come with
/// their pictures; those that are picture files are only named. Throws a Refusal.
Atlas readTextMeshPro(std::string_view bytes, const QString& path, const Progress& progress = {});

} // namespace feelsmith
