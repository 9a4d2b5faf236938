#pragma once

#include "feelsmith/curve/table.h"
#include "feelsmith/schema/json.h"
#include "feelsmith/schema/problem_list.h"

namespace feelsmith {

/// `{"keys": […]}` or `{"ease": …}`, with the wraps that are not `clamp`.
Json curveToJson(const Curve& curve);
/// Nothing where `json` is not an object; other faults are noted.
std::optional<BakedCurve> readCurve(const Json& json, ProblemList& problems);

/// `{"start", "end", "samples", "steps": [{"t", "before", "after"}], "max_error"}`
Json tableToJson(const BakedCurve& curve);
/// Nothing where `json` is not a whole table.
std::optional<BakedCurve> readTable(const Json& json);

} // namespace feelsmith
