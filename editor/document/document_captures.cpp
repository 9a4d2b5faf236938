// The captures that a Document plays as scenes without keeping them.

#include "feelsmith/assets/capture_scenes.h"
#include "feelsmith/document/document.h"
#include "feelsmith/review/value_text.h"

#include <QFileInfo>

namespace feelsmith {

std::string Document::borrow(const QString& file) {
    std::string scene = sceneForCapture(m_shown, folder(), file);
    if (m_shown.find("scenes." + scene) == nullptr) {
        m_borrowed[scene] = QFileInfo(file).absoluteFilePath();
        show(State(m_made));
    }
    return scene;
}

bool Document::isBorrowed(const std::string& scene) const {
    return m_borrowed.contains(scene) && m_preset.find("scenes." + scene) == nullptr;
}

void Document::keep(const std::string& scene, const QString& file) {
    editOwn(tr("Keep the capture %1").arg(qtText(scene)), withCapture(m_preset, scene, folder(), file));
}

Preset Document::withBorrowed(Preset preset) const {
    for (const auto& [scene, file] : m_borrowed) {
        if (preset.find("scenes." + scene) == nullptr) {
            preset = withCapture(preset, scene, folder(), file);
        }
    }
    return preset;
}

void Document::edit(const QString& label, const Preset& preset) {
    std::vector<Edit> untouched;
    const auto returned = std::erase_if(m_borrowed, [&](const auto& each) {
        const std::string path = "scenes." + each.first;
        const Value* now = preset.find(path);
        // An edit inside a borrowed scene makes it the preset's own.
        if (isBorrowed(each.first) && now != nullptr && *now == m_shown.at(path)) {
            untouched.push_back({path, {}});
        }
        return now == nullptr;
    });
    editOwn(label, untouched.empty() ? preset : preset.with(untouched));
    if (returned > 0) {
        show(State(m_made));
    }
}

} // namespace feelsmith
