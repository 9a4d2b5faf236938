#include "feelsmith/document/workspace.h"

#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/recovery.h"
#include "feelsmith/document/sound_output.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/reading_order.h"

#include <QFileInfo>

namespace feelsmith {

Workspace::Workspace()
    : m_player(std::make_unique<Player>()), m_sound(std::make_unique<SoundOutput>(*m_player, m_library)) {
    connect(&m_library, &AssetLibrary::changed, this, &Workspace::retune);
    connect(m_player.get(), &Player::jobStarted, this, &Workspace::jobStarted);
    open();
}

Workspace::~Workspace() = default;

double Workspace::tickRate() const {
    return preset().get<double>("world.tick_rate");
}

void Workspace::open(const QString& path) {
    emit typingMustEnd();
    if (Document* document = QFileInfo::exists(path) ? documentAt(path) : nullptr) {
        setCurrent(*document);
        return;
    }
    addOverBlank(std::make_unique<Document>(path));
}

void Workspace::startFrom(const QString& file, const std::string& scene) {
    emit typingMustEnd();
    addOverBlank(
        std::make_unique<Document>(relocated(loadPreset(file), folderOf(file), shippedPresetsFolder())));
    showMoment(scene, 0, 0);
    m_player->seek(0);
    m_player->setPlaying(true);
}

void Workspace::addOverBlank(std::unique_ptr<Document> document) {
    const bool untouched = m_current != nullptr && m_current->path().isEmpty() &&
                           m_current->history().count() == 0 && m_current->recordings().unsaved().empty() &&
                           !m_current->extends(document->path());
    Document* blank = untouched ? m_current : nullptr;
    setCurrent(keep(std::move(document)));
    if (blank != nullptr) {
        close(*blank);
    }
}

Document& Workspace::keep(std::unique_ptr<Document> document) {
    Document* added = m_documents.emplace_back(std::move(document)).get();
    letFollow(*added);
    connect(new RecoveryCopy(*added), &RecoveryCopy::failed, this, &Workspace::noted);
    m_history.addStack(&added->history());
    connect(added, &Document::fileChanged, this, &Workspace::documentsChanged);
    connect(added, &Document::overtaken, this, &Workspace::typingMustEnd);
    connect(added, &Document::joined, this, [this, added] {
        emit noted(tr("Joined your edits with the changes to %1 on disk").arg(added->name()));
    });
    connect(added, &Document::changed, this, [this, added](const Change& change) {
        // A save under another name leaves the old file to its variants.
        tellVariants(change.everything ? nullptr : added);
        if (added == m_current) {
            announce(change);
        }
    });
    return *added;
}

void Workspace::recover(const LostWork& work) {
    try {
        open(work.path);
    } catch (const Refusal&) {
        open(); // Its file has gone or is broken, which is no reason to lose the edits.
    }
    if (document().isModified() || !document().recordings().unsaved().empty()) {
        open();
    }
    // Where the copy does not say what it began from and the file is newer, every difference may be a clash.
    const bool unchangedSince = QFileInfo(document().path()).lastModified() <= work.time;
    const Preset base = document().path().isEmpty() ? Preset()
                        : work.saved                ? relocated(*work.saved, work.folder, document().folder())
                        : unchangedSince            ? document().saved()
                                                    : Preset();
    document().recover(base, relocated(work.preset, work.folder, document().folder()));
    for (const Recording& recording : work.recordings) {
        document().recordings().keep(std::make_shared<const Recording>(recording));
    }
    m_player->setRecordings(document().recordings());
    if (document().findChild<RecoveryCopy*>()->writeNow()) {
        QFile::remove(work.file);
    }
}

void Workspace::close(Document& document) {
    const auto place = std::ranges::find(m_documents, &document, &std::unique_ptr<Document>::get);
    const std::unique_ptr<Document> closed = std::move(*place);
    const auto next = m_documents.erase(place);
    if (m_documents.empty()) {
        setCurrent(keep(std::make_unique<Document>()));
    } else if (closed.get() == m_current) {
        setCurrent(next != m_documents.end() ? **next : *m_documents.back());
    } else {
        emit documentsChanged();
    }
    m_leftAt.erase(closed.get());
    for (const auto& variant : m_documents) {
        if (variant->extends(closed->path())) {
            variant->checkDisk();
        }
    }
}

void Workspace::setCurrent(Document& document) {
    if (&document == m_current) {
        return;
    }
    if (m_current != nullptr) {
        emit typingMustEnd();
        m_current->endGesture();
        endTrial();
        m_leftAt[m_current] = {m_place, moment()};
    }
    const auto left = m_leftAt.extract(&document);
    m_current = &document;
    m_place = left ? left.mapped().first : Place{mainCue(preset())};
    m_history.setActiveStack(&document.history());
    m_player->setLoop({});
    announce({.everything = true});
    m_player->setRecordings(document.recordings());
    if (left) {
        returnTo(left.mapped().second);
    } else if (!opened().empty() && preset().get<Group>("scenes").members().empty()) {
        playOpened();
    } else if (m_player->audition()) {
        m_player->setTuning(m_tuning); // The last tab's audition gives way to this one's scene.
    }
    emit selected();
    emit documentsChanged();
}

void Workspace::announce(const Change& change) {
    if (m_library.folder() != document().folder()) {
        const QSignalBlocker blocker(m_library); // Panels must not hear of the folder before the preset.
        m_library.setFolder(document().folder());
    }
    const Place before = m_place;
    m_place.selection = surviving(m_place.selection);
    locate(false);
    retune();
    emit changed(change);
    if (selection() != before.selection || opened() != before.opened || step() != before.step) {
        emit selected();
    }
}

void Workspace::retune() {
    const Assets assets = m_library.resolve(preset());
    m_tuning = m_baker.bake(withShapedTexts(preset(), assets), assets);
    if (m_trial) {
        endTrial();
    } else if (m_player->audition() && !opened().empty()) {
        playOpened();
    } else {
        m_player->setTuning(m_tuning);
    }
}

bool Workspace::edit(const QString& label, const std::function<Preset()>& make) {
    emit typingMustEnd();
    try {
        editWithVariants(label, make());
        return true;
    } catch (const Refusal& refusal) {
        emit refused(QString::fromUtf8(refusal.what()));
        return false;
    }
}

bool Workspace::editEntry(const QString& label, const std::function<Added()>& make) {
    std::string entry;
    const bool made = edit(label, [&] {
        Added added = make();
        entry = std::move(added.path);
        return added.preset;
    });
    if (made) {
        select(entry);
    }
    return made;
}

bool Workspace::set(const std::string& path, const Value& value) {
    return edit(tr("Set %1").arg(QString::fromStdString(path)), [&] { return preset().with(path, value); });
}

bool Workspace::rename(const std::string& entry, const QString& name) {
    const std::string trimmed = name.trimmed().toStdString();
    const std::string path = joinPath(parentOf(entry), trimmed);
    Place place = m_place;
    for (std::string* each : {&place.selection, &place.opened, &place.step, &place.settings.target}) {
        *each = isWithin(*each, entry) ? path + each->substr(entry.size()) : *each;
    }
    Moment before = m_trial.value_or(moment());
    before.scene = entry == "scenes." + before.scene ? trimmed : before.scene;
    const bool made = edit(tr("Rename %1").arg(QString::fromStdString(entry)),
                           [&] { return preset().renamed(entry, trimmed); });
    if (made) {
        m_place = place;
        returnTo(before);
        select(place.selection, false);
    }
    return made;
}

} // namespace feelsmith
