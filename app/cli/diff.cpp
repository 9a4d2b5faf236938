#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/review/compare/reports.h"
#include "feelsmith/review/value_text.h"
#include "output.h"
#include "progress_line.h"

#include <QDir>

#include <iostream>
#include <set>

namespace feelsmith {
namespace {

struct Compared {
    std::vector<Comparison> comparisons;
    QStringList skipped; ///< Files that differ, and are neither presets nor their assets.
};

void listFiles(const QDir& root, const QString& folder, std::set<QString>& names, QStringList around = {}) {
    const QDir inside(root.filePath(folder));
    if (around.contains(inside.canonicalPath())) { // A link that leads back up.
        return;
    }
    around << inside.canonicalPath();
    for (const QFileInfo& each :
         inside.entryInfoList(QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot)) {
        if (each.fileName() != ".git") {
            each.isDir() ? listFiles(root, folder + each.fileName() + '/', names, around)
                         : void(names.insert(folder + each.fileName()));
        }
    }
}

bool holdTheSame(const QString& first, const QString& second) {
    const QFileInfo file(first);
    return file.isFile() && std::cmp_less_equal(file.size(), kMaxFileBytes) &&
           isUpToDate(second, readFile(first));
}

/// Pairs presets by their paths inside the folders. One that a folder lacks counts as empty there.
Compared compareFolders(const QDir& first, const QDir& second, double tolerance,
                        const CompareOptions& options) {
    std::set<QString> names;
    listFiles(first, "", names);
    listFiles(second, "", names);
    const auto isPreset = [](const QString& path) {
        return path.endsWith(".json", Qt::CaseInsensitive) && isFileOfKind(path, FileKind::Preset);
    };
    QStringList presets;
    std::ranges::copy_if(names, std::back_inserter(presets), [&](const QString& name) {
        return isPreset(first.filePath(name)) || isPreset(second.filePath(name));
    });
    if (presets.empty()) {
        refuseFile(first.path(), "neither folder has a preset");
    }
    const auto version = [&](const QDir& folder, const QString& name) {
        const QString path = folder.filePath(name);
        Version loaded = QFileInfo::exists(path) ? loadVersion(path) : Version{path + " (absent)"};
        for (const QString& asset : AssetLibrary(loaded.folder).sourcesOf(loaded.preset)) {
            names.erase(folder.relativeFilePath(asset));
        }
        names.erase(name);
        return loaded;
    };
    Compared compared;
    for (const QString& name : presets) {
        Comparison& made = compared.comparisons.emplace_back(
            compare(version(first, name), version(second, name), tolerance,
                    lineProgress().step(compared.comparisons.size(), presets.size()), options));
        if (made.changes.empty() &&
            first.exists(name) != second.exists(name)) { // It states nothing but its format.
            const PresetChange::Kind kind =
                first.exists(name) ? PresetChange::Kind::Removed : PresetChange::Kind::Added;
            made.changes.push_back({{"format"}, kind, {}, qtText(wordFor(kind))});
        }
    }
    std::ranges::copy_if(names, std::back_inserter(compared.skipped), [&](const QString& name) {
        return !holdTheSame(first.filePath(name), second.filePath(name));
    });
    return compared;
}

/// Like one preset's JSON, with the file named in each item.
Json folderJson(const Compared& compared, double tolerance) {
    Json::Object all{{"tolerance", tolerance}};
    for (const char* key : {"changes", "measures", "scenes", "skipped", "captures", "broken"}) {
        all.emplace_back(key, Json::Array());
    }
    for (const Comparison& comparison : compared.comparisons) {
        const Json json = toJson(comparison);
        for (auto& [key, list] : std::span(all).subspan(1)) {
            for (Json item : *json.find(key)->as<Json::Array>()) {
                std::get<Json::Object>(item.data).emplace_back("file", comparison.afterName.toStdString());
                std::get<Json::Array>(list.data).push_back(std::move(item));
            }
        }
    }
    Json::Array files;
    for (const QString& name : compared.skipped) {
        files.emplace_back(name.toStdString());
    }
    all.emplace_back("skipped_files", std::move(files));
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
    const QString& html = command.option("--html", "FILE", "Also write a report with plots and pictures");
    const auto& captures = command.repeatedOption(
        "--input", "CAPTURE", "Also play a game's capture, or a folder of them; may be repeated");
    const bool& force = forceFlag(command);
    command.run = [&] {
        const CompareOptions options{capturesAt(captures), !html.isEmpty()};
        const bool folders = QFileInfo(first).isDir() && QFileInfo(second).isDir();
        const Compared compared = folders
                                      ? compareFolders(first, second, tolerance.value_or(0), options)
                                      : Compared{{compare(loadVersion(first), loadVersion(second),
                                                          tolerance.value_or(0), lineProgress(), options)}};
        const std::vector<Comparison>& comparisons = compared.comparisons;
        if (!html.isEmpty()) {
            writeOutput(html, htmlReport(comparisons, compared.skipped), FileKind::HtmlReport, force,
                        {first, second});
        }
        if (json) {
            print(writeJson(folders ? folderJson(compared, tolerance.value_or(0))
                                    : toJson(comparisons.front())));
        } else {
            for (const Comparison& comparison : comparisons) {
                print(markdown ? markdownReport(comparison) + '\n' : textReport(comparison));
            }
            print(skippedFilesReport(compared.skipped, markdown));
        }
        for (const auto& [file, fault] : comparisons.front().broken) {
            std::cerr << file.toStdString() << ": " << fault << '\n';
        }
        if (!comparisons.front().broken.empty()) {
            return Exit::BadInput;
        }
        const bool equal =
            std::ranges::all_of(comparisons, [](const Comparison& each) { return each.changes.empty(); });
        return equal ? Exit::Fine : Exit::Findings;
    };
}

} // namespace feelsmith
