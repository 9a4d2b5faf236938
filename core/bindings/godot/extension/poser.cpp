#include "poser.h"

#include "feelsmith/math/axes.h"

namespace feelsmith::godot {
namespace {

/// A node's own scale lies inside the turn, so that a stretched one is not sheared. `sense` is −1 where the
/// parent is mirrored, and `offset` is on the parent's axes.
inline Transform2D posed2D(const Transform2D& rest, Vec2 anchor, const FsPose& pose, float sense,
                           Vec2 offset) {
    Transform2D shown{rest.x * pose.scale.x, rest.y * pose.scale.y, rest.origin + offset};
    if (pose.turn.z != 0) {
        const Vec2 turn = heading(pose.rotation.z * sense);
        shown = {turned(shown.x, turn), turned(shown.y, turn), shown.origin};
    }
    if (anchor != Vec2()) {
        shown.origin = shown.origin + rest.along(anchor) - shown.along(anchor);
    }
    return shown;
}

void pose2D(Actor& actor, const FsPose& pose) {
    Object node = actor.node;
    const Engine& godot = engine();
    const Transform2D local = godot.local2D(node);
    float sense = 1;
    Vec2 offset;
    if (pose.turn.z != 0 || own(pose.offset) != Vec3()) {
        const Transform2D global = actor.onHud ? godot.onScreen(node) : godot.global2D(node);
        sense = global.determinant() * local.determinant() < 0 ? -1 : 1;
        offset = local.along(global.back({pose.offset.x, pose.offset.y}));
    }
    godot.setItemTransform(godot.server, actor.item, posed2D(local, anchorOf(actor), pose, sense, offset));

    const Colour tint = faded(std::bit_cast<Colour>(pose.tint), static_cast<float>(pose.visible));
    if (std::exchange(actor.recoloured, tint != Colour()) || actor.recoloured) {
        godot.setItemModulate(godot.server, actor.item, godot.modulate(node) * tint);
    }
}

Transform3D pose3D(const Transform3D& global, const FsPose& pose) {
    const Vec3 axis{pose.turn.x, pose.turn.y, pose.turn.z};
    const auto turn = [&](Vec3 way) { return way + cross(axis, cross(axis, way) + way * pose.turn.w) * 2; };
    const auto [x, y, z] = global.transposed().rows;
    const Transform3D unscaled = Transform3D{{direction(x), direction(y), direction(z)}}.transposed();
    const Vec3 size = Vec3{length(x), length(y), length(z)} * own(pose.scale);
    return Transform3D{{unscaled.along(turn({size.x, 0, 0})), unscaled.along(turn({0, size.y, 0})),
                        unscaled.along(turn({0, 0, size.z}))},
                       global.origin + own(pose.offset)}
        .transposed();
}

} // namespace

Transform2D afterimageUnder(const Actor& actor, const Transform2D& stood, const FsPose& past) {
    const Vec2 anchor = anchorOf(actor);
    Transform2D now = engine().global2D(actor.node);
    if (actor.pose != nullptr) {
        now = posed2D(now, anchor, *actor.pose, 1, {actor.pose->offset.x, actor.pose->offset.y});
    }
    const Transform2D then = posed2D(stood, anchor, past, 1, {});
    return {now.back(then.x), now.back(then.y), now.back(then.origin - now.origin)};
}

/// The server knows no parents in 3D, so each thing that draws is moved by itself.
void Poser::poseTree(Object node, Actor* actor, Inherited above) {
    const Engine& godot = engine();
    const FsPose* pose = actor != nullptr ? actor->pose : nullptr;
    const Transform3D global = godot.shown3D(node);
    Transform3D shown = pose != nullptr ? pose3D(global, *pose) : global;
    shown = above.change != nullptr ? *above.change * shown : shown;
    if (actor != nullptr) {
        actor->round = m_round;
        above.wasHidden =
            std::exchange(actor->recoloured, pose != nullptr && pose->visible == 0) || above.wasHidden;
        above.hidden = above.hidden || actor->recoloured;
    }
    if (godot.geometry.has(node)) {
        godot.setTransform(godot.server, godot.instance(node), shown);
    }
    if ((above.hidden || above.wasHidden) && godot.visual.has(node)) {
        godot.setVisible(godot.server, godot.instance(node), !above.hidden && godot.isVisible(node));
    }
    const std::int64_t children = godot.childCount(node, true);
    Transform3D change;
    if (pose != nullptr && children > 0) {
        change = shown * global.inverse();
        above.change = &change;
    }
    for (std::int64_t index = 0; index < children; ++index) {
        if (Object child = godot.child(node, index, true);
            godot.node3D.has(child) && godot.isInTree(child) && !godot.isTopLevel(child)) {
            poseTree(child, m_cast.find(Id{api.object_get_instance_id(child)}), above);
        }
    }
}

void Poser::release(Actor& actor) {
    const Engine& godot = engine();
    Object node = actor.node;
    actor.pose = nullptr;
    if (!godot.isInTree(node)) {
        return;
    }
    if (actor.kind == Actor::Kind::Node3D) {
        poseTree(node, &actor, {});
        return;
    }
    pose2D(actor, {.scale = {1, 1, 1}, .tint = {1, 1, 1, 1}, .visible = 1});
    if (actor.kind == Actor::Kind::Control) {
        godot.redraw(node); // Which snaps it to pixels again.
    }
}

void Poser::pose() {
    for (const FsObject object : m_posed) {
        if (Actor* actor = m_cast.find(object); actor != nullptr && actor->pose == nullptr) {
            release(*actor);
        }
    }
    m_posed.clear();
    ++m_round;
    // In any order: one that comes before its posed parent is posed again, with both.
    for (std::size_t index = 0; Actor* actor : m_cast.awake()) {
        fetchAhead(m_cast.awake(), ++index + 8);
        if (actor->pose != nullptr) {
            m_posed.push_back(actor->object);
            if (actor->kind != Actor::Kind::Node3D) {
                pose2D(*actor, *actor->pose);
            } else if (actor->round != m_round) {
                poseTree(actor->node, actor, {});
            }
        }
    }
}

} // namespace feelsmith::godot
