#include "feelsmith/effects/kinds/cue.h"

#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/cue_nesting.h"
#include "feelsmith/math/sorting.h"

namespace feelsmith {

namespace {

bool isOpen(const CueStep& step, float strength) {
    return step.effect && !step.mute && strength >= step.minStrength && strength <= step.maxStrength;
}

/// By their weights, and never the same twice running; or else the next in turn. Null if none is open.
const CueStep* pickOne(const Cue& cue, float strength, EntryMemory& memory) {
    const std::span<const CueStep> steps(cue.steps.begin(), cue.steps.size());
    const auto count = static_cast<int>(steps.size());
    int picked = -1;
    float weights = 0;
    for (int turn = 1; turn <= count; ++turn) {
        const int index = (memory.lastChoice + turn) % count;
        const CueStep& step = steps[cue.turns[index]];
        const bool wanted = picked < 0 || (cue.pick == Cue::Pick::One && index != memory.lastChoice);
        if (wanted && isOpen(step, strength) && step.chance > 0) {
            weights += step.chance;
            picked = picked < 0 || memory.random.chance(step.chance / weights) ? index : picked;
        }
    }
    memory.lastChoice = picked >= 0 ? picked : memory.lastChoice;
    return picked >= 0 ? &steps[cue.turns[picked]] : nullptr;
}

bool isCoolingDown(const CueStep& step, const Pending& pending, Mechanisms& world) {
    const bool real = pending.timing != Timing::Game;
    // What is played between ticks starts in the next.
    const double now =
        (world.isTicking() ? world.clock() : world.ticker.next(world.tickSeconds(), world.channels.timeScale))
            .now(real);
    const std::uint64_t key = Hasher()(step.key, pending.object.index, pending.object.generation).value();
    if (const Marks::Mark* last = world.marks.find(key); last != nullptr && !reached(now, last->expiry)) {
        return true;
    }
    world.marks.set({key, now, now + step.cooldown, {}, real});
    return false;
}

void schedule(const CueStep& step, Handle object, double wait, Mechanisms& world, int play) {
    Pending pending = Schedule::on(object, step.effect, play, world);
    pending.timing = step.timing != Timing::Usual ? step.timing : pending.timing;
    pending.strength *= step.strength;
    if (step.cooldown > 0 && isCoolingDown(step, pending, world)) {
        world.report(Schedule::occasionOf(pending, world).event(step.effect, Reason::TooSoon));
        return;
    }
    pending.wait = wait + step.delay +
                   (step.delayVariation > 0 ? world.random(step.self).unit() * step.delayVariation : 0);
    pending.strength *=
        step.strengthVariation > 0 ? 1 + world.random(step.self).plusMinus(step.strengthVariation) : 1;
    pending.times = step.repeat;
    pending.interval = step.interval;
    world.schedule.add(pending, world);
    // Without this, an entrance would show at rest in the frames before its first tick.
    if (pending.object && (step.hidden || (pending.wait <= 0 && !world.isTicking() &&
                                           world.tuning->as(step.effect).isEntrance()))) {
        Occasion occasion = Schedule::occasionOf(pending, world);
        occasion.strength = static_cast<float>(pending.wait);
        world.tracks.start(step, world, occasion);
    }
}

} // namespace

/// The occasion's strength is the time to hide for.
Reason CueStep::begin(MotionState& state, const MotionState* /*running*/, Mechanisms& /*world*/,
                      const Occasion& occasion) const {
    state.real = occasion.timing != Timing::Game;
    return Reason::None;
}

double CueStep::endOf(const MotionState& state) const {
    return state.strength;
}

void CueStep::apply(const MotionState& /*state*/, Mix& mix) const {
    mix.pose->visible = 0;
}

void Cue::derive() {
    followed = follows.empty() ? EntryKey::None : keyOf(follows);
    const std::span<const CueStep> all(steps.begin(), steps.size());
    const std::vector<std::size_t> order = stableOrder(
        steps.size(), [all](std::size_t a, std::size_t b) { return all[a].order < all[b].order; });
    turns.assign(order.begin(), order.end());
}

void Cue::unfold(Mechanisms& world, int play, double late) const {
    const PlayState& state = world.plays[play];
    const Trigger& trigger = world.plays.request(play).trigger;
    const float strength = trigger.strength * state.gain;
    const CueStep* only = pick != Pick::All ? pickOne(*this, strength, world.memory[self]) : nullptr;
    for (const CueStep& step : steps) {
        if (pick != Pick::All ? &step != only
                              : !isOpen(step, strength) ||
                                    (step.chance < 1 && !world.random(step.self).chance(step.chance))) {
            continue;
        }
        if (step.on == CueStep::On::Target) {
            schedule(step, trigger.object, late, world, play);
        } else if (step.on == CueStep::On::Source && world.objects.alive(trigger.source)) {
            schedule(step, trigger.source, late, world, play);
        } else if (step.on == CueStep::On::Children && world.objects.alive(trigger.object)) {
            int turn = 0;
            for (int child = world.objects.firstChild(trigger.object.index); child >= 0;
                 child = world.objects.nextSibling(child)) {
                schedule(step, world.objects.handleAt(child), late + step.stagger * turn++, world, play);
            }
        } else {
            world.report({EventKind::Effect, step.effect, trigger.object, {}, strength, Reason::NoTarget});
        }
    }
    if (loop) {
        const double time =
            calmPeriod > 0 && !follows.empty() ? mix(calmPeriod, period, std::min(state.gain, 1.0F)) : period;
        Pending next = Schedule::on({}, self, play, world);
        next.wait = late + std::max(time, world.tickSeconds());
        next.nextRound = true;
        world.schedule.add(next, world);
    }
}

void Cue::start(Mechanisms& world, const Occasion& occasion) const {
    Trigger trigger = occasion.trigger;
    // Played on the source, it sees the target as its own source.
    trigger.source = occasion.object && occasion.object == trigger.source ? trigger.object : trigger.source;
    trigger.object = occasion.object;
    trigger.strength = std::min(occasion.strength, kMaxStrength);
    trigger.point =
        occasion.object && occasion.place == occasion.origin ? std::nullopt : std::optional(occasion.place);
    world.play(self, trigger, occasion.play, occasion.timing);
}

Reason Cue::refusal(const Mechanisms& world) const {
    for (const CueStep& step : steps) {
        if (const Reason reason =
                step.effect && !step.mute ? world.tuning->as(step.effect).refusal(world) : Reason::None;
            reason != Reason::None) {
            return reason;
        }
    }
    return Reason::None;
}

double Cue::length(const EffectsTuning& tuning) const {
    double longest = loop ? HUGE_VAL : 0;
    for (const CueStep& step : steps) {
        if (step.effect && !step.mute) {
            longest = std::max(longest, step.delay + step.delayVariation + step.interval * (step.repeat - 1) +
                                            tuning.as(step.effect).length(tuning));
        }
    }
    return longest;
}

void declare(Fields<CueStep>& fields) {
    Field& effect =
        fields.reference(&CueStep::effect, "effect", playableKinds(), "The effect to play, or another cue.");
    effect.optionRuntimes.resize(effect.options.size(), kFirstDrawingRuntime);
    effect.optionRuntimes.back() = 3;
    fields.number(&CueStep::delay, "delay", 0, seconds(0, 1), "Time from the cue to this step.");
    fields.number(&CueStep::strength, "strength", 1, factor(0, 3),
                  "Scales the effect: its size, push, volume or length.");
    fields.number(&CueStep::chance, "chance", 1, share(),
                  "How likely the step is to play each time. Where its cue picks one, its weight.");
    fields.flag(&CueStep::mute, "mute", false, "Skip this step.");
    fields.since(3);
    fields.choice(&CueStep::on, "on", {"target", "source", "children"},
                  "Whom it plays on: the cue's target, whoever caused it, or each of the target's children.");
    fields.number(&CueStep::stagger, "stagger", 0, seconds(0, 0.5), "Time from one child to the next.")
        .when("on", {"children"});
    fields.flag(&CueStep::hidden, "hide_until_start", false, "Keep the object unseen until its turn.");
    fields.choice(&CueStep::timing, "clock", {"usual", "game", "real"},
                  "Pause, hit-stop and slow motion hold up the game clock, and not the real one. Usually the "
                  "delay is real, and the effect keeps its own.");
    fields.number(&CueStep::repeat, "repeat", 1, count("times", {1, 1000}, 10),
                  "How many times it plays in all.");
    fields.number(&CueStep::interval, "interval", 0.1, seconds(0, 1), "Time from one of those to the next.")
        .unless("repeat", {"1"});
    fields.number(&CueStep::cooldown, "cooldown", 0, seconds(0, 2),
                  "It is dropped this soon after it last played on the same object.");
    fields.number(&CueStep::delayVariation, "delay_variation", 0, seconds(0, 1),
                  "Up to this much more delay, at random.");
    fields.number(&CueStep::strengthVariation, "strength_variation", 0, share(),
                  "The strength is off by up to this share, either way.");
    fields.number(&CueStep::minStrength, "min_strength", 0, factor(0, 3),
                  "It plays only when the cue is at least this strong.");
    fields.number(&CueStep::maxStrength, "max_strength", 100, factor(0, 3),
                  "It plays only when the cue is at most this strong.");
    fields.since(4);
    fields.number(&CueStep::order, "order", 0, count("", {0, 1e6}, 20),
                  "Its place among the editor's lanes, and its turn where its cue picks them in turn.");
}

void declare(Fields<Cue>& fields) {
    fields.collection(&Cue::steps, "steps", "The effects that the cue plays.");
    fields.since(3);
    fields.choice(
        &Cue::pick, "pick", {"all", "one", "in_turn"},
        "Play every step, one at random that is never the same twice running, or the next one each time.");
    fields.flag(&Cue::loop, "loop", false,
                "Play again and again, until the game stops it or its object goes.");
    fields.number(&Cue::period, "period", 1, duration(0.05, 4), "Time from one round to the next.")
        .when("loop");
    fields.text(&Cue::follows, "follows", 64,
                "The name of a value that the game sets. The whole cue's strength goes with it from moment "
                "to moment.");
    fields
        .number(&Cue::calmPeriod, "calm_period", 0, seconds(0, 4),
                "The period when that value is 0; it reaches the one above at 1. At 0 it never changes.")
        .when("loop")
        .when("follows");
}

void enlist(KindPlace<Cue> place) {
    enlistAs(place, {"cue", "zap", Family::Flow}, "A set of effects that an event plays.").rule =
        checkNesting;
}

} // namespace feelsmith
