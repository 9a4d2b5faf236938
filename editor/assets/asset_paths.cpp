#include "feelsmith/assets/asset_paths.h"

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/lineage.h"

#include <QDir>

#include <algorithm>
#include <set>

namespace feelsmith {

bool isShipped(const QString& path) {
    const QFileInfo file(path);
    const QString folder = file.exists() ? file.canonicalPath() : file.absoluteDir().canonicalPath();
    const QString shipped = QDir(shippedPresetsFolder()).canonicalPath();
    return !shipped.isEmpty() && (folder + '/').startsWith(shipped + '/');
}

Preset withCopies(const Preset& preset, const QString& folder, const AssetCopies& copies) {
    return copies.isEmpty() ? preset : withFilesMoved(preset, [&](const std::string& file) {
        const auto copy = copies.find(absoluteIn(folder, file));
        return copy != copies.end() ? QDir(folder).relativeFilePath(*copy).toStdString() : file;
    });
}

Preset withoutShippedBase(const Preset& preset, const QString& folder) {
    const Base& base = preset.base();
    return base.preset && isShipped(absoluteIn(folder, base.link)) ? regrounded(preset, {}) : preset;
}

AssetCopies copyShippedAssets(const Preset& preset, const QString& from, const QString& to, Writes& writes) {
    const QDir shipped(QDir(shippedPresetsFolder()).canonicalPath());
    const auto inside = [&](const QString& folder, const QString& file) {
        return QDir(folder).filePath(shipped.relativeFilePath(QFileInfo(file).canonicalFilePath()));
    };
    AssetLibrary library(from);
    AssetCopies copies;
    std::set<std::string> seen; // Thousands of entries may name one file, and each look asks the disk.
    for (const AssetUse& use : assetUses(preset)) {
        if (!seen.insert(use.file).second) {
            continue;
        }
        const QString asset = absoluteIn(from, use.file);
        if (copies.contains(asset) || !QFileInfo::exists(asset) || !isShipped(asset)) {
            continue;
        }
        const QStringList files = library.filesOf(use);
        QString folder = to;
        const auto isTaken = [&](const QString& file) {
            return QFileInfo::exists(inside(folder, file)) &&
                   !fileHolds(inside(folder, file), readFile(file));
        };
        for (int number = 2; std::ranges::any_of(files, isTaken); ++number) {
            folder = QDir(to).filePath(QString("assets %1").arg(number));
        }
        for (const QString& file : files) {
            writes.put(inside(folder, file), readFile(file));
        }
        copies.insert(asset, inside(folder, asset));
    }
    return copies;
}

} // namespace feelsmith
