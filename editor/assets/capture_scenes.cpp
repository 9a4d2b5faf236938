#include "feelsmith/assets/capture_scenes.h"

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/files/files.h"
#include "feelsmith/files/preset_files.h"
#include "feelsmith/files/writes.h"

#include <QDir>

namespace feelsmith {
namespace {

/// Each scene's path, with its capture's.
std::vector<std::pair<std::string, std::string>> capturesIn(const Preset& preset) {
    std::vector<std::pair<std::string, std::string>> found;
    for (const Member& scene : preset.get<Group>("scenes").members()) {
        const std::string path = "scenes." + scene.name;
        if (const auto* file = std::get_if<std::string>(preset.find(path + ".capture"));
            file != nullptr && !file->empty()) {
            found.emplace_back(path, *file);
        }
    }
    return found;
}

} // namespace

bool isCaptureFile(const QString& path) {
    return path.endsWith(".feelcap", Qt::CaseInsensitive) ||
           (!path.isEmpty() && isFileOfKind(path, FileKind::Capture));
}

std::string sceneForCapture(const Preset& preset, const QString& folder, const QString& file) {
    for (const auto& [scene, capture] : capturesIn(preset)) {
        if (isSameFile(file, absoluteIn(folder, capture))) {
            return std::string(nameOf(scene));
        }
    }
    std::string name = QFileInfo(file).completeBaseName().replace('.', '_').replace('=', '_').toStdString();
    if (name.empty() || fieldAt("scenes." + name).child("capture") == nullptr) { // A built-in scene's.
        name += name.empty() ? "capture" : " capture";
    }
    return freeName(preset, "scenes", name);
}

Preset withCapture(const Preset& preset, const std::string& scene, const QString& folder,
                   const QString& file) {
    const std::string path = "scenes." + scene;
    const Value* existing = preset.find(path);
    const std::string link = QDir(folder).relativeFilePath(QFileInfo(file).absoluteFilePath()).toStdString();
    return preset.with(std::vector<Edit>{{path, existing != nullptr ? *existing : fieldAt(path).initial},
                                         {path + ".capture", link}});
}

WithCapture playingCapture(const Preset& preset, AssetLibrary& library, const QString& file) {
    if (const std::string link = library.relativePath(file); !library.capture(link)) {
        refuseFile(file, library.problem(AssetKind::Capture, link));
    }
    const std::string scene = sceneForCapture(preset, library.folder(), QFileInfo(file).absoluteFilePath());
    return {withCapture(preset, scene, library.folder(), file), scene};
}

Preset withCapturesOf(const Preset& preset, const Preset& other) {
    std::vector<Edit> edits;
    for (const auto& [scene, capture] : capturesIn(other)) {
        if (preset.find(scene) == nullptr) {
            edits.insert(edits.end(), {{scene, fieldAt(scene).initial}, {scene + ".capture", capture}});
        }
    }
    return edits.empty() ? preset : preset.with(edits);
}

Preset withoutCaptures(const Preset& preset) {
    std::vector<Edit> edits;
    for (const auto& [scene, capture] : capturesIn(preset)) {
        edits.push_back({scene, {}});
    }
    return edits.empty() ? preset : preset.with(edits);
}

} // namespace feelsmith
