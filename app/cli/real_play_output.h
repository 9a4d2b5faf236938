#pragma once

#include "feelsmith/review/real_play.h"
#include "feelsmith/schema/json.h"

/// What `sim` adds for a capture.
namespace feelsmith {

void printRealPlay(const Take& take, const RealPlay& play);
Json realPlayJson(const Take& take, const RealPlay& play);

} // namespace feelsmith
