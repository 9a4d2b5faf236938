// The selection of the Workspace, and what the player shows for it.

#include "feelsmith/document/editing/casting.h"
#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/scenes/showcase.h"

namespace feelsmith {

std::string Workspace::surviving(std::string path) const {
    while (!path.empty() && preset().find(path) == nullptr) {
        path.resize(parentOf(path).size());
    }
    return path;
}

void Workspace::locate(bool alone) {
    const std::string subject = subjectOf(selection());
    const std::string own = stepAround(selection());
    const std::string before = std::exchange(m_place.step, own);
    if (!opened().empty() && preset().find(opened()) == nullptr) {
        m_place.opened.clear();
    }
    if (!isPlayable(subject) || subject == opened()) {
        return;
    }
    std::vector<std::string> players = alone ? std::vector<std::string>() : stepsWithin(preset(), opened());
    std::erase_if(players, [&](const std::string& each) { return effectOf(preset(), each) != subject; });
    if (players.empty()) {
        m_place.opened = subject;
        m_place.settings.target.clear();
    } else if (own.empty()) {
        m_place.step = std::ranges::count(players, before) > 0 ? before : players.front();
    }
}

void Workspace::select(std::string path, bool showcase) {
    emit typingMustEnd();
    endTrial();
    path = surviving(std::move(path));
    const std::string subject = subjectOf(path);
    const bool another = subject != subjectOf(selection());
    const std::string openedBefore = opened();
    m_place.selection = path;
    locate(showcase && path == subject);
    // Real play is what the designer has chosen to tune against.
    const Playthrough* playthrough = m_player->playthrough();
    showcase = showcase && (playthrough == nullptr || captureOf(playthrough->setup()) == nullptr ||
                            parentOf(subject) == "scenes");
    if (showcase && isPlayable(subject) &&
        (opened() != openedBefore || path == subject || !isAuditioning())) {
        audition();
    } else if (isAuditioning() && opened() != openedBefore) {
        playOpened();
    }
    emit selected();
    if (!showcase || subject.empty() || isPlayable(subject) || fieldAt(subject).kind == Kind::Collection) {
        return;
    }
    // A stand-in can be tuned while it takes the blows, and a recording is the designer's own choice
    // of moment.
    const bool stays = isAuditioning()
                           ? path != subject && subject == "scenes." + m_player->audition()->casting->scene
                           : !another || m_player->recording();
    if (!stays && !showInScene(subject) && isEntry(subject) && parentOf(subject) != "custom" &&
        parentOf(subject) != "curves") {
        emit noted(tr("No scene plays %1 yet").arg(QString::fromStdString(subject)));
    }
}

Audition Workspace::auditionOf(const Preset& preset, const std::string& entry) const {
    constexpr double kRepeatFor = 2; // Seconds.
    const AuditionSettings& settings = m_place.settings;
    const bool repeats = settings.rate > 0;
    return {.cue = entry,
            .times = repeats ? std::max(qRound(settings.rate * kRepeatFor), 2) : 1,
            .every = repeats ? std::min(1 / settings.rate, 10.0) : 0,
            .amount = settings.amount,
            .strength = static_cast<float>(settings.strength),
            .casting = castingFor(preset, entry, m_player->scene(), settings.target),
            .direction = static_cast<float>(settings.direction),
            .value = static_cast<float>(settings.value)};
}

void Workspace::playOpened() {
    m_player->setAudition(m_tuning, auditionOf(preset(), opened()));
}

void Workspace::audition() {
    endTrial();
    if (!opened().empty()) {
        playOpened();
        m_player->setLoop({});
        m_player->seek(0);
        m_player->setPlaying(true);
    }
}

void Workspace::setAuditionSettings(AuditionSettings settings) {
    endTrial();
    m_place.settings = std::move(settings);
    isAuditioning() ? playOpened() : audition();
}

void Workspace::tryCue(const Preset& preset, const std::string& cue) {
    m_trial = m_trial.value_or(moment());
    m_player->setAudition(shapeAndBake(preset, m_library.resolve(preset)), auditionOf(preset, cue));
    m_player->seek(0);
    m_player->setPlaying(true);
}

void Workspace::endTrial() {
    if (const std::optional<Moment> before = std::exchange(m_trial, {})) {
        returnTo(*before);
    }
}

Workspace::Moment Workspace::moment() const {
    return {m_player->scene(), isAuditioning(), m_player->tick(), m_player->loop(), m_player->isPlaying()};
}

void Workspace::returnTo(const Moment& moment) {
    if (m_player->tuning() != m_tuning) {
        m_player->setTuning(m_tuning);
    }
    const bool auditions = moment.auditioning && !opened().empty();
    const bool elsewhere =
        moment.scene != m_player->scene() && preset().find("scenes." + moment.scene) != nullptr;
    if (elsewhere || (m_player->audition() && !auditions)) {
        m_player->setScene(std::string(elsewhere ? moment.scene : m_player->scene()));
    }
    if (auditions) {
        playOpened();
    }
    m_player->setLoop(moment.loop);
    m_player->seek(moment.tick);
    m_player->setPlaying(moment.playing);
}

bool Workspace::showInScene(const std::string& subject) {
    const auto found = showcase(preset(), m_tuning, subject, m_player->scene());
    if (found) {
        showMoment(found->scene, found->from, found->to);
    }
    return found.has_value();
}

void Workspace::showMoment(const std::string& scene, double from, double to) {
    endTrial();
    if (m_player->audition()) {
        m_player->setTuning(m_tuning);
    }
    if (scene != m_player->scene()) {
        m_player->setScene(scene);
    }
    m_player->setLoop(Player::Loop{qRound(from * m_player->rate()), qRound(to * m_player->rate())});
    if (to > from) {
        m_player->seekTime(m_player->isPlaying() ? from : std::lerp(from, to, 0.4));
    }
}

} // namespace feelsmith
