#pragma once

#include "engine.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace feelsmith::godot {

/// A node that cues play on.
struct Actor {
    enum class Kind : std::uint8_t { Node2D, Control, Node3D };

    Id id{};
    Object node = nullptr; ///< An actor goes with its node, even one whose signals are blocked.
    FsObject object = 0;
    Kind kind{};
    bool onHud = false;
    bool hasAnimatedSprite = false;
    Id sprite{}; ///< In 2D, the one whose `flip_h` says which way it faces.
    Rid item{};  ///< In 2D.

    Vec3 place;  ///< As the runtime was last told, like the next two.
    Vec3 facing; ///< Of any length.
    float size = 1;
    bool pushed = false; ///< The runtime takes it to have moved, which a wall may have prevented.
    bool showsGauge = false;
    bool collects = false;
    bool isAwake = false;
    int slot = 0;                 ///< Among those that are awake, or else asleep.
    int calmFrames = 0;           ///< Since it was last seen to be busy or, in a capture, to move.
    const FsPose* pose = nullptr; ///< In the last frame; null at rest.
    bool recoloured = false;      ///< The server has our colour for it in 2D, or hides it in 3D.
    std::uint32_t round = 0;      ///< The poser's, when it last reached it.
    std::optional<Vec3> middle;   ///< Of its art, on its own axes; none until the scripts have measured it.
    std::vector<FsPlay> plays;    ///< Some may have ended.
};

/// Where a 2D node is taken to be, on its own axes: a Control's pivot or else its middle, and others' origin.
inline Vec2 anchorOf(const Actor& actor) {
    if (actor.kind != Actor::Kind::Control) {
        return {};
    }
    const Vec2 pivot = engine().pivot(actor.node);
    return pivot != Vec2() ? pivot : engine().size(actor.node) * 0.5F;
}

/// For a loop over a crowd, whose nodes lie far apart in memory: starts to fetch one that comes soon.
inline void fetchAhead([[maybe_unused]] std::span<Actor* const> actors, [[maybe_unused]] std::size_t soon) {
#ifdef __GNUC__
    if (soon < actors.size()) {
        __builtin_prefetch(actors[soon]->node);
    }
#endif
}

/// The nodes of one world. Only those that are awake, as when something plays on them, are looked at in each
/// frame.
class Cast {
public:
    Cast(FsWorld world, const FsSpace& space, std::size_t capacity) : m_world(world), m_space(space) {
        m_bySlot.reserve(capacity);
    }
    Cast(const Cast&) = delete;
    Cast& operator=(const Cast&) = delete;
    ~Cast() { clear(); }

    /// These are null for one that is not in the cast.
    Actor* find(Id node);
    Actor* find(FsObject object) {
        Actor* actor = slotOf(object) < m_bySlot.size() ? &m_bySlot[slotOf(object)] : nullptr;
        return actor != nullptr && object != 0 && actor->object == object ? actor : nullptr;
    }
    Id nodeOf(FsObject object);

    /// When the world is full, one that nothing plays on makes room. Throws if there is none.
    Actor& add(Id node, bool onHud, Id sprite);
    void remove(Actor& actor);
    void clear();
    /// Tells the runtime its size, and where it is: now, and in each frame for as long as that matters.
    void wake(Actor& actor);
    void involve(Actor& actor, FsPlay play);

    /// Before time passes. The HUD's places depend on the view's size.
    void placeAll(bool viewResized);
    /// After the frame is drawn. Between the two, none has a pose.
    void take(const FsFrame& frame);

    std::span<Actor* const> awake() const { return m_awake; }

    /// Under another preset, any node may be busy or pushed in any frame, so a capture needs all their
    /// places. Nodes then stay awake while they move, and the rest are looked at in turn.
    bool captures = false;

private:
    /// The low half of a handle.
    static std::size_t slotOf(FsObject object) { return static_cast<std::uint32_t>(object); }
    /// Returns whether it has moved or turned. The runtime hears of it at `tell`.
    bool place(Actor& actor, bool always);
    void tell();
    void forget(Actor& actor);
    bool isBusy(Actor& actor) const;
    void enter(Actor& actor, bool awake);
    void leave(const Actor& actor);
    void rouse(Actor& actor);

    FsWorld m_world;
    FsSpace m_space;
    std::unordered_map<Id, Actor*> m_actors;
    std::vector<Actor*> m_awake;
    std::vector<Actor*> m_asleep;
    std::vector<Actor> m_bySlot; ///< As the runtime numbers them. It has room for all, so none ever moves.
    std::size_t m_nextAsleep = 0;
    std::vector<FsObject> m_placed; ///< With the next, what the runtime has yet to hear.
    std::vector<FsVec3> m_places;
};

} // namespace feelsmith::godot
