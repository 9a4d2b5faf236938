#pragma once

#include "feelsmith/formats/fonts/descriptor.h"

#include <optional>
#include <string_view>

namespace feelsmith {

/// The bytes of a BMFont text file, changed only where `descriptor` differs from it. Order, spacing, line
/// ends, encoding and all that we do not know stay. Nothing if the bytes are not such a file.
std::optional<std::string> patchBmFont(std::string_view original, const Descriptor& descriptor);

} // namespace feelsmith
