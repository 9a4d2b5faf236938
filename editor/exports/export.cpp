#include "feelsmith/exports/export.h"

#include "feelsmith/assets/capture_scenes.h"
#include "feelsmith/exports/spelling.h"
#include "feelsmith/exports/targets.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/baked_file.h"

#include <QDir>
#include <QRegularExpression>

namespace feelsmith {
namespace {

/// Unity loads by name only what lies in a folder called Resources.
QString placeOf(ExportTarget target) {
    return target == ExportTarget::Unity ? "Resources/" : "";
}

QString bakedPathOf(const ExportOrder& order) {
    return placeOf(order.target) + order.name + ".baked.json";
}

ExportFile bakedFileOf(const Bundle& bundle, const ExportOrder& order) {
    return {bakedPathOf(order), writeBaked(bundle.preset.get(), bundle.assets)};
}

void noteKeys(const Json& json, const std::string& scope, ExportNames& names) {
    if (const auto* members = json.as<Json::Object>()) {
        for (const auto& [key, value] : *members) {
            names.numbered[scope].push_back(key);
            noteKeys(value, joinPath(scope, key), names);
        }
    }
}

/// Where the list has no names, the files tell them: a Godot resource has its curve's path, and C# members
/// were numbered in the order of the baked file.
void findNames(const ExportOrder& order, ExportList& list) {
    const QDir folder(order.folder);
    for (const auto& [path, digests] : list.digests) {
        static const QRegularExpression line("resource_name = \"(.*)\"");
        static const QRegularExpression escape(R"(\\(.))");
        if (const QString stem = QFileInfo(path).completeBaseName();
            path.endsWith(".tres") && folder.exists(path) && isIdentifier(stem)) {
            const QString curve = line.match(QString::fromStdString(readFile(folder.filePath(path))))
                                      .captured(1)
                                      .replace(escape, "\\1");
            list.names.scopes[kCurvesScope].emplace(curve.toStdString(), stem.toStdString());
        }
    }
    try {
        const Json baked = order.target == ExportTarget::Unity
                               ? parseJson(readFile(folder.filePath(bakedPathOf(order))))
                               : Json();
        noteKeys(baked.find("values") != nullptr ? *baked.find("values") : Json(), kValuesScope, list.names);
    } catch (const Refusal&) {
        list.names.numbered.clear(); // It is gone or broken, so every name is new.
    }
}

ExportNames namesInFolder(const ExportOrder& order) {
    ExportList list = ExportList::read(order.listFile());
    list.names.keepsAll = order.live;
    if (list.predatesSources) {
        findNames(order, list);
    }
    return std::move(list.names);
}

void addTargetFiles(Export& made, const Bundle& bundle) {
    const QString& name = made.order.name;
    const ExportTarget target = made.order.target;
    made.files.push_back({"preset.schema.json", presetJsonSchema(), ExportFile::Upkeep::Shared});
    made.files.push_back({"baked.schema.json", bakedJsonSchema(), ExportFile::Upkeep::Shared});
    if (target == ExportTarget::Cpp) {
        made.files.push_back({name + ".h", cppHeader(bundle, name)});
    } else if (target == ExportTarget::Unity) {
        addUnityFiles(made, bundle, name);
    } else if (target == ExportTarget::Web) {
        addWebFiles(made, bundle, name);
    } else if (target != ExportTarget::Json) {
        addGodotFiles(made, bundle, name, target == ExportTarget::Godot3 ? 3 : 4);
    }
    std::string notes;
    for (const std::string& note : made.notes) {
        notes.append(note).append("\n");
    }
    if (!notes.empty()) {
        made.files.push_back({name + ".notes.txt", notes});
    }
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

QString ExportOrder::listFile() const {
    return QDir(folder).filePath(ExportList::fileName(name, kTargetNames[static_cast<int>(target)]));
}

Export makeExport(const Preset& preset, AssetLibrary& library, const ExportOrder& order,
                  const Progress& progress) {
    Export made{.order = order, .names = namesInFolder(order)};
    const Bundle bundle = makeBundle(withoutCaptures(preset), library, order, made.names);
    made.sources = bundle.sources;
    for (const Bundle::File& file : bundle.files) {
        progress.tell(made.files.size(), 2 * bundle.files.size());
        made.files.push_back({placeOf(order.target) + file.path, file.bytes()});
    }
    if (!order.live) {
        addTargetFiles(made, bundle);
    } else if (order.target == ExportTarget::Unity) {
        addUnityLiveFiles(made);
    }
    progress.tell(2, 3);
    made.files.push_back(bakedFileOf(bundle, order)); // Last, so that a running game finds its assets.
    return made;
}

std::function<Export()> bakedFileMaker(const Preset& preset, AssetLibrary& library, const ExportOrder& order,
                                       ExportNames names) {
    Bundle bundle = makeBundle(withoutCaptures(preset), library, order, names);
    return [order, bundle = std::move(bundle), names = std::move(names)] {
        return Export{.order = order, .files = {bakedFileOf(bundle, order)}, .names = names};
    };
}

} // namespace feelsmith
