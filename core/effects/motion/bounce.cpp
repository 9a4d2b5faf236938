#include "feelsmith/effects/motion/bounce.h"

#include "feelsmith/schema/declare.h"

#include <utility>

namespace feelsmith {

void declare(Fields<Bounce>& fields) {
    fields.vector(&Bounce::scale, "scale", {1.1, 0.9, 1}, factor(0.2, 2), "Scale on each axis at the peak.");
    fields.inherit<Swing>();
}

// In the worst tick every object leaves a cohort of its own for another, and the old ones go at the step.
Bounces::Bounces(int objectCapacity)
    : m_members(objectCapacity), m_cohorts(2 * static_cast<std::size_t>(objectCapacity) + 64),
      m_running(m_cohorts.room()), m_free(m_cohorts.room()) {
    m_cohorts.add({.size = objectCapacity + 1}); // One too many, so that it is never free.
}

bool Bounces::start(const Bounce& bounce, int object, bool onHud, float strength) {
    if (bounce.retrigger == Swing::Retrigger::Ignore &&
        m_cohorts[m_members[object].cohort].effect == bounce.self) {
        return false;
    }
    const int cohort = freshCohort(bounce.self, onHud);
    join(object, cohort);
    m_members[object].strength = strength;
    return cohort != kAtRest;
}

int Bounces::freshCohort(Ref effect, bool onHud) {
    for (std::size_t place = m_running.size(); place > 0 && m_cohorts[m_running[place - 1]].fresh; --place) {
        if (const Cohort& cohort = m_cohorts[m_running[place - 1]];
            cohort.effect == effect && cohort.onHud == onHud) {
            return m_running[place - 1];
        }
    }
    if (m_free.empty() && m_cohorts.add({}) != nullptr) {
        m_free.add(static_cast<int>(m_cohorts.size()) - 1);
    }
    if (m_free.empty()) {
        return kAtRest;
    }
    const int cohort = m_free.takeLast();
    m_cohorts[cohort] = {.effect = effect, .onHud = onHud, .fresh = true};
    return *m_running.add(cohort);
}

void Bounces::join(int object, int cohort) {
    ++m_cohorts[cohort].size;
    const int left = std::exchange(m_members[object].cohort, cohort);
    if (--m_cohorts[left].size == 0 && !m_cohorts[left].effect) {
        m_free.add(left);
    }
}

void Bounces::end(int cohort) {
    m_cohorts[cohort] = {.size = m_cohorts[cohort].size};
    if (m_cohorts[cohort].size == 0) {
        m_free.add(cohort);
    }
}

void Bounces::retune(const Remap& remap) {
    m_running.update([&](int cohort) {
        const bool kept = remap(m_cohorts[cohort].effect);
        if (!kept) {
            end(cohort);
        }
        return kept;
    });
}

void Bounces::step(const Entries<Bounce>& bounces, const Clock& clock) {
    m_running.update([&](int index) {
        Cohort& cohort = m_cohorts[index];
        const Bounce& bounce = bounces[cohort.effect];
        cohort.age += std::exchange(cohort.fresh, false) ? 0 : clock.step(cohort.onHud);
        if (cohort.size == 0 || reached(cohort.age, bounce.duration)) {
            end(index);
            return false;
        }
        cohort.change = (bounce.scale - kUnitScale) * bounce.amountAt(cohort.age);
        return true;
    });
}

void Bounces::hash(Hasher& hash) const {
    for (const int cohort : m_running) {
        hash(m_cohorts[cohort].change, m_cohorts[cohort].size);
    }
}

} // namespace feelsmith
