// The pictures and runs that a PreviewWidget saves and opens.
#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/document/player.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/preview/gif_writer.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/scenes/scene_run.h"

#include <QFileDialog>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSettings>

namespace feelsmith {
namespace {

constexpr const char* kFolderKey = "preview/folder";

QString lastFolder() {
    return QSettings().value(kFolderKey, QDir::homePath()).toString();
}

QImage requirePicture(const QImage& image) {
    if (image.isNull()) {
        throw Refusal("", "there is no picture to save");
    }
    return image;
}

} // namespace

QString PreviewWidget::askWhereToSave(const QString& title, const QString& suffix, double time) {
    static const QRegularExpression unsafe(R"([<>:"/\\|?*\x00-\x1f])");
    QString name = m_presetName + '_' + QString::fromStdString(m_player.scene()) + '_' +
                   QString::number(time, 'f', 2) + 's';
    const QString path = feelsmith::askWhereToSave(
        this, title, QDir(lastFolder()).filePath(name.replace(unsafe, "_") + '.' + suffix), suffix);
    if (!path.isEmpty()) {
        QSettings().setValue(kFolderKey, folderOf(path));
    }
    return path;
}

void PreviewWidget::savePng() {
    const QImage image = requirePicture(grabPicture());
    if (const QString path = askWhereToSave("Save a PNG", "png", m_player.time()); !path.isEmpty()) {
        writeFile(path, encodePng(image));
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
    SceneRun run = m_player.runAt(loop.from);
    for (int frame = 0; frame < frames; ++frame) {
        progress.setValue(frame);
        if (progress.wasCanceled()) {
            return;
        }
        run.stepTo(loop.from + static_cast<int>(frame * ticksPerFrame));
        gif.add(requirePicture(m_viewport->grabPicture(&run)), kDelay);
    }
    writeFile(path, gif.finish());
    emit hinted("Saved " + path);
}

void PreviewWidget::saveRun() {
    m_player.setPlaying(false);
    const Recording recording = *m_player.recording();
    if (const QString path = askWhereToSave("Save the run", "run.json", recording.seconds); !path.isEmpty()) {
        writeFile(path, writeRecording(recording));
        emit hinted("Saved " + path);
    }
}

void PreviewWidget::openRun() {
    const QString path =
        QFileDialog::getOpenFileName(this, "Replay a run", lastFolder(), "Runs (*.run.json);;All files (*)");
    if (!path.isEmpty()) {
        const std::string text = readFile(path);
        inFile(path, [&] { m_player.setRecording(std::make_shared<const Recording>(readRecording(text))); });
        m_player.setPlaying(true);
    }
}

} // namespace feelsmith
