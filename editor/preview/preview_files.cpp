// The pictures and recordings that a PreviewWidget saves and opens.
#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/dialogs/scene_files.h"
#include "feelsmith/document/player.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/preview/gif_writer.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/scenes/playthrough.h"

#include <QFileDialog>
#include <QProgressDialog>
#include <QScopeGuard>

namespace feelsmith {
namespace {

QImage requirePicture(const QImage& image) {
    if (image.isNull()) {
        throw Refusal("", "there is no picture to save");
    }
    return image;
}

} // namespace

QString PreviewWidget::askWhereToSave(const QString& title, const QString& suffix, double time) {
    return askForSceneFile(this, title, m_presetName, m_player.scene(), time, suffix);
}

void PreviewWidget::savePng() {
    const QImage image = requirePicture(grabPicture());
    if (const QString path = askWhereToSave("Save a PNG", "png", m_player.time()); !path.isEmpty()) {
        saveOutput(this, path, encodePng(image), FileKind::Png);
        emit hinted("Saved " + path);
    }
}

void PreviewWidget::saveGif() {
    constexpr int kDelay = 2; // Centiseconds; browsers slow down anything shorter.
    constexpr QSize kLargest(720, 720);
    const QSize size = requirePicture(grabPicture()).size();
    const Player::Loop loop = m_player.loop().value_or(Player::Loop{0, m_player.ticks()});
    const QString path =
        askWhereToSave("Save a GIF", "gif", static_cast<double>(loop.from) / m_player.rate());
    if (path.isEmpty()) {
        return;
    }
    const auto resume = qScopeGuard([this, playing = m_player.isPlaying()] { m_player.setPlaying(playing); });
    m_player.setPlaying(false);
    const double ticksPerFrame = kDelay / 100.0 * m_player.rate() * m_player.speed();
    const int frames = std::max(qRound((std::min(loop.to, m_player.ticks()) - loop.from) / ticksPerFrame), 1);
    QProgressDialog progress("Saving the GIF…", "Cancel", 0, frames, this);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(0);
    GifWriter gif(size.boundedTo(size.scaled(kLargest, Qt::KeepAspectRatio)));
    Playthrough playthrough = m_player.playthroughAt(loop.from);
    for (int frame = 0; frame < frames; ++frame) {
        progress.setValue(frame);
        if (progress.wasCanceled()) {
            return;
        }
        playthrough.stepTo(loop.from + static_cast<int>(frame * ticksPerFrame));
        gif.add(requirePicture(m_viewport->grabPicture(&playthrough)), kDelay);
    }
    progress.reset();
    saveOutput(this, path, gif.finish(), FileKind::Gif);
    emit hinted("Saved " + path);
}

void PreviewWidget::saveRecording() {
    m_player.setPlaying(false);
    if (const QString path = feelsmith::saveRecording(this, m_presetName, m_player.recordings(),
                                                      SharedRecording(m_player.recording()));
        !path.isEmpty()) {
        emit hinted("Saved " + path);
    }
}

void PreviewWidget::openRecording() {
    const QString path = QFileDialog::getOpenFileName(this, "Replay a recording", lastSceneFolder(),
                                                      "Recordings (*.run.json);;All files (*)");
    if (!path.isEmpty()) {
        const std::string text = readText(path);
        const auto recording =
            inFile(path, [&] { return std::make_shared<const Recording>(readRecording(text)); });
        m_player.setPlaying(false);
        if (mayDropRecording(this, m_presetName, m_player.recordings(),
                             SharedRecording(m_player.recording()))) {
            inFile(path, [&] { m_player.setRecording(recording); });
            m_player.recordings().markSaved(recording);
            m_player.setPlaying(true);
        }
    }
}

} // namespace feelsmith
