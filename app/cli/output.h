#pragma once

#include "command.h"
#include "feelsmith/files/writes.h"

#include <string_view>

namespace feelsmith {

void print(std::string_view text);

/// Prints rows with their columns lined up.
void printTable(const std::vector<std::vector<std::string>>& rows);

/// Declares `--force`, for a command that writes.
const bool& forceFlag(Command& command);
/// Makes the writes, which may replace none of the inputs.
void commit(Writes& writes, bool force, const QStringList& inputs = {});
/// The same for one named output.
void writeOutput(const QString& path, std::string bytes, FileKind kind, bool force,
                 const QStringList& inputs = {});

/// Says so if the file does not hold these bytes, whatever its line ends.
Exit checkUpToDate(const QString& path, std::string_view bytes);

} // namespace feelsmith
