#include "feelsmith/effects/screen_effects.h"

namespace feelsmith {

ScreenEffects::ScreenEffects() : m_runs(64) {}

bool ScreenEffects::start(const EffectsTuning& tuning, Ref effect, float strength, Random& random) {
    const auto running = std::ranges::find(m_runs, effect, &Run::effect);
    Run* run = running != m_runs.end() ? &*running : m_runs.add({.effect = effect, .fresh = true});
    if (run == nullptr) {
        return false;
    }
    const bool isShake = kindOf(effect) == EffectKind::Shake;
    if (!isShake || run->level == 0) { // A shake in progress keeps its noise, or the camera would jump.
        *run = {.effect = effect,
                .strength = strength,
                .seed = static_cast<std::uint32_t>(random.bits()),
                .fresh = true};
    }
    if (isShake) {
        run->level = std::min(run->level + tuning.shakes[effect].trauma * strength, 1.0F);
    }
    return true;
}

void ScreenEffects::retune(const Remap& remap) {
    m_runs.update([&](Run& run) { return remap(run.effect); });
}

Ref ScreenEffects::step(const EffectsTuning& tuning, double realStep) {
    m_screen = {};
    Ref ended;
    m_runs.update([&](Run& run) {
        run.age += run.fresh ? 0 : realStep;
        run.fresh = false;
        const bool running = apply(tuning, run);
        ended = !running && kindOf(run.effect) == EffectKind::Transition ? run.effect : ended;
        return running;
    });
    return ended;
}

bool ScreenEffects::apply(const EffectsTuning& tuning, Run& run) {
    switch (kindOf(run.effect)) {
    case EffectKind::Shake:
        return feelsmith::apply(tuning.shakes[run.effect], run, m_screen, 1.0 / tuning.world.tickRate);
    case EffectKind::Zoom:
        return feelsmith::apply(tuning.zooms[run.effect], run, m_screen);
    case EffectKind::Haptic:
        return feelsmith::apply(tuning.haptics[run.effect], run, m_screen);
    case EffectKind::Transition:
        return feelsmith::apply(tuning.transitions[run.effect], run, m_screen);
    case EffectKind::Tear:
        return !run.past(tuning.tears[run.effect].duration);
    default:
        const Flash& flash = tuning.flashes[run.effect];
        if (!run.past(flash.duration) && flash.colourAt(run).a > m_screen.flash.a) {
            m_screen.flash = flash.colourAt(run);
        }
        return !run.past(flash.duration);
    }
}

bool ScreenEffects::inTransition() const {
    return std::ranges::any_of(m_runs,
                               [](const Run& run) { return kindOf(run.effect) == EffectKind::Transition; });
}

} // namespace feelsmith
