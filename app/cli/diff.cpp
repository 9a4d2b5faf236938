#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/review/compare/reports.h"
#include "output.h"
#include "progress_line.h"

#include <QDirIterator>

#include <set>

namespace feelsmith {
namespace {

/// Pairs presets by their paths inside the folders. One that a folder lacks counts as empty there.
std::vector<Comparison> compareFolders(const QDir& first, const QDir& second, double tolerance) {
    std::set<QString> names;
    for (const QDir& folder : {first, second}) {
        for (QDirIterator files(folder.path(), {"*.feel.json"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            names.insert(folder.relativeFilePath(QFileInfo(files.next()).absoluteFilePath()));
        }
    }
    if (names.empty()) {
        refuseFile(first.path(), "neither folder has a .feel.json file");
    }
    const auto version = [](const QString& path) {
        return QFileInfo::exists(path) ? loadVersion(path) : Version{path + " (absent)"};
    };
    std::vector<Comparison> comparisons;
    comparisons.reserve(names.size());
    for (const QString& name : names) {
        comparisons.push_back(compare(version(first.filePath(name)), version(second.filePath(name)),
                                      tolerance, lineProgress().step(comparisons.size(), names.size())));
    }
    return comparisons;
}

/// Like one preset's JSON, with the file named in each item.
Json folderJson(std::span<const Comparison> comparisons, double tolerance) {
    Json::Object all{{"tolerance", tolerance}};
    for (const char* key : {"changes", "measures", "scenes", "skipped"}) {
        all.emplace_back(key, Json::Array());
    }
    for (const Comparison& comparison : comparisons) {
        const Json json = toJson(comparison);
        for (auto& [key, list] : std::span(all).subspan(1)) {
            for (Json item : *json.find(key)->as<Json::Array>()) {
                std::get<Json::Object>(item.data).emplace_back("file", comparison.afterName.toStdString());
                std::get<Json::Array>(list.data).push_back(std::move(item));
            }
        }
    }
    return all;
}

} // namespace

void declareDiff(Command& command) {
    const QString& first = command.file("A", "A preset, REV:PATH in this git repository, or a folder");
    const QString& second = command.file("B", "The same");
    const auto& tolerance =
        command.number("--tolerance", "Numbers this close count as equal; 0 if left out", 0, 1e300);
    const bool& json = command.flag("--json", "Print the changes and measures as JSON");
    const bool& markdown = command.flag("--markdown", "Print tables for a pull request");
    const QString& html = command.option("--html", "FILE", "Also write a report with plots");
    command.run = [&] {
        protectInput(first, html);
        protectInput(second, html);
        const bool folders = QFileInfo(first).isDir() && QFileInfo(second).isDir();
        const std::vector<Comparison> comparisons =
            folders ? compareFolders(first, second, tolerance.value_or(0))
                    : std::vector{compare(loadVersion(first), loadVersion(second), tolerance.value_or(0),
                                          lineProgress())};
        if (!html.isEmpty()) {
            writeFile(html, htmlReport(comparisons));
        }
        if (json) {
            print(writeJson(folders ? folderJson(comparisons, tolerance.value_or(0))
                                    : toJson(comparisons.front())));
        } else {
            for (const Comparison& comparison : comparisons) {
                print(markdown ? markdownReport(comparison) + '\n' : textReport(comparison));
            }
        }
        const bool equal =
            std::ranges::all_of(comparisons, [](const Comparison& each) { return each.changes.empty(); });
        return equal ? Exit::Fine : Exit::Findings;
    };
}

} // namespace feelsmith
