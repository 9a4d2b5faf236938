#include "feelsmith/review/given_captures.h"

#include "feelsmith/assets/capture_scenes.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/capture/capture.h"

#include <QDirIterator>

#include <set>

namespace feelsmith {

std::vector<GivenCapture> capturesAt(std::span<const std::string> paths) {
    std::vector<GivenCapture> captures;
    for (const std::string& each : paths) {
        const QString path = qtText(each);
        if (path.isEmpty()) {
            throw Refusal("--input", "must not be empty");
        }
        if (!QFileInfo::exists(path)) {
            refuseFile(path, "there is no such file or folder");
        }
        if (!QFileInfo(path).isDir()) {
            captures.push_back({path});
            continue;
        }
        QStringList files;
        for (QDirIterator found(path, {'*' + qtText(kCaptureSuffix)}, QDir::Files,
                                QDirIterator::Subdirectories);
             found.hasNext();) {
            files << QDir::cleanPath(found.next());
        }
        if (files.isEmpty()) {
            refuseFile(path, "the folder has no .feelcap file");
        }
        files.sort();
        for (const QString& file : std::as_const(files)) {
            captures.push_back({file, true});
        }
    }
    std::set<QString> seen;
    std::erase_if(captures, [&](const GivenCapture& capture) {
        return !seen.insert(QFileInfo(capture.file).canonicalFilePath()).second;
    });
    return captures;
}

std::vector<GivenCapture> withScenes(std::vector<GivenCapture> captures, const Preset& preset,
                                     const QString& folder) {
    std::set<std::string> taken;
    for (GivenCapture& capture : captures) {
        const std::string name = sceneForCapture(preset, folder, QFileInfo(capture.file).absoluteFilePath());
        capture.scene = name;
        for (int number = 2; !taken.insert(capture.scene).second; ++number) {
            capture.scene = freeName(preset, "scenes", name + ' ' + std::to_string(number));
        }
    }
    return captures;
}

OpenCapture::OpenCapture(const GivenCapture& given) : given(given) {
    try {
        content = std::make_shared<const Capture>(readCapture(readFile(given.file)));
    } catch (const Refusal& refusal) {
        const Problem& first = refusal.problems().front();
        fault = (first.place.empty() ? "" : first.place + ": ") + first.message;
        if (!given.inFolder) {
            refuseFile(given.file, fault);
        }
    }
}

Playable OpenCapture::playedBy(Playable subject) const {
    // In full, so that both sides of a comparison find it, wherever they lie.
    const std::string link = QFileInfo(given.file).absoluteFilePath().toStdString();
    const std::string path = "scenes." + given.scene;
    const Value* kept = subject.preset.find(path);
    subject.preset = subject.preset.with(std::vector<Edit>{
        {path, kept != nullptr ? *kept : fieldAt(path).initial}, {path + ".capture", link}});
    subject.assets.captures.push_back({link, content});
    subject.tuning = shapeAndBake(subject.preset, subject.assets);
    return subject;
}

} // namespace feelsmith
