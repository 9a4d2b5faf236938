#pragma once

#include "feelsmith/effects/effect.h"
#include "feelsmith/effects/frame/frame.h"
#include "feelsmith/math/fixed_list.h"

#include <bit>

namespace feelsmith {

/// One Motion in progress. What each tick reads of it lies in one cache line.
struct alignas(64) MotionState {
    Ref effect;     ///< Empty once it has been cancelled.
    int object = 0; ///< One past the last object for the whole world.
    int play = 0;
    float strength = 1;
    double age = 0; ///< Seconds.
    double end = 0;
    int older = -1; ///< Its neighbours among the motions of its object, by slot.
    int newer = -1;
    bool real = false;
    bool fresh = true;        ///< It began in this tick, so no time has passed for it.
    bool released = false;    ///< Its play has been stopped.
    bool ticks = false;       ///< It wants `Motion::tick`.
    bool timesObject = false; ///< It changes its object's time scale.
    bool onHud = false;
    EntryKey seat{};
    // What its kind remembers:
    std::uint32_t seed = 0;
    float level = 0;
    double mark = 0; ///< An age.
    Vec3 vector;
    Vec3 place;
    Vec3 blow; ///< The direction that it was played with.
};

/// What an effect's shape came to at one age.
struct KnownShape {
    double age = 0;
    Ref effect;
    float value = 0;
};
using KnownShapes = std::array<KnownShape, 64>;

/// The channels that motions add to, at one moment.
struct Mix {
    const Mechanisms& world;
    const View& view;
    Channels* channels = nullptr;              ///< For the motions of the whole world.
    std::vector<NamedValue>* values = nullptr; ///< Null where nobody asks for them.
    std::span<BusLevel> buses;                 ///< Empty likewise.
    KnownShapes* shapes = nullptr;             ///< Null for a single object.

    // Of the motion that is being applied:
    double age = 0;
    float strength = 1;

    // Of its object:
    int object = 0;
    Pose* pose = nullptr;
    Vec3 pivot;   ///< What it turns and scales about, on its own axes.
    Vec3 stretch; ///< A direction in the world, times how much longer the object is that way.
    bool slowed = false;

    /// How far through a duration the motion is.
    float fractionOf(double duration) const {
        return reached(age, duration) ? 1 : static_cast<float>(age / duration);
    }
    /// `shapeAt()` must depend on the effect and the age alone. Plays begin on ticks, so a crowd has few
    /// ages, and each is worked out once.
    float shape(Ref effect, const auto& shapeAt) const {
        if (shapes == nullptr) {
            return shapeAt();
        }
        const std::uint64_t mixed = (std::bit_cast<std::uint64_t>(age) + effect.id) * 0x9e3779b97f4a7c15U;
        KnownShape& known = (*shapes)[(mixed >> 58U) % shapes->size()];
        if (known.age != age || known.effect != effect) [[unlikely]] {
            known = {age, effect, shapeAt()};
        }
        return known.value;
    }
    /// The object's own.
    Axes axes() const;
    float size() const;
    /// Of the time scales that motions ask of the object or of the world, the slowest applies.
    void slow(float scale);
    void addValue(int name, float value);
};

/// The one way to move a channel: every running Motion, on an object or on the whole world.
class Tracks {
public:
    explicit Tracks(int objectCapacity);

    Reason start(const Motion& motion, Mechanisms& world, const Occasion& occasion);
    /// Returns an object to rest at once.
    void cancel(int object);
    void retune(const EffectsTuning& tuning, const Remap& remap);
    void step(Mechanisms& world);

    // These three apply motions as they are some way past the last tick.
    void mixWorld(Elapsed ahead, Mix& mix) const;
    /// Takes a pose that is at rest.
    void mixObject(int object, Elapsed ahead, Mix& mix, Pose& pose) const;
    /// Gives the pose of each object that has a motion.
    void mixObjects(Elapsed ahead, Mix mix, std::vector<PosedObject>& poses) const;

    /// Calls `visit(index)` once for each object that has a motion.
    void forEachObject(const auto& visit) const {
        const int world = wholeWorld();
        for (const int slot : m_order) {
            if (const MotionState& state = m_states[slot];
                state.newer < 0 && state.effect && state.object != world) {
                visit(state.object);
            }
        }
    }
    /// Whether `holds(state)` for any motion of an object.
    bool any(int object, const auto& holds) const {
        for (int slot = m_newest[object]; slot >= 0; slot = m_states[slot].older) {
            if (holds(m_states[slot])) {
                return true;
            }
        }
        return false;
    }
    bool isMoving(int object) const { return m_newest[object] >= 0; }
    /// What stands for it as an object.
    int wholeWorld() const { return static_cast<int>(m_newest.size()) - 1; }

    /// How far a stretch of time ages a motion.
    double stepOf(const MotionState& state, const Mechanisms& world, Elapsed elapsed) const;

private:
    bool advance(MotionState& state, Mechanisms& world, Elapsed elapsed) const;
    void retimeObjects(Mechanisms& world, std::span<const int> ended);
    void apply(int object, Elapsed ahead, Mix& mix) const;
    void remove(int slot);

    FixedList<MotionState> m_states; ///< Slots, so that a motion stays in place while others end.
    FixedList<int> m_order;          ///< Those in use, oldest first.
    FixedList<int> m_free;
    std::vector<int> m_newest; ///< By object; −1 for none.
    bool m_anyTimed = false;
};

} // namespace feelsmith
