#pragma once

#include "feelsmith/formats/fonts/descriptor.h"

#include <QString>

#include <string_view>

namespace feelsmith {

/// Whether the text, or its start, is msdf-atlas-gen's JSON.
bool isAtlasGenJson(std::string_view text);

/// Reads it. The format names no picture, so one is looked for beside `path`. Throws a Refusal.
Descriptor readAtlasGen(std::string_view text, const QString& path);

} // namespace feelsmith
