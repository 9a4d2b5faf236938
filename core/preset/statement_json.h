#pragma once

#include "feelsmith/preset/statement.h"
#include "feelsmith/schema/value_json.h"

namespace feelsmith {

/// Reads what JSON states at a path, or with the empty path for a whole preset. Like a ValueReader, it notes
/// each problem and goes on. `null` may remove an entry only where something may be `inherited`.
Statement readStatement(std::string_view path, const Json& json, bool inherited, ProblemList& problems);

/// In the order of the declarations, with `like` first.
Json toJson(const Field& field, const Statement& statement);

} // namespace feelsmith
