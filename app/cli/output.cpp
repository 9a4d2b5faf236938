#include "output.h"

#include "feelsmith/files/files.h"
#include "progress_line.h"

#include <iostream>

namespace feelsmith {

void print(std::string_view text) {
    hideProgressLine();
    std::cout << text;
}

void printTable(const std::vector<std::vector<std::string>>& rows) {
    const auto widthOf = [](const std::string& cell) { return QString::fromStdString(cell).size(); };
    std::vector<qsizetype> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], widthOf(row[column]));
        }
    }
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const bool last = column + 1 == row.size();
            print(row[column] + (last ? "\n" : std::string(widths[column] - widthOf(row[column]) + 2, ' ')));
        }
    }
}

const bool& forceFlag(Command& command) {
    return command.flag("--force", "Also replace files that are not ours, or that someone has edited");
}

void commit(Writes& writes, bool force, const QStringList& inputs) {
    writes.protect(inputs);
    if (force) {
        writes.overrule();
    }
    writes.commit(lineProgress().part(0.9, 1));
}

void writeOutput(const QString& path, std::string bytes, FileKind kind, bool force,
                 const QStringList& inputs) {
    Writes writes;
    writes.putOutput(path, std::move(bytes), kind);
    commit(writes, force, inputs);
}

Exit checkUpToDate(const QString& path, std::string_view bytes) {
    if (isUpToDate(path, bytes)) {
        return Exit::Fine;
    }
    print(path.toStdString() + " is stale\n");
    return Exit::Findings;
}

} // namespace feelsmith
