#pragma once

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/document/document.h"
#include "feelsmith/document/editing/entries.h"
#include "feelsmith/work/job.h"

#include <QUndoGroup>

namespace feelsmith {

class Player;
class SoundOutput;
struct LostWork;

/// What all panels share: the open documents, the current one with its selection, and the player that
/// plays it. There is always a current document.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    const std::vector<std::unique_ptr<Document>>& documents() const { return m_documents; }
    Document& document() const { return *m_current; }
    const Preset& preset() const { return m_current->preset(); }
    double tickRate() const;
    QUndoGroup& history() { return m_history; }
    AssetLibrary& library() { return m_library; }
    Player& player() { return *m_player; }
    SoundOutput& sound() { return *m_sound; }

    /// Shows a file, opening it unless it is open; with no path, starts an empty preset. Throws a Refusal.
    void open(const QString& path = {});
    /// Opens a lost preset's file, with its runs, and with the lost edits as one undo step.
    void recover(const LostWork& work);
    /// Drops the document with any unsaved edits.
    void close(Document& document);
    void setCurrent(Document& document);

    /// Any path that exists in the current preset, or empty.
    const std::string& selection() const { return m_selection; }
    /// Of a path that has gone, it takes what is left. With `showcase`, the player also turns to a moment
    /// that shows the selection.
    void select(std::string path, bool showcase = true);
    /// Loops a range of seconds of a scene, or with an empty range the whole scene.
    void showMoment(const std::string& scene, double from, double to);

    // Each edit returns whether it was made; if not, `refused` has said why.
    bool edit(const QString& label, const std::function<Preset()>& make);
    /// An edit that yields an entry, which becomes the selection.
    bool editEntry(const QString& label, const std::function<Added()>& make);
    bool set(const std::string& path, const Value& value);
    bool rename(const std::string& entry, const QString& name);

signals:
    /// Whatever is being typed must be applied now. It comes before every edit and every change of
    /// selection or document, so that no control has to edit while the panels follow a change.
    void typingMustEnd();
    /// Long work has begun in the background.
    void jobStarted(const std::shared_ptr<feelsmith::Job>& job);
    /// A document was opened, closed, shown or saved, or its file changed on disk.
    void documentsChanged();
    /// The current preset changed.
    void changed(const feelsmith::Change& change);
    void selected();
    void refused(const QString& reason);
    /// Something for the status bar.
    void noted(const QString& text);

private:
    void add(std::unique_ptr<Document> document);
    void announce(const Change& change);
    void retune();
    /// The longest start of a path that exists.
    std::string surviving(std::string path) const;
    void turnTo(const std::string& subject);

    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
    std::string m_selection;
    QUndoGroup m_history;
    AssetLibrary m_library;
    std::unique_ptr<Player> m_player;
    std::unique_ptr<SoundOutput> m_sound;
};

} // namespace feelsmith
