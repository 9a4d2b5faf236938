#include "feelsmith/preview/grip_edits.h"

#include "feelsmith/preset/tuning.h"
#include "feelsmith/scenes/jump_arc.h"

namespace feelsmith {
namespace {

constexpr float kSnapUnits = 0.25F;
constexpr float kSnapSeconds = 0.05F;

/// Within the parameter's limits, and with no more digits than a drag can mean.
double tidy(const std::string& path, double value, double steps) {
    const Range limits = fieldAt(path).quantity.limits;
    return std::clamp(std::round(value * steps) / steps, limits.min, limits.max);
}

Edit number(const std::string& path, double value, double steps = 100) {
    return {path, tidy(path, value, steps)};
}

Edit pair(const std::string& path, double x, double y, double steps = 100) {
    return {path, Numbers{tidy(path, x, steps), tidy(path, y, steps)}};
}

} // namespace

const char* labelOf(const Grip& grip) {
    constexpr std::array kLabels{"Drag the apex",     "Drag the landing point", "Drag the sight",
                                 "Drag the collider", "Drag the muzzle",        "Drag the stand-in"};
    return kLabels[static_cast<std::size_t>(grip.kind)];
}

std::vector<Edit> editsFor(const JumpValues& values) {
    return {number("hero.jump_speed", values.jumpSpeed, 1000), number("hero.gravity", values.gravity, 1000)};
}

std::vector<Edit> editsFor(const Grip& grip, Vec3 point, const Tuning& tuning, bool snaps) {
    if (grip.kind == Grip::Kind::StandIn) {
        const std::string path = grip.path + ".position";
        const Vec3 position = point + grip.shift;
        return {{path, Numbers{tidy(path, position.x, 100), tidy(path, position.y, 100),
                               tidy(path, position.z, 100)}}};
    }
    const Vec2 apart = Vec2{point.x, point.y} - grip.origin;
    if (grip.kind == Grip::Kind::Apex || grip.kind == Grip::Kind::Landing) {
        const int rate = tuning.world.tickRate;
        const auto snapped = [snaps](float value, float step) {
            return snaps && step > 0 ? std::max(std::round(value / step), 1.0F) * step : value;
        };
        const Vec2 apex{snapped(apart.x, kSnapSeconds * tuning.hero.runSpeed), snapped(apart.y, kSnapUnits)};
        const JumpValues values =
            grip.kind == Grip::Kind::Apex
                ? jumpThroughApex(tuning.hero, rate, grip.held, apex)
                : jumpToDistance(tuning.hero, rate, grip.held, snapped(apart.x, kSnapUnits));
        return editsFor(values);
    }
    const EnemyType& type = *tuning.enemies.find(nameOf(grip.path));
    if (grip.kind == Grip::Kind::Muzzle) {
        return {pair(grip.path + ".muzzle", apart.x * -grip.facing, apart.y)};
    }
    if (grip.kind == Grip::Kind::Collider) {
        // The bottom stays where it is, so that the enemy keeps its feet on the ground.
        const double height = std::max(std::round(apart.y * 100.0) / 100, 0.1);
        return {pair(grip.path + ".collider", std::max(std::abs(apart.x) * 2, 0.1F), height),
                pair(grip.path + ".collider_offset", type.colliderOffset.x,
                     type.colliderOffset.y + (height - type.collider.y) / 2, 1000)};
    }
    if (type.behaviour == Behaviour::Flyer) {
        return {number(grip.path + ".sight", -apart.y)};
    }
    return {number(grip.path + ".sight", apart.x * grip.facing),
            number(grip.path + ".sight_height", std::abs(apart.y))};
}

} // namespace feelsmith
