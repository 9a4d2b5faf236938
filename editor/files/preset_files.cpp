#include "feelsmith/files/preset_files.h"

#include "feelsmith/files/files.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/resolving.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>

namespace feelsmith {
namespace {

std::string textOnDisk(const QString& path) {
    return readText(path, kMaxPresetBytes);
}

/// `above` are the files that lead here, the one with the link last.
Preset loadBase(const std::string& link, QStringList above, const PresetText& textOf) {
    const QString folder = folderOf(above.back());
    const QString path = absoluteIn(folder, link);
    const auto first =
        std::ranges::find_if(above, [&](const QString& each) { return isSameFile(each, path); });
    if (first != above.end()) {
        QString circle;
        std::for_each(first, above.end(), [&](const QString& each) { circle += presetName(each) + " → "; });
        throw Refusal(kExtends, "presets extend each other in a circle: " +
                                    (circle + presetName(path)).toStdString() + "; remove one extends");
    }
    if (std::cmp_greater(above.size(), kMaxBases)) {
        throw Refusal(kExtends, "it passes the limit of 32 presets that each extend the next");
    }
    above << path;
    try {
        const Preset base = readPreset(std::string_view(textOf(path)), [&](const std::string& next) {
            return loadBase(next, above, textOf);
        });
        return relocated(base, folderOf(path), folder);
    } catch (const Refusal& refusal) {
        std::vector<Problem> problems;
        for (const Problem& problem : refusal.problems()) {
            problems.push_back({kExtends, "the base " + std::string(Refusal({problem}, link).what())});
        }
        throw Refusal(problems);
    }
}

/// Empty for a file that extends none, or is broken.
QString baseFileOf(const QString& path) {
    try {
        const std::string text = textOnDisk(path);
        const std::string link =
            lowercase(text).find(kExtends) != std::string::npos ? baseLinkIn(parseJson(text)) : "";
        return link.empty() ? QString() : absoluteIn(folderOf(path), link);
    } catch (const Refusal&) {
        return {};
    }
}

} // namespace

LoadBase basesOf(const QString& path, const PresetText& textOf) {
    return [path = QFileInfo(path).absoluteFilePath(), textOf](const std::string& link) {
        return loadBase(link, {path}, textOf ? textOf : textOnDisk);
    };
}

Preset loadPresetAs(const QString& file, const QString& path) {
    const std::string text = textOnDisk(file);
    return inFile(file, [&] { return readPreset(std::string_view(text), basesOf(path)); });
}

Preset relocated(const Preset& preset, const QString& from, const QString& to) {
    if (from == to) {
        return preset;
    }
    const auto move = [&](const std::string& file) {
        return QDir(to).relativeFilePath(absoluteIn(from, file)).toStdString();
    };
    Preset moved = withFilesMoved(preset, move);
    if (const std::string& link = preset.schemaLink();
        !link.empty() && link.find(':') == std::string::npos && !link.starts_with('/')) {
        moved.setSchemaLink(move(link));
    }
    return moved;
}

QStringList baseFiles(const Preset& preset, const QString& folder) {
    QStringList files;
    for (const Base* base = &preset.base(); base->preset; base = &base->preset->base()) {
        files << absoluteIn(folder, base->link);
    }
    return files;
}

bool isSameFile(const QString& first, const QString& second) {
    return QFileInfo::exists(first) ? QFileInfo(first) == QFileInfo(second)
                                    : !first.isEmpty() && QDir::cleanPath(first) == QDir::cleanPath(second);
}

QStringList variantsOf(const QString& path) {
    constexpr int kMostFilesSeen = 5000;
    std::vector<std::pair<QString, QString>> links;
    QDirIterator files(folderOf(path), QDir::Files, QDirIterator::Subdirectories);
    for (int seen = 0; seen < kMostFilesSeen && files.hasNext(); ++seen) {
        if (const QString file = files.next();
            file.endsWith(".feel.json", Qt::CaseInsensitive) && !isSameFile(file, path)) {
            links.emplace_back(file, baseFileOf(file));
        }
    }
    QStringList found{path};
    for (qsizetype next = 0; next < found.size(); ++next) {
        for (auto& [file, base] : links) {
            if (isSameFile(base, found[next])) {
                found << file;
                base.clear();
            }
        }
    }
    return found.mid(1);
}

} // namespace feelsmith
