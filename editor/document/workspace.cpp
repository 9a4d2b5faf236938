#include "feelsmith/document/workspace.h"

#include "feelsmith/document/player.h"
#include "feelsmith/document/recovery.h"
#include "feelsmith/document/sound_output.h"
#include "feelsmith/scenes/showcase.h"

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
    for (const auto& document : m_documents) {
        if (QFileInfo::exists(path) && QFileInfo(document->path()) == QFileInfo(path)) {
            setCurrent(*document);
            return;
        }
    }
    Document* blank = m_current != nullptr && m_current->path().isEmpty() && m_current->history().count() == 0
                          ? m_current
                          : nullptr;
    add(std::make_unique<Document>(path));
    if (blank != nullptr) {
        close(*blank);
    }
}

void Workspace::add(std::unique_ptr<Document> document) {
    Document* added = m_documents.emplace_back(std::move(document)).get();
    connect(new RecoveryCopy(*added), &RecoveryCopy::failed, this, &Workspace::noted);
    m_history.addStack(&added->history());
    connect(added, &Document::fileChanged, this, &Workspace::documentsChanged);
    connect(added, &Document::overtaken, this, &Workspace::typingMustEnd);
    connect(added, &Document::joined, this, [this, added] {
        emit noted(tr("Joined your edits with the changes to %1 on disk").arg(added->name()));
    });
    connect(added, &Document::changed, this, [this, added](const Change& change) {
        if (added == m_current) {
            announce(change);
        }
    });
    setCurrent(*added);
}

void Workspace::recover(const LostWork& work) {
    try {
        open(work.path);
    } catch (const Refusal&) {
        open(); // Its file has gone or is broken, which is no reason to lose the edits.
    }
    if (document().isModified() || !document().runs().unsaved().empty()) {
        open();
    }
    // Where the copy does not say what it began from and the file is newer, every difference may be a clash.
    const bool unchangedSince = QFileInfo(document().path()).lastModified() <= work.time;
    const Preset base = document().path().isEmpty() ? Preset()
                        : work.saved                ? relocated(*work.saved, work.folder, document().folder())
                        : unchangedSince            ? document().saved()
                                                    : Preset();
    document().recover(base, relocated(work.preset, work.folder, document().folder()));
    for (const Recording& run : work.runs) {
        document().runs().keep(std::make_shared<const Recording>(run));
    }
    m_player->setRuns(document().runs());
    if (document().findChild<RecoveryCopy*>()->writeNow()) {
        QFile::remove(work.file);
    }
}

void Workspace::close(Document& document) {
    const auto place = std::ranges::find(m_documents, &document, &std::unique_ptr<Document>::get);
    const std::unique_ptr<Document> closed = std::move(*place);
    const auto next = m_documents.erase(place);
    if (m_documents.empty()) {
        add(std::make_unique<Document>());
    } else if (closed.get() == m_current) {
        setCurrent(next != m_documents.end() ? **next : *m_documents.back());
    } else {
        emit documentsChanged();
    }
}

void Workspace::setCurrent(Document& document) {
    if (&document != m_current) {
        if (m_current != nullptr) {
            emit typingMustEnd();
            m_current->endGesture();
        }
        m_current = &document;
        m_history.setActiveStack(&document.history());
        m_player->setLoop({});
        announce({.everything = true});
        m_player->setRuns(document.runs());
        emit documentsChanged();
    }
}

void Workspace::announce(const Change& change) {
    if (m_library.folder() != document().folder()) {
        const QSignalBlocker blocker(m_library); // Panels must not hear of the folder before the preset.
        m_library.setFolder(document().folder());
    }
    const std::size_t length = m_selection.size();
    m_selection = surviving(m_selection);
    retune();
    emit changed(change);
    if (m_selection.size() != length) {
        emit selected();
    }
}

void Workspace::retune() {
    m_player->setTuning(bake(preset(), m_library.resolve(preset())));
}

std::string Workspace::surviving(std::string path) const {
    while (!path.empty() && preset().find(path) == nullptr) {
        path.resize(parentOf(path).size());
    }
    return path;
}

void Workspace::select(std::string path, bool showcase) {
    emit typingMustEnd();
    path = surviving(std::move(path));
    const std::string subject = subjectOf(path);
    const bool another = subject != subjectOf(m_selection);
    m_selection = std::move(path);
    emit selected();
    // A run played by hand is the designer's own choice of moment.
    if (showcase && another && !subject.empty() && !m_player->recording() &&
        fieldAt(subject).kind != Kind::Collection) {
        turnTo(subject);
    }
}

void Workspace::turnTo(const std::string& subject) {
    const auto found = showcase(preset(), m_player->tuning(), subject, m_player->scene());
    if (!found) {
        if (isEntry(subject) && parentOf(subject) != "custom" && parentOf(subject) != "curves") {
            emit noted(tr("No scene plays %1 yet").arg(QString::fromStdString(subject)));
        }
        return;
    }
    showMoment(found->scene, found->from, found->to);
}

void Workspace::showMoment(const std::string& scene, double from, double to) {
    if (scene != m_player->scene()) {
        m_player->setScene(scene);
    }
    m_player->setLoop(Player::Loop{qRound(from * m_player->rate()), qRound(to * m_player->rate())});
    if (to > from) {
        m_player->seekTime(m_player->isPlaying() ? from : std::lerp(from, to, 0.4));
    }
}

bool Workspace::edit(const QString& label, const std::function<Preset()>& make) {
    emit typingMustEnd();
    try {
        document().edit(label, make());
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
    const std::string selection =
        isWithin(m_selection, entry) ? path + m_selection.substr(entry.size()) : m_selection;
    const bool playing = entry == "scenes." + m_player->scene();
    const bool made = edit(tr("Rename %1").arg(QString::fromStdString(entry)),
                           [&] { return preset().renamed(entry, trimmed); });
    if (made) {
        select(selection, playing);
    }
    return made;
}

} // namespace feelsmith
