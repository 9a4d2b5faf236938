#pragma once

#include "feelsmith/scenes/recording.h"

#include <QObject>

#include <memory>

namespace feelsmith {

using SharedRun = std::shared_ptr<const Recording>;

/// A preset's runs played by hand: at most one for each scene.
class Runs : public QObject {
    Q_OBJECT

public:
    /// Null if there is none.
    SharedRun of(const std::string& scene) const;
    /// The one that was played or opened last; null if there is none.
    SharedRun latest() const { return m_runs.empty() ? nullptr : m_runs.back().run; }
    /// Those that are in no file.
    std::vector<SharedRun> unsaved() const;

    /// Takes the place of its scene's run, as an unsaved one.
    void keep(const SharedRun& run);
    void forget(const std::string& scene);
    void markSaved(const SharedRun& run);

signals:
    void changed();

private:
    struct Kept {
        SharedRun run;
        bool saved = false;
    };

    std::vector<Kept> m_runs;
};

} // namespace feelsmith
