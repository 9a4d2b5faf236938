#include "cast.h"

#include "feelsmith/effects/execute.h"

#include <algorithm>

namespace feelsmith::godot {
namespace {

constexpr int kFramesUntilSleep = 16;
constexpr std::size_t kSleepersPlacedInAFrame = 256;

Vec3 lifted(Vec2 vector) {
    return {vector.x, vector.y, 0};
}

struct Whereabouts {
    Vec3 place;
    Vec3 facing;
};

Whereabouts whereaboutsOf(const Actor& actor, Vec3 front) {
    Object node = actor.node;
    const Engine& godot = engine();
    if (actor.kind == Actor::Kind::Node3D) {
        const Transform3D transform = godot.global3D(node);
        return {transform.origin, transform.along(front)};
    }
    const auto& transformOf = actor.onHud ? godot.onScreen : godot.global2D;
    const Transform2D transform = transformOf(node);
    Vec2 facing = transform.x;
    if (Object sprite =
            actor.sprite == actor.id ? node : (actor.sprite != Id::None ? objectOf(actor.sprite) : nullptr);
        sprite == node || (sprite != nullptr && godot.isInTree(sprite))) {
        const bool flipped =
            (actor.hasAnimatedSprite ? godot.isAnimatedSpriteFlipped : godot.isSpriteFlipped)(sprite);
        facing = (sprite == node ? facing : transformOf(sprite).x) * (flipped ? -1.0F : 1.0F);
    }
    return {lifted(transform(anchorOf(actor))), lifted(facing)};
}

} // namespace

void Cast::clear() {
    while (!m_actors.empty()) {
        remove(*m_actors.begin()->second);
    }
}

Actor* Cast::find(Id node) {
    const auto found = m_actors.find(node);
    return found != m_actors.end() ? found->second : nullptr;
}

Id Cast::nodeOf(FsObject object) {
    const Actor* actor = find(object);
    return actor != nullptr ? actor->id : Id::None;
}

Actor& Cast::add(Id node, bool onHud, Id sprite) {
    const Engine& godot = engine();
    Object object = objectOf(node);
    const bool flat = godot.canvasItem.has(object);
    if (!flat && !godot.node3D.has(object)) {
        throw std::runtime_error("cues play on a Node2D, a Control or a Node3D");
    }
    if (Actor* earlier = find(node)) {
        remove(*earlier);
    }
    Actor actor{.id = node, .node = object, .kind = Actor::Kind::Node3D, .onHud = onHud};
    if (flat) {
        actor.kind = godot.control.has(object) ? Actor::Kind::Control : Actor::Kind::Node2D;
        actor.item = godot.item(object);
        actor.hasAnimatedSprite = godot.animatedSprite.has(objectOf(sprite));
        actor.sprite = actor.hasAnimatedSprite || godot.sprite.has(objectOf(sprite)) ? sprite : Id::None;
    }
    actor.place = whereaboutsOf(actor, own(m_space.front)).place;
    const FsVec3 place = plain(actor.place);
    const auto create = [&] {
        return (onHud ? fs_add_hud_object : fs_add_object)(m_world, &place, &actor.object);
    };
    std::int32_t status = create();
    if (status == FS_FULL) {
        const std::vector<Actor*>& list = m_asleep.empty() ? m_awake : m_asleep;
        const auto calm =
            std::ranges::find_if(list, [&](Actor* each) { return each->calmFrames > 0 && !isBusy(*each); });
        if (calm != list.end()) {
            remove(**calm);
            status = create();
        }
    }
    checked(status);
    m_bySlot.resize(std::max(m_bySlot.size(), slotOf(actor.object) + 1));
    Actor& added = m_bySlot[slotOf(actor.object)] = actor;
    m_actors[node] = &added;
    enter(added, true);
    static constexpr BindingCallbacks kCallbacks{
        [](void* cast, Object bound) -> void* {
            return static_cast<Cast*>(cast)->find(Id{api.object_get_instance_id(bound)});
        },
        [](void* cast, Object /*bound*/, void* gone) {
            static_cast<Cast*>(cast)->forget(*static_cast<Actor*>(gone));
        }};
    api.object_get_instance_binding(object, this, &kCallbacks);
    return added;
}

void Cast::remove(Actor& actor) {
    api.object_free_instance_binding(actor.node, this); // Which calls the next, as the node's end does.
}

void Cast::forget(Actor& actor) {
    fs_remove_object(m_world, actor.object);
    leave(actor);
    m_actors.erase(actor.id);
    actor = {};
}

void Cast::enter(Actor& actor, bool awake) {
    std::vector<Actor*>& list = awake ? m_awake : m_asleep;
    actor.isAwake = awake;
    actor.slot = static_cast<int>(list.size());
    list.push_back(&actor);
}

void Cast::leave(const Actor& actor) {
    std::vector<Actor*>& list = actor.isAwake ? m_awake : m_asleep;
    (list[actor.slot] = list.back())->slot = actor.slot;
    list.pop_back();
}

void Cast::rouse(Actor& actor) {
    actor.calmFrames = 0;
    if (!actor.isAwake) {
        leave(actor);
        enter(actor, true);
    }
}

void Cast::wake(Actor& actor) {
    if (const float size = engine().meta(actor.node, nameFor("feelsmith_size"), actor.size).single();
        std::exchange(actor.size, size) != size && fs_resize_object(m_world, actor.object, actor.size) < 0) {
        complain(fs_error(), "feelsmith_size");
    }
    place(actor, actor.onHud || captures);
    tell();
    rouse(actor);
}

void Cast::involve(Actor& actor, FsPlay play) {
    if (actor.plays.size() == actor.plays.capacity()) {
        std::erase_if(actor.plays, [&](FsPlay each) { return fs_is_playing(m_world, each) <= 0; });
    }
    actor.plays.push_back(play);
}

bool Cast::place(Actor& actor, bool always) {
    if ((actor.kind != Actor::Kind::Node2D || actor.onHud) && !engine().isInTree(actor.node)) {
        return false; // It left while its signals were blocked.
    }
    const auto [place, facing] = whereaboutsOf(actor, own(m_space.front));
    const bool moved = std::exchange(actor.place, place) != place;
    const bool turned = std::exchange(actor.facing, facing) != facing;
    if (turned) {
        const FsVec3 at = plain(place);
        const FsVec3 front = plain(direction(facing));
        actor.pushed = false;
        // One that is lost in infinity stays where it was, and is turned once it is back.
        actor.facing = fs_place_object(m_world, actor.object, &at, &front) == FS_OK ? facing : Vec3();
    } else if ((std::exchange(actor.pushed, false) || always || moved) && isWithinLimits(place)) {
        m_placed.push_back(actor.object);
        m_places.push_back(plain(place));
    }
    return moved || turned;
}

void Cast::tell() {
    if (!m_placed.empty()) {
        fs_place_objects(m_world, m_placed.data(), m_places.data(), nullptr,
                         static_cast<std::int32_t>(m_placed.size()));
        m_placed.clear();
        m_places.clear();
    }
}

bool Cast::isBusy(Actor& actor) const {
    while (actor.pose == nullptr && !actor.plays.empty() && fs_is_playing(m_world, actor.plays.back()) <= 0) {
        actor.plays.pop_back();
    }
    return actor.pose != nullptr || !actor.plays.empty() || actor.showsGauge || actor.collects;
}

void Cast::placeAll(bool viewResized) {
    for (std::size_t left = m_awake.size(); left > 0; --left) {
        fetchAhead(m_awake, left - 9);
        Actor& actor = *m_awake[left - 1];
        if (place(actor, captures || (viewResized && actor.onHud)) && captures) {
            actor.calmFrames = 1;
        } else if (++actor.calmFrames > kFramesUntilSleep) {
            actor.calmFrames = 1;
            if (!isBusy(actor)) {
                leave(actor);
                enter(actor, false);
            }
        }
        actor.pose = nullptr;
    }
    tell();
    if (m_asleep.size() <= kSleepersPlacedInAFrame) {
        m_nextAsleep = 0;
    }
    for (std::size_t left = captures ? std::min(m_asleep.size(), kSleepersPlacedInAFrame) : 0; left > 0;
         --left) {
        m_nextAsleep =
            (m_nextAsleep > 0 && m_nextAsleep <= m_asleep.size() ? m_nextAsleep : m_asleep.size()) - 1;
        Actor& actor = *m_asleep[m_nextAsleep];
        if (place(actor, true)) {
            rouse(actor);
        }
    }
    tell();
}

void Cast::take(const FsFrame& frame) {
    for (const FsPose& pose : std::span(frame.poses, frame.pose_count)) {
        if (Actor* actor = find(pose.object)) {
            actor->pose = &pose;
            rouse(*actor);
        }
    }
    for (const FsPush& push : std::span(frame.pushes, frame.push_count)) {
        if (Actor* actor = find(push.object)) {
            actor->pushed = true;
        }
    }
}

} // namespace feelsmith::godot
