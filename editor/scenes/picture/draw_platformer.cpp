#include "feelsmith/scenes/picture/draw_world.h"

namespace feelsmith {
namespace {

constexpr std::array kHeroStates{"idle", "run", "jump", "fall"};
constexpr float kHalfDepth = 1.6F;

void drawPlatform(const Platform& platform, Painter& painter) {
    const Rect box = platform.box();
    const float turf = std::min(platform.size.y, 0.3F);
    if (platform.solid) {
        painter.block(Mesh::Floor, {box.min.x, box.min.y, -kHalfDepth},
                      {box.max.x, box.max.y - turf, kHalfDepth}, rgb(0x4b547c));
        painter.block(Mesh::Block, {box.min.x, box.max.y - turf, -kHalfDepth - 0.1F},
                      {box.max.x, box.max.y, kHalfDepth}, rgb(0x5fc48c));
    } else {
        painter.block(Mesh::Block, {box.min.x, box.min.y, -0.3F}, {box.max.x, box.max.y, kHalfDepth},
                      rgb(0xd6a064));
    }
    painter.pickable(painter.around({}), box, painter.pathOf(platform.self));
}

/// On the highest platform below.
void dropShadow(const Level& level, Vec2 feet, float radius, Painter& painter) {
    float floor = -HUGE_VALF;
    for (const Platform& platform : level.platforms) {
        const bool below = platform.box().min.x <= feet.x && feet.x <= platform.box().max.x &&
                           platform.corner.y <= feet.y + 0.01F;
        floor = below ? std::max(floor, platform.corner.y) : floor;
    }
    if (std::isfinite(floor)) {
        painter.shadow({feet.x, floor, 0}, radius / (1 + 0.08F * (feet.y - floor)));
    }
}

void drawHero(const World& world, const Level& level, Painter& painter) {
    const Hero& hero = world.tuning().hero;
    const Body& body = world.platformer.hero();
    const std::size_t state = body.grounded ? (body.velocity.x == 0 ? 0 : 1) : (body.velocity.y > 0 ? 2 : 3);
    Stance stance = painter.stanceOf(world.platformer.heroObject().index);
    stance.size = {hero.size.x, hero.size.y / 1.8F, hero.size.x};
    if (!painter.look(hero.look, stance, {kHeroStates, state, world.effects.clock().world})) {
        stance.squashFacing = stance.facing;
        stance.facing = showingFace(stance.facing, painter.picture.lens, 1.1F);
        painter.solid(Mesh::Hero, stance, hero.colour);
    }
    dropShadow(level, body.position, hero.size.x * 0.9F, painter);
    painter.pickable(painter.around(stance.position), hero.shape(), "hero");
}

void drawEnemy(const World& world, const Level& level, const Enemy& enemy, Painter& painter) {
    const EnemyType& type = world.tuning().enemies[enemy.type];
    const Rect hitbox = boxesOf(type, {}, enemy.body.position, enemy.facing).hitbox;
    Stance stance = painter.stanceOf(enemy.object.index);
    stance.position = inWorld(enemy.body.position);
    if (!painter.look(type.look, stance,
                      {kEnemyStateNames, static_cast<std::size_t>(enemy.state), enemy.stateAge, true})) {
        // Enemies are modelled at the default collider's size.
        stance.position = inWorld({hitbox.centre().x, hitbox.min.y});
        stance.size = {type.collider.x / 1.6F, type.collider.y / 1.7F * (enemy.dead() ? 0.3F : 1),
                       type.collider.x / 1.6F};
        stance.squashFacing = stance.facing;
        stance.facing = showingFace(stance.facing, painter.picture.lens,
                                    type.behaviour == Behaviour::Cannon ? 0.25F : 0.7F);
        painter.solid(static_cast<Mesh>(static_cast<int>(Mesh::Walker) + static_cast<int>(type.behaviour)),
                      stance, type.colour);
    }
    const Canvas above = painter.around(inWorld({hitbox.centre().x, hitbox.max.y + 0.6F}));
    if (enemy.state == EnemyState::Telegraph) {
        painter.line(Order::Marks, above, {0, 0.3F}, {0, 0.8F}, 0.22F, rgb(0xffd24a));
        painter.disc(Order::Marks, above, {0, -0.05F}, 0.12F, rgb(0xffd24a));
    }
    for (int star = 0; star < 3 && enemy.state == EnemyState::Stunned; ++star) {
        const Vec2 orbit = heading(enemy.stateAge * 420 + star * 120);
        painter.disc(Order::Marks, above, {orbit.x * 0.7F, orbit.y * 0.2F - 0.2F}, 0.13F, rgb(0xffe9a0));
    }
    dropShadow(level, {hitbox.centre().x, hitbox.min.y}, type.collider.x * 0.7F, painter);
    painter.pickable(painter.around({}), hitbox, painter.pathOf(enemy.type));
}

} // namespace

void drawPlatformer(const World& world, Painter& painter) {
    const Level* level = world.tuning().levels.find(world.platformer.level());
    if (level == nullptr) {
        return;
    }
    if (painter.opacity == 1) {
        std::ranges::for_each(level->platforms,
                              [&](const Platform& platform) { drawPlatform(platform, painter); });
    }
    for (const Enemy& enemy : world.platformer.enemies()) {
        if (enemy.state != EnemyState::Gone) {
            drawEnemy(world, *level, enemy, painter);
        }
    }
    if (world.platformer.heroAlive()) {
        drawHero(world, *level, painter);
    }
    for (const Ball& ball : world.platformer.balls()) {
        const float radius = world.tuning().enemies[world.platformer.enemies()[ball.owner].type].balls.radius;
        painter.solid(Mesh::Ball, Stance{.position = inWorld(ball.position), .size = kUnitScale * radius},
                      rgb(0xffb066));
    }
}

} // namespace feelsmith
