#include "feelsmith/exports/export.h"

#include "feelsmith/exports/targets.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/baked_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSet>

namespace feelsmith {
namespace {

/// Unity loads by name only what lies in a folder called Resources.
QString placeOf(ExportTarget target) {
    return target == ExportTarget::Unity ? "Resources/" : "";
}

ExportFile bakedFileOf(const Bundle& bundle, const QString& name, ExportTarget target) {
    return {placeOf(target) + name + ".baked.json", writeBaked(bundle.preset.get(), bundle.assets)};
}

QString digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().left(16);
}

/// Files that the manifest lists and this export lacks, if nobody has changed them since.
QStringList leftovers(const Export& made, const QDir& folder) {
    QSet<QString> current;
    for (const ExportFile& file : made.files) {
        current.insert(file.path.toLower());
    }
    QStringList found;
    const std::string manifest = folder.exists(made.manifest) ? readFile(folder.filePath(made.manifest)) : "";
    for (const QString& line :
         QString::fromStdString(manifest).remove('\r').split('\n', Qt::SkipEmptyParts)) {
        const QString path = line.section(' ', 1);
        const QFileInfo file(folder, path);
        const bool inside = file.canonicalFilePath().startsWith(folder.canonicalPath() + "/");
        if (!current.contains(path.toLower()) && inside && file.isFile() &&
            !made.sources.contains(file.absoluteFilePath()) &&
            digestOf(readFile(file.filePath())) == line.section(' ', 0, 0)) {
            found.append(path);
        }
    }
    return found;
}

} // namespace

std::vector<NamedCurve> curvesOf(const Preset& preset) {
    std::vector<NamedCurve> curves;
    forEachParameter(preset, [&](const std::string& path, const Field&, const Value& value) {
        if (const auto* curve = std::get_if<BakedCurve>(&value)) {
            curves.push_back({path, curve->curve()});
        }
    });
    return curves;
}

std::string bindingFile(const QString& path) {
    return readFile(":/bindings/" + path);
}

void noteFit(Export& made, const std::string& path) {
    made.notes.push_back(path + " is fitted to within 0.1% of its range");
}

Export makeExport(const Preset& preset, AssetLibrary& library, const QString& name, ExportTarget target,
                  const Progress& progress) {
    const Bundle bundle = makeBundle(preset, library, name, target == ExportTarget::Unity);
    Export made{.manifest = "." + name + "." + kTargetNames[static_cast<int>(target)] + ".files",
                .sources = bundle.sources};
    for (const Bundle::File& file : bundle.files) {
        progress.tell(made.files.size(), 3 * bundle.files.size());
        made.files.push_back({placeOf(target) + file.path, file.bytes()});
    }
    made.files.push_back({"preset.schema.json", presetJsonSchema()});
    made.files.push_back({"baked.schema.json", bakedJsonSchema()});
    if (target == ExportTarget::Cpp) {
        made.files.push_back({name + ".h", cppHeader(bundle, name)});
    } else if (target == ExportTarget::Unity) {
        addUnityFiles(made, bundle, name);
    } else if (target != ExportTarget::Json) {
        addGodotFiles(made, bundle, name, target == ExportTarget::Godot3 ? 3 : 4);
    }
    progress.tell(2, 3);
    std::string notes;
    for (const std::string& note : made.notes) {
        notes.append(note).append("\n");
    }
    if (!notes.empty()) {
        made.files.push_back({name + ".notes.txt", notes});
    }
    made.files.push_back(bakedFileOf(bundle, name, target)); // Last, so that a running game finds its assets.
    return made;
}

std::function<ExportFile()> bakedFileMaker(const Preset& preset, AssetLibrary& library, const QString& name,
                                           ExportTarget target) {
    return [=, bundle = makeBundle(preset, library, name, target == ExportTarget::Unity)] {
        return bakedFileOf(bundle, name, target);
    };
}

QStringList writeExport(const Export& made, const QString& folder, bool dryRun, const Progress& progress) {
    using enum ExportFile::Upkeep;
    const QDir root(folder);
    QSet<QString> sources;
    for (const QString& source : made.sources) {
        sources.insert(QFileInfo(source).canonicalFilePath());
    }
    std::vector<const ExportFile*> stale;
    QString manifest;
    for (const ExportFile& file : made.files) {
        const QString path = root.filePath(file.path);
        manifest += file.upkeep != Local ? digestOf(file.bytes) + " " + file.path + "\n" : "";
        if (file.upkeep == Seeded ? QFile::exists(path)
                                  : (dryRun && file.upkeep == Local) || fileHolds(path, file.bytes)) {
            continue;
        }
        if (sources.contains(QFileInfo(path).canonicalFilePath())) {
            refuseFile(
                path,
                "is one of the preset's own assets, and the export would replace it; choose another folder");
        }
        stale.push_back(&file);
    }
    QStringList changed;
    for (const ExportFile* file : stale) {
        progress.tell(changed.size(), stale.size());
        changed.append(file->path);
        if (!dryRun) {
            writeFile(root.filePath(file->path), file->bytes);
        }
    }
    for (const QString& path : leftovers(made, root)) {
        changed.append(path);
        if (!dryRun && !QFile::remove(root.filePath(path))) {
            refuseFile(root.filePath(path), "is left from an earlier export, and cannot be deleted");
        }
    }
    if (!dryRun) {
        writeFile(root.filePath(made.manifest), manifest.toStdString());
    }
    return changed;
}

} // namespace feelsmith
