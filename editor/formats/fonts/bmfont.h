#pragma once

#include "feelsmith/formats/fonts/descriptor.h"

#include <string_view>

namespace feelsmith {

/// Reads BMFont text, XML, binary or JSON, telling them apart by content. Whatever can be read is kept and
/// the rest is noted in `remarks`; only a file that is no font at all throws a Refusal.
Descriptor readBmFont(std::string_view bytes);

/// BMFont's text form.
std::string writeBmFont(const Descriptor& descriptor);

} // namespace feelsmith
