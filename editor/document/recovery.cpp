#include "feelsmith/document/recovery.h"

#include "feelsmith/document/document.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/atlas_copy.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/review/value_text.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace feelsmith {
namespace {

constexpr int kIntervalMs = 1500;

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// So that the copy opens even if they have gone.
Json basesJson(const Preset& preset) {
    Json::Array texts;
    for (const Preset* base = preset.base().preset.get(); base != nullptr; base = base->base().preset.get()) {
        texts.emplace_back(writePreset(*base));
    }
    return texts;
}

Preset readWithBases(std::string_view text, std::span<const Json> bases) {
    return readPreset(text, [&](const std::string&) {
        const auto* next = bases.empty() ? nullptr : bases.front().as<std::string>();
        return readWithBases(next != nullptr ? *next : "", bases.subspan(next != nullptr ? 1 : 0));
    });
}

Preset presetIn(const Json& copy, const std::string& key) {
    const Json* found = copy.find(key + "_bases");
    const auto* bases = found != nullptr ? found->as<Json::Array>() : nullptr;
    return readWithBases(copy.textOf(key), bases != nullptr ? std::span(*bases) : std::span<const Json>());
}

RecoveryCopy::Content contentOf(Document& document) {
    if (!document.isModified() && document.recordings().unsaved().empty()) {
        return {};
    }
    return [path = document.path(), folder = document.folder(), preset = document.own(),
            saved = document.saved(), recordings = document.recordings().unsaved()] {
        Json::Array texts;
        for (const SharedRecording& recording : recordings) {
            texts.emplace_back(writeRecording(*recording));
        }
        return Json::Object{{"path", path.toStdString()},    {"folder", folder.toStdString()},
                            {"preset", writePreset(preset)}, {"preset_bases", basesJson(preset)},
                            {"saved", writePreset(saved)},   {"saved_bases", basesJson(saved)},
                            {"runs", std::move(texts)}};
    };
}

LostWork readCopy(const QFileInfo& file) {
    const Json json = parseJson(readFile(file.filePath()));
    LostWork work{file.filePath(), qtText(json.textOf("path")), qtText(json.textOf("folder")),
                  file.lastModified()};
    if (const Json *font = json.find("font"), *saved = json.find("saved_font"); font != nullptr) {
        work.font = atlasFromCopy(*font);
        work.savedFont = saved != nullptr ? descriptorFromCopy(*saved) : Descriptor();
        return work;
    }
    work.preset = presetIn(json, "preset");
    if (json.find("saved") != nullptr) {
        work.saved = presetIn(json, "saved");
    }
    if (const Json* recordings = json.find("runs");
        recordings != nullptr && recordings->as<Json::Array>() != nullptr) {
        for (const Json& recording : *recordings->as<Json::Array>()) {
            work.recordings.push_back(
                readRecording(recording.as<std::string>() != nullptr ? *recording.as<std::string>() : ""));
        }
    }
    return work;
}

} // namespace

RecoveryCopy::RecoveryCopy(std::function<Content()> snapshot, QObject* parent)
    : QObject(parent), m_snapshot(std::move(snapshot)),
      m_file(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_lock(m_file + ".lock") {
    m_timer.setSingleShot(true);
    m_timer.setInterval(kIntervalMs);
    connect(&m_timer, &QTimer::timeout, this, &RecoveryCopy::write);
}

RecoveryCopy::RecoveryCopy(Document& document)
    : RecoveryCopy([&document] { return contentOf(document); }, &document) {
    connect(&document, &Document::changed, this, &RecoveryCopy::writeSoon);
    connect(&document.recordings(), &Recordings::changed, this, &RecoveryCopy::writeSoon);
    connect(&document, &Document::fileChanged, this, &RecoveryCopy::write);
}

RecoveryCopy::~RecoveryCopy() {
    m_writing = {}; // Waits for it.
    QFile::remove(m_file);
}

void RecoveryCopy::writeSoon() {
    if (!m_timer.isActive()) { // Never restarted by a change, so that a long drag is copied too.
        m_timer.start();
    }
}

bool RecoveryCopy::writeNow() {
    write();
    return !m_writing.valid() || m_writing.get();
}

void RecoveryCopy::write() {
    m_writing = {};
    Content content = m_snapshot();
    if (!content) {
        QFile::remove(m_file);
        return;
    }
    if (!m_lock.isLocked()) {
        recoveryFolder().mkpath(".");
        m_lock.tryLock();
    }
    // On a thread, because a large preset takes longer to write than a frame lasts.
    m_writing = std::async(std::launch::async, [this, file = m_file, content = std::move(content)] {
        try {
            writeFile(file, writeJson(content()));
            return true;
        } catch (const Refusal& refusal) {
            emit failed(tr("Unsaved edits would not outlive a crash: %1").arg(refusal.what()));
            return false;
        }
    });
}

RecoveryCopy::Content recoveryContent(const Atlas& edited, const Descriptor& saved) {
    return [edited, saved] {
        Json::Object copy{{"path", edited.path.toStdString()}, {"font", copyOf(edited)}};
        if (!edited.path.isEmpty()) {
            copy.emplace_back("saved_font", copyOf(saved));
        }
        return copy;
    };
}

std::vector<LostWork> findLostWork() {
    std::vector<LostWork> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // Stale only when its process is gone, however old it is.
        if (!lock.tryLock()) {
            continue;
        }
        try {
            found.push_back(readCopy(file));
        } catch (const Refusal& refusal) {
            // It stays on disk: a newer release may have written it.
            qWarning("Cannot read %s: %s", qPrintable(file.filePath()), refusal.what());
        }
    }
    return found;
}

} // namespace feelsmith
