#include "feelsmith/formats/curves/import.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/distinct_names.h"
#include "feelsmith/formats/unity_yaml.h"

#include <QFileInfo>

#include <algorithm>

namespace feelsmith {

std::vector<ImportedCurve> importCurves(const QString& path, const Progress& progress) {
    const std::string bytes = readFile(path);
    const std::string fileName = QFileInfo(path).completeBaseName().toStdString();
    std::vector<ImportedCurve> curves = inFile(path, [&] {
        return isUnityFile(bytes) ? readUnityCurves(bytes, fileName, progress)
                                  : readGodotCurves(bytes, fileName, progress);
    });
    if (curves.empty()) {
        refuseFile(path, "holds no curve with keys");
    }
    DistinctNames names(" ");
    for (ImportedCurve& each : curves) {
        if (each.curve.keys.size() > kMaxKeys) {
            refuseFile(path, quote(each.name) + " has more keys than the limit of 10,000");
        }
        std::ranges::stable_sort(each.curve.keys, {}, &Key::t);
        const QString name =
            QString::fromStdString(each.name).replace('.', ' ').replace('=', ' ').simplified();
        each.name = names.take(name.isEmpty() ? "curve" : name.toStdString());
    }
    return curves;
}

Import withCurves(const Preset& preset, std::span<const ImportedCurve> curves) {
    const std::span<const Member> old = preset.get<Group>("curves").members();
    std::vector<Member> members(old.begin(), old.end());
    DistinctNames names(" ");
    for (const Member& entry : old) {
        names.take(entry.name);
    }
    Import import;
    for (const ImportedCurve& each : curves) {
        members.push_back({names.take(each.name), BakedCurve(each.curve)});
        import.paths.push_back(joinPath("curves", members.back().name));
    }
    std::ranges::sort(members, {}, &Member::name);
    import.preset =
        preset.with("curves", Group(std::move(members))); // One edit, since each copies the collection.
    return import;
}

} // namespace feelsmith
