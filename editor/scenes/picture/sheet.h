#pragma once

#include "feelsmith/combat/look.h"

#include <optional>
#include <span>

namespace feelsmith {

/// The size of a look's cells in a picture of that size; a side of 0 takes the whole picture.
Vec2 cellOf(const Look& look, Vec2 pictureSize);

/// Why a picture cannot be cut into the look's cells, if so.
std::optional<std::string> sheetProblem(const Look& look, Vec2 pictureSize);

/// The row that the look's `rows` gives a name to, if the sheet has it.
std::optional<std::size_t> rowNamed(const Look& look, std::string_view name, std::size_t rowCount);

/// The row that shows a state: where the look's `rows` names it, else its usual place, else the first.
std::size_t rowOf(const Look& look, std::span<const char* const> states, std::size_t state,
                  std::size_t rowCount);

} // namespace feelsmith
