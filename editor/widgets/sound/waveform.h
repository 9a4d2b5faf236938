#pragma once

#include "feelsmith/audio/clip.h"

#include <QAbstractButton>
#include <QVariantAnimation>

namespace feelsmith {

class Workspace;

/// The clip of a sound or of music, faint as it is in its file and bright at the entry's volume, with its
/// loop points. Pressing it auditions the entry, or stops that.
class Waveform : public QAbstractButton {
    Q_OBJECT

public:
    /// `entry` is a path such as `sounds.shot`.
    Waveform(Workspace& workspace, std::string entry);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    template <class T>
    T parameter(std::string_view key, const T& otherwise) const;
    void refresh();
    void toggleAudition();
    void paintLoop(QPainter& painter, const QRect& area) const;

    Workspace& m_workspace;
    std::string m_entry;
    std::shared_ptr<const Clip> m_clip;
    std::vector<float> m_peaks; ///< One for each column of pixels.
    QVariantAnimation m_progress;
};

} // namespace feelsmith
