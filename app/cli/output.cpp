#include "output.h"

#include "feelsmith/files/files.h"
#include "progress_line.h"

#include <QFileInfo>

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

void protectInput(const QString& input, const QString& output) {
    if (QFileInfo::exists(output) && QFileInfo(input) == QFileInfo(output)) {
        refuseFile(output, "is also the input; name another file to write");
    }
}

Exit writeOrCheck(const QString& path, std::string_view bytes, bool check) {
    if (!check) {
        writeFile(path, bytes);
    } else if (!fileHolds(path, bytes)) {
        print(path.toStdString() + " is stale\n");
        return Exit::Findings;
    }
    return Exit::Fine;
}

} // namespace feelsmith
