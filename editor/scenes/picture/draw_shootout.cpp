#include "feelsmith/scenes/picture/draw_world.h"

namespace feelsmith {
namespace {

/// The size at which the meshes of targets are modelled.
constexpr Vec3 kModelSize{1, 2.4F, 1};

Mesh meshOf(TargetKind kind, bool plain) {
    constexpr std::array kMeshes{Mesh::Slime, Mesh::Tree, Mesh::Ore, Mesh::Boss};
    return kind == TargetKind::Monster && plain ? Mesh::SmallSlime : kMeshes[static_cast<std::size_t>(kind)];
}

/// Calls `visit(index, type)` for each living target. One kind of thing is drawn per pass, so that
/// consecutive instances go to the same batch.
void forEachTarget(const World& world, const auto& visit) {
    const Targets& targets = world.shootout.targets;
    for (int index = 0; index < targets.end(); ++index) {
        if (targets.alive(index)) {
            visit(index, world.tuning().targets[targets[index].type]);
        }
    }
}

void drawTargets(const World& world, Painter& painter) {
    const Targets& targets = world.shootout.targets;
    const bool crowded = isCrowded(world);
    forEachTarget(world, [&](int index, const TargetType& type) {
        const Vec2 velocity = targets.velocity(index);
        Stance stance = painter.stanceOf(index);
        const Vec3 facing = stance.facing =
            velocity != Vec2() ? Vec3{velocity.x, 0, velocity.y} : stance.facing;
        stance.size = {type.radius / kModelSize.x, type.height / kModelSize.y, type.radius / kModelSize.z};
        if (!painter.look(type.look, stance, {kOneState, 0, world.effects.clock().world})) {
            stance.facing = showingFace(facing, painter.picture.lens, 1.7F);
            stance.squashFacing = painter.picture.lens.axes.right;
            painter.solid(meshOf(type.kind, crowded), stance, type.colour);
        }
        if (painter.options.picking) {
            painter.pickable(painter.around(stance.position),
                             {{-type.radius, -type.radius / 2}, {type.radius, type.height}},
                             painter.pathOf(type.self));
        }
    });
    if (painter.opacity < 1) {
        return;
    }
    forEachTarget(world, [&](int index, const TargetType& type) {
        const Pose& pose = painter.poseOf(index);
        painter.shadow(level(world.positions[index] + pose.offset),
                       1.3F * type.radius * std::abs(pose.scale.x));
    });
}

void drawShooter(const World& world, const Shooter& shooter, Painter& painter) {
    const Gun& gun = world.tuning().guns[shooter.gun];
    Stance stance = painter.stanceOf(shooter.object.index);
    if (!painter.look(gun.look, stance, {kOneState, 0, world.effects.clock().world})) {
        Stance held = stance;
        // The gun's mesh has its tip at its origin.
        held.position += toWorld(gun.barrel * stance.pose.scale, stance.facing);
        painter.solid(static_cast<Mesh>(static_cast<int>(Mesh::Single) + static_cast<int>(gun.type)), held,
                      gun.colour);
        stance.squashFacing = stance.facing;
        stance.facing = showingFace(stance.facing, painter.picture.lens, 0.7F);
        painter.solid(Mesh::Gunner, stance, gun.colour);
    }
    painter.shadow(level(stance.position + stance.pose.offset), 1.3F);
    painter.pickable(painter.around(stance.position), {{-1.2F, -0.5F}, {2.2F, 3}},
                     painter.pathOf(shooter.gun));
}

void drawBullet(const Bullet& bullet, const Gun& gun, Painter& painter) {
    const Lens& lens = painter.picture.lens;
    const Canvas canvas = painter.around(bullet.position);
    const auto offsetAt = [&](double age) {
        const Vec3 apart = positionAt(bullet, gun, std::clamp(age, 0.0, bullet.age)) - bullet.position;
        return lens.axes.flatten(apart);
    };
    const float radius = std::max(gun.radius, 0.08F);
    const bool flying = bullet.state == Bullet::State::Flying;
    const double tailAge = bullet.age + bullet.lingered - gun.trail;
    const Colour core = washed(gun.colour, rgb(0xffffff, 0.75F));
    if (gun.type == GunType::Missile) {
        constexpr int kPuffs = 8;
        for (int puff = 1; puff < kPuffs; ++puff) {
            const float along = static_cast<float>(puff) / kPuffs;
            if (const double age = tailAge + gun.trail * along; age > 0 && age < bullet.age) {
                painter.disc(Order::Marks, canvas, offsetAt(age), radius * (1.3F - 0.7F * along),
                             rgb(0xdfe4f2, 0.5F * along));
            }
        }
    } else if (gun.type == GunType::Explosive) {
        // Trails lie over the scene, so this one stops short of the dark shell.
        const double headAge = bullet.age - 1.8F * radius / std::max(gun.speed, 1.0F);
        painter.line(Order::Marks, canvas, offsetAt(std::min(tailAge, headAge)), offsetAt(headAge),
                     radius * 1.2F, gun.colour, 1);
    } else {
        const bool beam = gun.type == GunType::Laser || gun.type == GunType::BlastSniper;
        painter.line(Order::Marks, canvas, offsetAt(tailAge), {}, radius * (beam ? 2.4F : 1.8F),
                     faded(gun.colour, 0.8F), beam ? 0.6F : 1);
        if (beam) {
            painter.line(Order::Marks, canvas, offsetAt(tailAge), {}, radius * 0.9F, core, 0.6F);
        }
    }
    if (!flying) {
        return;
    }
    const Vec3 forward =
        direction(positionAt(bullet, gun, bullet.age + 1e-3) - positionAt(bullet, gun, bullet.age - 1e-3));
    const Vec3 side = direction({-bullet.heading.z, 0, bullet.heading.x});
    const bool rocket = gun.type == GunType::Missile || gun.type == GunType::Pierce;
    const float stretch = gun.type == GunType::Pierce ? 2.0F : (gun.type == GunType::Single ? 1.6F : 1.0F);
    const Colour colour = gun.type == GunType::Explosive ? rgb(0x2b3044) : gun.colour;
    const float glow = gun.explodes() ? 0 : 0.6F;
    painter.solid(rocket ? Mesh::Rocket : Mesh::Ball, Instance{bullet.position,
                                                               forward * (radius * stretch),
                                                               cross(side, forward) * radius,
                                                               side * radius,
                                                               colour,
                                                               {core.r, core.g, core.b, glow}});
    painter.shadow(level(bullet.position), radius * 1.8F);
    painter.pickable(canvas, Rect::around({}, {1, 1}), painter.pathOf(bullet.gun));
}

} // namespace

void drawShootout(const World& world, Painter& painter) {
    drawTargets(world, painter);
    for (const Shooter& shooter : world.shootout.shooters) {
        if (shooter.gun) {
            drawShooter(world, shooter, painter);
        }
    }
    for (const Bullet& bullet : world.shootout.bullets.items()) {
        if (bullet.state != Bullet::State::Free) {
            drawBullet(bullet, world.tuning().guns[bullet.gun], painter);
        }
    }
}

} // namespace feelsmith
