#pragma once

#include "command.h"

#include <string_view>

namespace feelsmith {

void print(std::string_view text);

/// Prints rows with their columns lined up.
void printTable(const std::vector<std::vector<std::string>>& rows);

/// Refuses an output that is the input under any name.
void protectInput(const QString& input, const QString& output);

/// Writes the file or, with `check`, only tells whether it is stale.
Exit writeOrCheck(const QString& path, std::string_view bytes, bool check);

} // namespace feelsmith
