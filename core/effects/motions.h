#pragma once

#include "feelsmith/effects/effects_tuning.h"

namespace feelsmith {

/// The motions that are running on objects. An object runs one of each kind at a time (one spring on each
/// channel); a new one replaces it, so triggers never add up.
class Motions {
public:
    explicit Motions(int objectCapacity);

    /// False where a running one ignored the trigger.
    bool start(const EffectsTuning& tuning, Ref effect, const Trigger& trigger, const Objects& objects);
    /// Holds a press down, or lets it go, from wherever it has got to.
    void hold(Ref press, int object, bool down);
    void cancelPress(int object);
    /// Returns an object to rest at once.
    void cancel(int object);
    void retune(const Remap& remap);
    /// Rebuilds the pose of every object that has a motion.
    void step(const EffectsTuning& tuning, const Clock& clock, Objects& objects);
    void hash(const Objects& objects, Hasher& hash) const;

    Pose poseOf(int object) const {
        Pose pose = m_poses[object];
        pose.scale *= bounces.scaleOf(object);
        return pose;
    }
    bool isMoving(int object) const;
    bool isPoppingIn(int object) const { return trackOf(EffectKind::PopIn).slotOf[object] >= 0; }
    /// How far the object's running knockback has pushed it.
    float knockedBack(int object) const;

    Bounces bounces;

private:
    struct Track {
        FixedList<Run> runs;
        std::vector<int> slotOf; ///< By object; −1 for none.

        Run* find(int object) { return slotOf[object] < 0 ? nullptr : &runs[slotOf[object]]; }
        Run& claim(int object);
        void remove(int object);
    };

    template <class Effect>
    void step(Track& track, const Entries<Effect>& effects, const Clock& clock, Objects& objects);
    Track& trackOf(EffectKind kind) { return m_tracks[static_cast<std::size_t>(kind) - 1]; }
    const Track& trackOf(EffectKind kind) const { return m_tracks[static_cast<std::size_t>(kind) - 1]; }

    /// One for each EffectKind from PopIn to Flash, then the position and rotation springs.
    static constexpr std::size_t kKinds = static_cast<std::size_t>(EffectKind::Flash);
    std::array<Track, kKinds + 2> m_tracks;
    std::vector<Pose> m_poses; ///< Of all but bounces.
};

} // namespace feelsmith
