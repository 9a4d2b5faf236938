#include "feelsmith/document/recordings.h"

namespace feelsmith {

SharedRecording Recordings::of(const std::string& scene) const {
    const auto found =
        std::ranges::find_if(m_recordings, [&](const Kept& each) { return each.recording->scene == scene; });
    return found != m_recordings.end() ? found->recording : nullptr;
}

std::vector<SharedRecording> Recordings::unsaved() const {
    std::vector<SharedRecording> recordings;
    for (const auto& [recording, saved] : m_recordings) {
        if (!saved) {
            recordings.push_back(recording);
        }
    }
    return recordings;
}

void Recordings::keep(const SharedRecording& recording) {
    std::erase_if(m_recordings, [&](const Kept& each) { return each.recording->scene == recording->scene; });
    m_recordings.push_back({recording});
    emit changed();
}

void Recordings::forget(const std::string& scene) {
    std::erase_if(m_recordings, [&](const Kept& each) { return each.recording->scene == scene; });
    emit changed();
}

void Recordings::markSaved(const SharedRecording& recording) {
    if (const auto found = std::ranges::find(m_recordings, recording, &Kept::recording);
        found != m_recordings.end()) {
        found->saved = true;
        emit changed();
    }
}

} // namespace feelsmith
