#include "cast.h"

#include <algorithm>

namespace feelsmith::godot {
namespace {

Vec3 lifted(Vec2 vector) {
    return {vector.x, vector.y, 0};
}

/// The low half of a handle.
std::size_t slotOf(FsObject object) {
    return static_cast<std::uint32_t>(object);
}

struct Stance {
    Vec3 place;
    Vec3 facing;
};

Stance stanceOf(const Actor& actor, Object node, Vec3 front) {
    const Engine& godot = engine();
    if (actor.kind == Actor::Kind::Node3D) {
        const Transform3D transform = godot.global3D(node);
        return {transform.origin, direction(transform.along(front))};
    }
    const auto& transformOf = actor.onHud ? godot.onScreen : godot.global2D;
    const Transform2D transform = transformOf(node);
    Vec2 facing = transform.x;
    if (Object sprite = actor.sprite == actor.node ? node : objectOf(actor.sprite);
        sprite == node || (sprite != nullptr && godot.isInTree(sprite))) {
        const bool flipped =
            godot.sprite.has(sprite) ? godot.isSpriteFlipped(sprite) : godot.isAnimatedSpriteFlipped(sprite);
        facing = (sprite == node ? facing : transformOf(sprite).x) * (flipped ? -1.0F : 1.0F);
    }
    return {lifted(transform(anchorOf(actor, node))), direction(lifted(facing))};
}

} // namespace

Vec2 anchorOf(const Actor& actor, Object node) {
    if (actor.kind != Actor::Kind::Control) {
        return {};
    }
    const Vec2 pivot = engine().pivot(node);
    return pivot != Vec2() ? pivot : engine().size(node) * 0.5F;
}

Actor* Cast::find(Id node) {
    const auto found = m_actors.find(node);
    return found != m_actors.end() ? &found->second : nullptr;
}

Actor* Cast::find(FsObject object) {
    Actor* actor = slotOf(object) < m_bySlot.size() ? m_bySlot[slotOf(object)] : nullptr;
    return actor != nullptr && actor->object == object ? actor : nullptr;
}

Id Cast::nodeOf(FsObject object) {
    const Actor* actor = find(object);
    return actor != nullptr ? actor->node : Id::None;
}

Actor& Cast::add(Id node, bool onHud, Id sprite) {
    const Engine& godot = engine();
    Object object = objectOf(node);
    const bool flat = godot.canvasItem.has(object);
    if (!flat && !godot.node3D.has(object)) {
        throw std::runtime_error("cues play on a Node2D, a Control or a Node3D");
    }
    remove(node);
    Actor actor{.node = node, .kind = Actor::Kind::Node3D, .onHud = onHud};
    if (flat) {
        actor.kind = godot.control.has(object) ? Actor::Kind::Control : Actor::Kind::Node2D;
        actor.item = godot.item(object);
        const bool flips = godot.sprite.has(objectOf(sprite)) || godot.animatedSprite.has(objectOf(sprite));
        actor.sprite = flips ? sprite : Id::None;
    }
    actor.place = stanceOf(actor, object, own(m_space.front)).place;
    const FsVec3 place = plain(actor.place);
    const auto create = [&] {
        return (onHud ? fs_add_hud_object : fs_add_object)(m_world, &place, &actor.object);
    };
    std::int32_t status = create();
    if (status == FS_FULL && m_awake.size() < m_actors.size()) {
        remove(std::ranges::find_if(m_actors, [](const auto& each) { return each.second.slot < 0; })->first);
        status = create();
    }
    checked(status);
    m_bySlot.resize(std::max(m_bySlot.size(), slotOf(actor.object) + 1));
    return *(m_bySlot[slotOf(actor.object)] = &(m_actors[node] = actor));
}

void Cast::remove(Id node) {
    if (Actor* actor = find(node)) {
        fs_remove_object(m_world, actor->object);
        lull(*actor);
        m_bySlot[slotOf(actor->object)] = nullptr;
        m_actors.erase(node);
    }
}

void Cast::rouse(Actor& actor) {
    if (actor.slot < 0) {
        actor.slot = static_cast<int>(m_awake.size());
        m_awake.push_back(&actor);
    }
}

void Cast::lull(Actor& actor) {
    if (actor.slot >= 0) {
        (m_awake[actor.slot] = m_awake.back())->slot = actor.slot;
        m_awake.pop_back();
        actor.slot = -1;
    }
}

void Cast::wake(Actor& actor) {
    place(actor, objectOf(actor.node), actor.onHud || captures);
    rouse(actor);
}

void Cast::involve(Actor& actor, FsPlay play) {
    if (actor.plays.size() == actor.plays.capacity()) {
        std::erase_if(actor.plays, [&](FsPlay each) { return fs_is_playing(m_world, each) <= 0; });
    }
    actor.plays.push_back(play);
}

void Cast::place(Actor& actor, Object node, bool always) const {
    const auto [place, facing] = stanceOf(actor, node, own(m_space.front));
    if (std::exchange(actor.pushed, false) || always || place != actor.place || facing != actor.facing) {
        const FsVec3 at = plain(actor.place = place);
        const FsVec3 front = plain(actor.facing = facing);
        fs_place_object(m_world, actor.object, &at,
                        &front); // One that is lost in infinity stays where it was.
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
        Actor& actor = *m_awake[left - 1];
        if (Object node = objectOf(actor.node); node == nullptr) {
            remove(actor.node); // It was freed while its signals were blocked, so nobody told us.
        } else if (!isBusy(actor)) {
            lull(actor);
        } else if (!captures) {
            place(actor, node, viewResized && actor.onHud);
        }
    }
    if (captures) {
        placeEach();
    }
}

void Cast::placeEach() {
    for (Actor* actor : m_bySlot) {
        if (Object node = actor != nullptr ? objectOf(actor->node) : nullptr;
            node != nullptr && engine().isInTree(node)) {
            place(*actor, node, true);
        }
    }
}

void Cast::take(const FsFrame& frame) {
    for (Actor* actor : m_awake) {
        actor->pose = nullptr;
    }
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
