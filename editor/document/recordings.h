#pragma once

#include "feelsmith/scenes/recording.h"

#include <QObject>

#include <memory>

namespace feelsmith {

using SharedRecording = std::shared_ptr<const Recording>;

/// A preset's recordings: at most one for each scene.
class Recordings : public QObject {
    Q_OBJECT

public:
    /// Null if there is none.
    SharedRecording of(const std::string& scene) const;
    /// The one that was played or opened last; null if there is none.
    SharedRecording latest() const { return m_recordings.empty() ? nullptr : m_recordings.back().recording; }
    /// Those that are in no file.
    std::vector<SharedRecording> unsaved() const;

    /// Takes the place of its scene's recording, as an unsaved one.
    void keep(const SharedRecording& recording);
    void forget(const std::string& scene);
    void markSaved(const SharedRecording& recording);

signals:
    void changed();

private:
    struct Kept {
        SharedRecording recording;
        bool saved = false;
    };

    std::vector<Kept> m_recordings;
};

} // namespace feelsmith
