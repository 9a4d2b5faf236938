#pragma once

#include "engine.h"

#include <unordered_map>
#include <vector>

namespace feelsmith::godot {

/// A node that cues play on.
struct Actor {
    enum class Kind : std::uint8_t { Node2D, Control, Node3D };

    Id node{};
    FsObject object = 0;
    Kind kind{};
    bool onHud = false;
    Id sprite{}; ///< In 2D, the one whose `flip_h` says which way it faces.
    Rid item{};  ///< In 2D.

    Vec3 place; ///< As the runtime was last told, like the next.
    Vec3 facing;
    std::vector<FsPlay> plays; ///< Some may have ended.
    bool pushed = false;       ///< The runtime takes it to have moved, which a wall may have prevented.
    bool showsGauge = false;
    bool collects = false;
    int slot = -1;                ///< Among those that are awake.
    const FsPose* pose = nullptr; ///< In the last frame; null at rest.
    bool recoloured = false;      ///< The server has our colour for it in 2D, or hides it in 3D.
    std::uint32_t round = 0;      ///< The poser's, when it last reached it.
};

/// Where a 2D node is taken to be, on its own axes: a Control's pivot or else its middle, and others' origin.
Vec2 anchorOf(const Actor& actor, Object node);

/// The nodes of one world. Unless it captures, only those that something is playing on are looked at.
class Cast {
public:
    Cast(FsWorld world, const FsSpace& space) : m_world(world), m_space(space) {}

    /// These are null for one that is not in the cast.
    Actor* find(Id node);
    Actor* find(FsObject object);
    Id nodeOf(FsObject object);

    /// When the world is full, one that is asleep makes room. Throws if none is.
    Actor& add(Id node, bool onHud, Id sprite);
    void remove(Id node);
    /// Tells the runtime where it is, now and in each frame for as long as that matters.
    void wake(Actor& actor);
    void involve(Actor& actor, FsPlay play);

    /// Before time passes. The HUD's places depend on the view's size.
    void placeAll(bool viewResized);
    /// After the frame is drawn.
    void take(const FsFrame& frame);

    std::span<Actor* const> awake() const { return m_awake; }

    /// Under another preset, any node may be busy or pushed in any frame, so a capture needs all their
    /// places.
    bool captures = false;

private:
    void placeEach();
    void place(Actor& actor, Object node, bool always) const;
    bool isBusy(Actor& actor) const;
    void rouse(Actor& actor);
    void lull(Actor& actor);

    FsWorld m_world;
    FsSpace m_space;
    std::unordered_map<Id, Actor> m_actors;
    std::vector<Actor*> m_awake;
    std::vector<Actor*>
        m_bySlot; ///< As the runtime orders them, which keeps a capture small. Null where free.
};

} // namespace feelsmith::godot
