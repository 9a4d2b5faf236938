#pragma once

#include "feelsmith/formats/sheets/sheet_page.h"

#include <functional>

namespace feelsmith {

/// How a reader gets at the files that a sheet's JSON names. Each throws a Refusal if it cannot.
struct SheetParts {
    std::function<QImage(const std::string& name)> picture; ///< The name is empty where the JSON gives none.
    std::function<std::string(const std::string& name)> text;
};

/// By a glance at the start of the file.
bool looksLikeSheetJson(const QString& path);

/// Reads what Aseprite and TexturePacker write: frames as a hash or an array, on one picture or several.
/// Throws a Refusal.
SpriteSheet readSheetJson(std::string_view text, const SheetParts& parts);

/// All of a sheet as it lies on a page, as TexturePacker's hash with Aseprite's durations.
std::string writeSheetJson(const SpriteSheet& sheet, const SheetPage& page, const std::string& pageFile);

} // namespace feelsmith
