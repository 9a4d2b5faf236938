#pragma once

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/document/document.h"
#include "feelsmith/document/editing/entries.h"
#include "feelsmith/document/player.h"
#include "feelsmith/work/job.h"

#include <QUndoGroup>

#include <map>

namespace feelsmith {

class SoundOutput;
struct LostWork;

/// How the designer wants auditions played.
struct AuditionSettings {
    double amount = 120;
    double strength = 1;
    double direction = 0; ///< Degrees.
    double rate = 0;      ///< Plays a second; at 0 each plays out before the next.
    double value = 1;
    std::string
        target; ///< The path of a stand-in; empty for the one that suits. Opening another cue empties it.
};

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
    /// The current preset, baked.
    const std::shared_ptr<const Tuning>& tuning() const { return m_tuning; }
    double tickRate() const;
    QUndoGroup& history() { return m_history; }
    AssetLibrary& library() { return m_library; }
    Player& player() { return *m_player; }
    SoundOutput& sound() { return *m_sound; }

    /// Shows a file, opening it unless it is open; with no path, starts an empty preset. Throws a Refusal.
    void open(const QString& path = {});
    /// Starts an untitled copy of a shipped preset, and plays that scene of it. Throws a Refusal.
    void startFrom(const QString& file, const std::string& scene);
    /// Starts an untitled preset that extends the current one, which must have a file.
    void startVariant();
    /// Null unless that file is open.
    Document* documentAt(const QString& path) const;
    /// Opens a lost preset's file, with its recordings, and with the lost edits as one undo step.
    void recover(const LostWork& work);
    /// Drops the document with any unsaved edits.
    void close(Document& document);
    void setCurrent(Document& document);

    /// Any path that exists in the current preset, or empty.
    const std::string& selection() const { return m_place.selection; }
    /// Of a path that has gone, it takes what is left. With `showcase`, a cue or an effect is auditioned, and
    /// for anything else the player turns to a scene that shows it; but a capture plays on.
    void select(std::string path, bool showcase = true);
    /// The cue, or the single effect, that the lanes show and an audition plays; or empty. It stays open
    /// while the selection is in one of its steps or their effects, and while that is on something that
    /// cannot be played.
    const std::string& opened() const { return m_place.opened; }
    /// The step within it that the selection is in, or whose effect it is in; or empty.
    const std::string& step() const { return m_place.step; }

    /// Plays what is open, from its start.
    void audition();
    bool isAuditioning() const { return !m_trial && m_player->audition(); }
    const AuditionSettings& auditionSettings() const { return m_place.settings; }
    void setAuditionSettings(AuditionSettings settings);
    /// How an entry of a preset would be auditioned now.
    Audition auditionOf(const Preset& preset, const std::string& entry) const;
    /// Plays a cue of another preset, whose assets are relative to the document's folder, until `endTrial`,
    /// an edit or a selection. It changes no document.
    void tryCue(const Preset& preset, const std::string& cue);
    /// Goes back to what played before.
    void endTrial();

    /// Turns to a scene that shows an entry, and loops its moment there; false where none does.
    bool showInScene(const std::string& subject);
    /// Loops a range of seconds of a scene, or with an empty range the whole scene.
    void showMoment(const std::string& scene, double from, double to);

    // Each edit returns whether it was made; if not, `refused` has said why.
    bool edit(const QString& label, const std::function<Preset()>& make);
    /// An edit that yields an entry, which becomes the selection.
    bool editEntry(const QString& label, const std::function<Added()>& make);
    bool set(const std::string& path, const Value& value);
    bool rename(const std::string& entry, const QString& name);
    /// Moves what the preset overrides at or inside a path to its base, which it opens behind it. That is
    /// one undo step in each.
    bool applyToBase(const std::string& path);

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
    /// What the player shows.
    struct Moment {
        std::string scene;
        bool auditioning = false;
        int tick = 0;
        std::optional<Player::Loop> loop;
        bool playing = false;
    };
    /// Where the designer is in a document.
    struct Place {
        std::string selection;
        std::string opened;
        std::string step;
        AuditionSettings settings;
    };

    /// Gives it a tab, and does not show it.
    Document& keep(std::unique_ptr<Document> document);
    /// Shows it, in place of the current document if that is untitled and untouched.
    void addOverBlank(std::unique_ptr<Document> document);
    void letFollow(Document& document);
    /// Has the open variants of a document follow it; with none, all of them.
    void tellVariants(const Document* base);
    /// Also opens the variants nearby whose own files must change with the edit, as after a rename.
    void editWithVariants(const QString& label, const Preset& next);
    void announce(const Change& change);
    void retune();
    /// The longest start of a path that exists.
    std::string surviving(std::string path) const;
    /// Finds what is open, and the step, for the selection. With `alone`, an effect leaves the cue that plays
    /// it.
    void locate(bool alone);
    void playOpened();
    Moment moment() const;
    void returnTo(const Moment& moment);

    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
    Place m_place;
    std::map<const Document*, std::pair<Place, Moment>> m_leftAt; ///< Of the other tabs.
    std::optional<Moment> m_trial;                                ///< What a trial interrupted.
    Baker m_baker;
    std::shared_ptr<const Tuning> m_tuning;
    QUndoGroup m_history;
    AssetLibrary m_library;
    std::unique_ptr<Player> m_player;
    std::unique_ptr<SoundOutput> m_sound;
};

} // namespace feelsmith
