#include "feelsmith/scenes/playthrough.h"

#include "feelsmith/math/words.h"
#include "feelsmith/preset/preset.h"
#include "feelsmith/scenes/capture/capture.h"
#include "feelsmith/scenes/catalogue.h"

namespace feelsmith {
namespace {

void requireWithin(const char* name, std::optional<double> value, Range range) {
    if (value && !range.contains(*value)) {
        throw Refusal(name, numberText(*value) + " is out of range; use a number from " +
                                numberText(range.min) + " to the limit of " + numberText(range.max));
    }
}

std::shared_ptr<const Tuning> atRate(std::shared_ptr<const Tuning> tuning, std::optional<int> rate) {
    if (!rate || *rate == tuning->world.tickRate) {
        return tuning;
    }
    auto changed = std::make_shared<Tuning>(*tuning);
    changed->world.tickRate = *rate;
    return changed;
}

Setup checked(Setup setup) {
    requireWithin("seconds", setup.seconds, {0, kMaxSeconds});
    requireWithin("rate", setup.rate, fieldAt("world.tick_rate").quantity.limits);
    requireWithin("targets", setup.targets, {0, kMaxTargets});
    if (setup.audition) {
        requireWithin("times", setup.audition->times, {1, kMostAuditions});
        requireWithin("every", setup.audition->every, {0, kMaxSeconds});
        requireWithin("strength", setup.audition->strength, {0, kMaxStrength});
    }
    if (setup.targets && setup.scene != "horde") {
        throw Refusal("targets", "only the scene \"horde\" takes a number of targets");
    }
    if (setup.recording && setup.recording->scene != setup.scene) {
        throw Refusal("", "the recording was made in the scene " + quote(setup.recording->scene) + ", not " +
                              quote(setup.scene) + "; play it in that scene");
    }
    setup.tuning = atRate(std::move(setup.tuning), setup.rate);
    return setup;
}

const Cast& castFor(const Setup& setup, const Tuning& tuning) {
    if (!setup.audition) {
        return castOf(tuning, setup.scene);
    }
    if (const std::string& path = setup.audition->cue;
        tuning.playable(tuning.directory.find(keyOf(path))) == nullptr) {
        std::vector<std::string> names;
        for (const Cue& cue : tuning.cues) {
            names.push_back(cue.name);
        }
        const std::string name = path.substr(path.starts_with("cues.") ? 5 : 0);
        throw Refusal("", "there is no cue " + quote(name) + "; " + suggestion(name, names));
    }
    static const Cast nobody;
    const std::optional<Casting>& casting = setup.audition->casting;
    const Cast* lender = casting ? tuning.scenes.find(casting->scene) : nullptr;
    return lender != nullptr ? *lender : nobody;
}

Opening openingOf(const Setup& setup) {
    if (!setup.audition) {
        return captureOf(setup) != nullptr ? openReplay : sceneKind(setup.scene).open;
    }
    return setup.audition->casting ? openCastAudition : openAudition;
}

int capacityFor(const Setup& setup, const Cast& cast) {
    if (const Capture* capture = captureOf(setup)) {
        return std::max(capture->capacity, 1);
    }
    constexpr int kSceneOwn = 48; // Shooters, buttons and the other scenes' few targets.
    const Level* level = setup.tuning->levels.find(cast.level);
    return kSceneOwn + setup.targets.value_or(setup.scene == "horde" ? kHordeSize : 0) +
           static_cast<int>(cast.standIns.size() + (level != nullptr ? level->enemies.size() : 0));
}

/// A capture's is the game's own, which the first seed leaves as it is.
std::uint64_t seedFor(const Setup& setup) {
    const Capture* capture = captureOf(setup);
    return capture != nullptr ? capture->seed + setup.seed - 1 : setup.seed;
}

/// Until nothing of its last play is left, which only playing tells; a loop gets four seconds.
double auditionSeconds(Playthrough playthrough) {
    const Audition& audition = *playthrough.setup().audition;
    const Tuning& tuning = playthrough.world().tuning();
    const double lastStart = (audition.times - 1) * audition.every;
    if (!audition.casting &&
        std::isinf(tuning.as(tuning.directory.find(keyOf(audition.cue))).length(tuning))) {
        return std::min(lastStart + 4, kMaxSeconds);
    }
    constexpr double kLongestWatched = 30;
    const double limit = audition.casting ? kLongestWatched : kMaxSeconds;
    bool music = false;
    do {
        playthrough.step();
        music = music ||
                std::ranges::count(playthrough.world().effects.events(), EventKind::Music, &Event::kind) > 0;
    } while ((!reached(playthrough.world().clock.real, lastStart) ||
              !playthrough.world().effects.mechanisms().plays.isIdle()) &&
             playthrough.nextTime() < limit);
    // The editor goes round and round, so it rests between rounds, and gives music time to be heard.
    return audition.casting ? std::max(playthrough.nextTime() + 0.35, music ? 8.0 : 1.0)
                            : playthrough.nextTime();
}

} // namespace

Playthrough::Playthrough(Setup setup)
    : m_setup(checked(std::move(setup))), m_cast(&castFor(m_setup, *m_setup.tuning)),
      m_world(m_setup.tuning, seedFor(m_setup), capacityFor(m_setup, *m_cast)) {
    m_world.effects.listen(m_setup.listener);
    m_world.effects.setStage(1);
    m_script = openingOf(m_setup)({m_world, *m_cast, 0}, m_setup);
    m_world.effects.apply(
        command::Set{command::Set::Setting::Flat, m_script->framing(*m_cast).sideOn ? 1.0 : 0.0});
    m_world.play(m_cast->startCue, {m_script->subject});
    if (m_setup.audition && !m_setup.seconds) {
        Playthrough trial = *this;
        trial.m_world.effects.listen({});
        m_setup.seconds = auditionSeconds(std::move(trial));
    }
    if (const Capture* capture = captureOf(m_setup)) {
        m_capturedTicks =
            std::clamp(capture->ticksAt(rate()).back(), 1, static_cast<int>(kMaxSeconds) * rate());
    }
}

Playthrough::Playthrough(const Playthrough& other)
    : m_setup(other.m_setup), m_cast(other.m_cast), m_world(other.m_world), m_script(other.m_script->clone()),
      m_nextInput(other.m_nextInput), m_ceased(other.m_ceased), m_capturedTicks(other.m_capturedTicks) {}

void Playthrough::step() {
    const Stage stage{m_world, *m_cast, nextTime()};
    for (const Recording* recording = m_setup.recording.get();
         recording != nullptr && m_nextInput < recording->inputs.size() &&
         reached(stage.time, recording->inputs[m_nextInput].time);) {
        m_script->take(stage, recording->inputs[m_nextInput++]);
    }
    if (!m_ceased) {
        m_script->direct(stage, m_nextInput > 0);
    }
    m_world.step();
    m_script->react(stage);
}

void Playthrough::stepTo(int tick) {
    while (this->tick() < tick) {
        step();
    }
}

void Playthrough::retune(std::shared_ptr<const Tuning> tuning) {
    tuning = atRate(std::move(tuning), m_setup.rate);
    m_cast = &castFor(m_setup, *tuning);
    m_setup.tuning = tuning;
    m_world.retune(std::move(tuning));
}

void Playthrough::ceaseFire() {
    m_ceased = true;
    for (Shooter& shooter : m_world.shootout.shooters) {
        shooter.firing = false;
    }
}

double Playthrough::nextTime() const {
    const Clock& clock = m_world.effects.clock();
    return 1.0 * m_script->firstTick / rate() + (clock.tick < 0 ? 0 : clock.real + 1.0 / rate());
}

int Playthrough::crowd() const {
    const Capture* capture = captureOf(m_setup);
    return capture != nullptr ? capture->slotsUsed + 1 : m_world.capacity();
}

int Playthrough::length() const {
    if (m_capturedTicks > 0 && !m_setup.seconds) {
        return m_capturedTicks;
    }
    const double scripted = m_setup.scene == "jump" ? jumpSceneSeconds(m_world.tuning()) : m_cast->seconds;
    const double seconds =
        m_setup.seconds.value_or(std::max(scripted, m_setup.recording ? m_setup.recording->seconds : 0));
    return static_cast<int>(std::ceil((seconds - kTickSlack) * rate()));
}

} // namespace feelsmith
