#include "feelsmith/document/player.h"

#include "feelsmith/document/take_runner.h"
#include "feelsmith/schema/problem.h"

#include <map>

namespace feelsmith {
namespace {

/// A recording goes on this many seconds after its last input, to show what came of it.
constexpr double kAftermath = 2;

/// Lets go of whatever is down at the end of a recording that has been cut short.
void releaseHeld(Recording& recording, double time) {
    std::map<Button, Input> last;
    for (const Input& input : recording.inputs) {
        last[input.button] = input;
    }
    for (auto& [button, input] : last) {
        if (std::exchange(input.action, Action::Release) != Action::Release) {
            input.time = time;
            recording.inputs.push_back(input);
        }
    }
}

} // namespace

Player::Player(QObject* parent)
    : QObject(parent), m_own(new TakeRunner(this)), m_rival(new TakeRunner(this)) {
    for (TakeRunner* runner : {m_own, m_rival}) {
        connect(runner, &TakeRunner::playthroughChanged, this, &Player::moved);
        connect(runner, &TakeRunner::takeChanged, this, &Player::takeChanged);
        connect(runner, &TakeRunner::jobStarted, this, &Player::jobStarted);
    }
    // Well under a tick, so that ticks are not bunched into uneven frames.
    m_timer.setInterval(4);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Player::onTimer);
}

Player::~Player() = default;

Setup Player::setupFor(const std::shared_ptr<const Tuning>& tuning) const {
    // A rival steps at our rate, or the two would not share a playhead.
    return {.tuning = m_solo.empty() ? tuning : withSolo(*tuning, m_solo),
            .scene = m_audition ? "" : m_scene,
            .seed = m_seed,
            .rate = rate(),
            .recording = m_recording,
            .audition = m_audition};
}

void Player::rerun() {
    const QString problemBefore = problem();
    const auto runIn = [this](TakeRunner& runner, const std::shared_ptr<const Tuning>& tuning) {
        if (!tuning) {
            runner.clear();
        } else if (m_live) {
            runner.continueWith(setupFor(tuning));
        } else {
            runner.rerun(setupFor(tuning), m_tick);
        }
    };
    runIn(*m_own, m_tuning);
    runIn(*m_rival, m_rivalTuning);
    if (m_tick >= ticks() && ticks() > 0 && !m_live) {
        seek(ticks() - 1);
    }
    updateTimer();
    emit moved();
    if (problem() != problemBefore) {
        emit stateChanged();
        emit takeChanged();
    }
}

void Player::restart() {
    m_tick = 0;
    m_live = false;
    m_unheard = true;
    m_loop.reset();
    rerun();
    emit jumped();
    emit stateChanged();
}

void Player::setTuning(std::shared_ptr<const Tuning> tuning) {
    const int rateBefore = rate();
    m_tuning = std::move(tuning);
    const std::vector<SceneInfo> scenes = m_tuning ? scenesOf(*m_tuning) : std::vector<SceneInfo>();
    const auto plays = [](const SceneInfo& scene) { return scene.missingRole.empty(); };
    const auto current = std::ranges::find(scenes, m_scene, &SceneInfo::name);
    const auto first = std::ranges::find_if(scenes, plays);
    if (first != scenes.end() && (current == scenes.end() || !plays(*current))) {
        setScene(first->name);
    } else if (!scenes.empty() && current == scenes.end()) {
        setScene(scenes.front().name);
    } else if (m_audition) {
        setScene(std::string(m_scene));
    } else {
        keepMoment(rateBefore);
    }
}

void Player::setAudition(std::shared_ptr<const Tuning> tuning, Audition audition) {
    const int rateBefore = rate();
    const std::optional<Audition> before = std::exchange(m_audition, std::move(audition));
    m_tuning = std::move(tuning);
    m_recording = nullptr;
    if (!before || before->cue != m_audition->cue) {
        startOver();
        return;
    }
    keepMoment(rateBefore);
    if (before != m_audition) {
        emit stateChanged();
    }
}

void Player::keepMoment(int rateBefore) {
    const auto atNewRate = [&](int tick) { return qRound(static_cast<double>(tick) * rate() / rateBefore); };
    m_live = m_live && rate() == rateBefore;
    m_tick = atNewRate(m_tick);
    m_loop = m_loop ? std::optional(Loop{atNewRate(m_loop->from), atNewRate(m_loop->to)}) : m_loop;
    rerun();
}

void Player::setRival(std::shared_ptr<const Tuning> tuning) {
    m_rivalTuning = std::move(tuning);
    m_live = false;
    rerun();
    emit stateChanged();
}

void Player::setHearRival(bool rival) {
    m_hearRival = rival;
    emit jumped();
    emit stateChanged();
}

void Player::setScene(const std::string& scene) {
    m_scene = scene;
    m_audition.reset();
    m_recording = m_recordings->of(scene);
    startOver();
}

void Player::startOver() {
    m_own->clear();
    m_rival->clear();
    restart();
    emit takeChanged();
}

QString Player::problem() const {
    return m_own->problem();
}

void Player::setSeed(std::uint64_t seed) {
    m_seed = seed;
    m_live = false;
    rerun();
    emit stateChanged();
}

void Player::setSolo(std::vector<std::string> steps) {
    m_solo = std::move(steps);
    rerun();
    emit stateChanged();
}

void Player::setPlaying(bool playing) {
    if (playing != m_playing) {
        m_playing = playing;
        if (!playing) {
            endLive();
        }
        updateTimer();
        emit stateChanged();
        emit moved();
    }
}

void Player::setSpeed(double speed) {
    m_speed = speed;
    emit stateChanged();
}

void Player::setLoop(std::optional<Loop> loop) {
    m_loop = loop && loop->to > loop->from ? loop : std::nullopt;
    emit stateChanged();
}

void Player::seek(int tick) {
    endLive();
    m_tick = std::clamp(tick, 0, std::max(ticks() - 1, 0));
    m_unheard = true;
    m_own->seek(m_tick);
    m_rival->seek(m_tick);
    emit moved();
    emit jumped();
}

void Player::advance(int ticks) {
    std::vector<Event> events;
    const auto listen = [&] {
        if (const Playthrough* heard = hearsRival() ? rivalPlaythrough() : playthrough();
            heard != nullptr && heard->tick() == m_tick) {
            std::ranges::copy(heard->world().effects.events(), std::back_inserter(events));
        }
    };
    for (int step = 0; step < ticks && playthrough() != nullptr; ++step) {
        keepRecordingOpen();
        const Loop range = m_loop && m_loop->from < this->ticks() ? *m_loop : Loop{0, this->ticks()};
        if (m_tick + 1 >= std::min(range.to, this->ticks()) || m_tick < range.from) {
            seek(range.from);
            continue;
        }
        if (std::exchange(m_unheard, false)) {
            listen();
        }
        ++m_tick;
        m_own->step();
        m_rival->step();
        listen();
    }
    if (const Playthrough* heard = hearsRival() ? rivalPlaythrough() : playthrough();
        heard != nullptr && !events.empty()) {
        emit crossed(events, heard->setup().tuning);
    }
    emit moved();
}

void Player::onTimer() {
    // After a stall, time is dropped: catching up would stall again.
    constexpr double kLongestStep = 0.1;
    m_owedTicks +=
        std::min(static_cast<double>(m_sinceTimer.nsecsElapsed()) / 1e9, kLongestStep) * m_speed * rate();
    m_sinceTimer.start();
    if (const auto due = static_cast<int>(m_owedTicks); due > 0) {
        m_owedTicks -= due;
        advance(due);
    }
}

void Player::updateTimer() {
    if (!m_playing || playthrough() == nullptr) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_owedTicks = 0;
        m_sinceTimer.start();
        m_timer.start();
    }
}

int Player::rate() const {
    return m_tuning ? m_tuning->world.tickRate : 60;
}

int Player::ticks() const {
    return m_own->ticks();
}

void Player::addInput(Input input) {
    if (playthrough() == nullptr || m_audition || captureOf(playthrough()->setup()) != nullptr) {
        return;
    }
    if (!m_live) {
        settle();
    }
    Recording recording = m_recording ? *m_recording : Recording{m_scene};
    input.time = std::ceil(playthrough()->nextTime() * 1e6 - 0.5) / 1e6;
    // While live, input for the coming tick is already here and stays; otherwise it is the old future.
    std::erase_if(recording.inputs,
                  [&](const Input& earlier) { return !m_live && !reached(time(), earlier.time); });
    if (!m_live) {
        releaseHeld(recording, input.time);
    }
    recording.seconds = std::min(input.time + kAftermath, kMaxSeconds);
    recording.inputs.push_back(std::move(input));
    keep(std::make_shared<const Recording>(std::move(recording)));
    m_live = true;
    m_loop.reset();
    m_playing = true;
    rerun();
    emit stateChanged();
}

/// A platformer's recording goes on until the player stops it, and any other while a button is held.
void Player::keepRecordingOpen() {
    if (!m_live || m_tick + rate() < ticks()) {
        return;
    }
    const bool held = m_recording->inputs.back().action != Action::Release;
    if (held || playthrough()->world().platformer.level()) {
        Recording recording = *m_recording;
        recording.seconds = std::min(time() + kAftermath, kMaxSeconds);
        keep(std::make_shared<const Recording>(std::move(recording)));
        rerun();
    }
}

/// Edits made by hand-play applied only from their moment on; a replay has them from the start.
void Player::endLive() {
    if (std::exchange(m_live, false)) {
        rerun();
        emit stateChanged();
    }
}

void Player::setRecording(std::shared_ptr<const Recording> recording) {
    if (recording && m_tuning) {
        const Playthrough check({.tuning = m_tuning, .scene = m_scene, .recording = recording});
    }
    keep(std::move(recording));
    m_audition ? setScene(std::string(m_scene)) : restart();
}

void Player::keep(std::shared_ptr<const Recording> recording) {
    m_recording = std::move(recording);
    m_recording ? m_recordings->keep(m_recording) : m_recordings->forget(m_scene);
}

void Player::setRecordings(Recordings& recordings) {
    m_recordings = &recordings;
    if (const SharedRecording latest = recordings.latest();
        latest && m_tuning && m_tuning->scenes.find(latest->scene) != nullptr) {
        setScene(latest->scene);
    } else if (m_recording != recordings.of(m_scene)) {
        setScene(std::string(m_scene));
    }
}

const Playthrough* Player::playthrough() const {
    return m_own->playthrough();
}
const Playthrough* Player::rivalPlaythrough() const {
    return m_rival->playthrough();
}
Playthrough Player::playthroughAt(int tick) const {
    return m_own->playthroughAt(tick);
}
std::shared_ptr<const Take> Player::take() const {
    return m_own->take();
}
std::shared_ptr<const Take> Player::rivalTake() const {
    return m_rival->take();
}
bool Player::isPlayheadSettled() const {
    return m_own->isPlayheadSettled();
}
bool Player::isSettled() const {
    return m_own->isSettled() && m_rival->isSettled();
}

void Player::settle() {
    m_own->settle();
    m_rival->settle();
}

} // namespace feelsmith
