#include "feelsmith/math/words.h"
#include "feelsmith/scenes/jump_arc.h"
#include "feelsmith/scenes/picture/draw_world.h"

namespace feelsmith {
namespace {

std::string figureText(double value) {
    return numberText(std::round(value * 100) / 100);
}

/// Draws in the level's own plane, over the scene.
class Sketch {
public:
    explicit Sketch(Painter& painter) : m_painter(painter), m_canvas(painter.around({})) {}

    void outline(Rect box, Colour colour, float fill = 0.1F) {
        const std::array corners{box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            m_painter.line(Order::Top, m_canvas, flat(corners[i]), flat(corners[(i + 1) % 4]),
                           1.6F * m_painter.pixel(), colour);
        }
        m_painter.box(Order::Top, m_canvas, {flat(box.min), flat(box.max)}, faded(colour, fill));
    }

    void grip(Grip grip, Vec2 point, Colour colour) {
        addGrip(m_painter, std::move(grip), inWorld(point), colour);
    }

private:
    Vec2 flat(Vec2 point) const { return m_painter.picture.lens.axes.flatten(inWorld(point)); }

    Painter& m_painter;
    Canvas m_canvas;
};

void sketchEnemy(const World& world, const Enemy& enemy, Sketch& sketch) {
    const EnemyType& type = world.tuning().enemies[enemy.type];
    const EnemyBoxes boxes = boxesOf(type, world.tuning().hurtboxes, enemy.body.position, enemy.facing);
    const std::string path(world.tuning().directory.path(enemy.type));
    const Vec2 centre = boxes.hitbox.centre();
    const auto ahead = [&](Rect box) { return Vec2{enemy.facing > 0 ? box.max.x : box.min.x, box.max.y}; };
    if (type.behaviour != Behaviour::Walker) {
        sketch.outline(boxes.sight, rgb(0xffd24a, 0.8F), 0.08F);
        sketch.grip({Grip::Kind::Sight, {}, centre, path, enemy.facing},
                    type.behaviour == Behaviour::Flyer ? boxes.sight.min : ahead(boxes.sight), rgb(0xffd24a));
    }
    sketch.outline(boxes.hitbox, rgb(0x7cd4ff));
    sketch.outline(boxes.hurtbox, rgb(0xff5d73), 0.25F);
    sketch.grip({Grip::Kind::Collider, {}, {centre.x, boxes.hitbox.min.y}, path, enemy.facing},
                {enemy.facing > 0 ? boxes.hitbox.min.x : boxes.hitbox.max.x, boxes.hitbox.max.y},
                rgb(0x7cd4ff));
    if (type.behaviour == Behaviour::Walker || type.behaviour == Behaviour::Charger) {
        sketch.outline(boxes.ledgeProbe, rgb(0xd2a8ff));
        sketch.outline(boxes.wallProbe, rgb(0xd2a8ff), 0.4F);
    } else if (type.behaviour == Behaviour::Cannon) {
        sketch.outline(Rect::around(boxes.muzzle, Vec2{2, 2} * type.balls.radius), rgb(0xff9f5a));
        sketch.grip({Grip::Kind::Muzzle, {}, enemy.body.position, path, enemy.facing}, boxes.muzzle,
                    rgb(0xff9f5a));
    }
}

} // namespace

void addGrip(Painter& painter, Grip grip, Vec3 point, Colour colour) {
    grip.place = painter.picture.lens.project(point);
    painter.picture.grips.push_back(std::move(grip));
    painter.disc(Order::Top, painter.around(point), {}, 7 * painter.pixel(), rgb(0x10131c));
    painter.disc(Order::Top, painter.around(point), {}, 5.5F * painter.pixel(), colour);
}

void drawOverlay(const World& world, Painter& painter) {
    const Level* level = world.tuning().levels.find(world.platformer.level());
    if (level == nullptr) {
        return;
    }
    Sketch sketch(painter);
    for (const Platform& platform : level->platforms) {
        const Rect box = platform.box();
        sketch.outline(platform.solid ? box : Rect{{box.min.x, box.max.y}, box.max}, rgb(0xffffff, 0.6F), 0);
    }
    for (const Enemy& enemy : world.platformer.enemies()) {
        if (!enemy.dead()) {
            sketchEnemy(world, enemy, sketch);
        }
    }
    if (const Body& hero = world.platformer.hero(); world.platformer.heroAlive()) {
        const Colour colour = hero.grounded ? rgb(0x6ee787) : rgb(0xffffff);
        sketch.outline(placed(world.tuning().hero.shape(), hero.position), colour);
        painter.text(Order::TopText, painter.around(inWorld(hero.position)), {0, -14 * painter.pixel()},
                     hero.grounded ? "grounded" : "in the air", 17 * painter.pixel(), colour);
    }
}

void drawJumpArcs(const World& world, Vec2 takeOff, Painter& painter) {
    const Canvas canvas = painter.around(inWorld(takeOff));
    const float pixel = painter.pixel();
    const Axes& axes = painter.picture.lens.axes;
    const auto flat = [&](Vec2 point) { return axes.flatten(inWorld(point)); };
    const Hero& hero = world.tuning().hero;
    const int rate = world.tuning().world.tickRate;
    const auto trace = [&](const JumpArc& arc, Colour colour, float width) {
        for (std::size_t i = 1; i < arc.points.size(); ++i) {
            painter.line(Order::Top, canvas, flat(arc.points[i - 1]), flat(arc.points[i]), width * pixel,
                         colour);
        }
    };
    if (hero.airJumps > 0) {
        trace(jumpArc(hero, rate, true, true), rgb(0xd2a8ff), 1.6F);
    }
    for (const bool held : {false, true}) {
        const JumpArc arc = jumpArc(hero, rate, held);
        const Colour colour = arcColour(held);
        trace(arc, colour, 2.4F);
        const Canvas legend =
            painter.around(painter.picture.lens.unproject({-painter.picture.lens.aspect(), 1}));
        painter.text(Order::TopText, legend, Vec2{14, held ? -22.0F : -46.0F} * pixel,
                     std::string(held ? "Held" : "Tapped") + ":  " + figureText(arc.apex.y) + " u high in " +
                         figureText(arc.riseTime) + " s,  " + figureText(arc.airTime) + " s in the air,  " +
                         figureText(arc.distance) + " u far",
                     20 * pixel, colour, 0);
        for (const auto& [kind, point] :
             {std::pair(Grip::Kind::Apex, arc.apex), std::pair(Grip::Kind::Landing, arc.points.back())}) {
            addGrip(painter, {.kind = kind, .origin = takeOff, .path = "hero", .held = held},
                    inWorld(takeOff + point), colour);
        }
    }
}

} // namespace feelsmith
