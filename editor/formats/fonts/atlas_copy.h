#pragma once

#include "feelsmith/formats/fonts/atlas.h"
#include "feelsmith/schema/json.h"

/// A font that is being edited, as one value that a recovery copy can hold. Reading throws a Refusal.
namespace feelsmith {

Json copyOf(const Descriptor& descriptor);
Descriptor descriptorFromCopy(const Json& copy);

/// Pages that have no file yet are inside it; the others are read again.
Json copyOf(const Atlas& atlas);
Atlas atlasFromCopy(const Json& copy);

} // namespace feelsmith
