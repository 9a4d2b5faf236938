#include "feelsmith/math/functions.h"
#include "feelsmith/scenes/catalogue.h"
#include "feelsmith/scenes/picture/draw_world.h"
#include "feelsmith/scenes/script.h"
#include "feelsmith/scenes/scripts/wallet.h"

namespace feelsmith {
namespace {

/// The ground directions that the reference camera sees as right and as away.
constexpr Vec3 kAcross{0.70710678F, 0, 0.70710678F};
constexpr Vec3 kAway{-0.70710678F, 0, 0.70710678F};

/// Shooters fire on their own. A click fires them at the pointer, and they follow it while it is held.
class ShooterScript : public Script {
public:
    void direct(Stage stage, bool /*byHand*/) override {
        std::vector<Shooter>& shooters = stage.world.shootout.shooters;
        for (std::size_t index = 0; index < shooters.size(); ++index) {
            shooters[index].aim = m_pointerHeld || shooters[index].pulled ? m_pointer : aimOf(stage, index);
        }
    }

    void take(Stage stage, const Input& input) override {
        if (input.button != Button::Pointer) {
            return;
        }
        m_pointer = input.point;
        m_pointerHeld = input.action != Action::Release;
        for (Shooter& each : stage.world.shootout.shooters) {
            each.pulled = each.pulled || input.action == Action::Press;
        }
    }

    void react(Stage stage) override { wallet.collect(stage.world.effects); }

    void draw(const World& world, const Cast& /*cast*/, Painter& painter) const override {
        drawFloor(painter, floor);
        if (!world.shootout.targets.arena.immortal || wallet.coins > 0) {
            wallet.draw(world, painter);
        }
    }

    Rect floor;
    Wallet wallet;

protected:
    virtual Vec3 aimOf(Stage stage, std::size_t shooter) const = 0;

    void addShooter(World& world, Ref gun, Vec3 position, double firstShot = 0) {
        if (gun) {
            const Handle object = world.create(position);
            world.shootout.shooters.push_back(
                {.object = object, .gun = gun, .firing = true, .cooldown = firstShot});
            shooter = shooter ? shooter : object;
        }
    }

    void addTarget(World& world, Ref type, Vec3 position, Vec2 heading = {}) {
        if (type) {
            const Handle object = world.shootout.targets.add(world.tuning(), world, type, position, heading);
            world.face(object, -kAcross);
            subject = subject ? subject : object;
        }
    }

    Vec3 subjectPosition(Stage stage) const { return stage.world.positions[subject.index]; }

private:
    Vec3 m_pointer;
    bool m_pointerHeld = false;
};

class RangeScene final : public Cloneable<RangeScene, ShooterScript> {
public:
    explicit RangeScene(Stage stage) {
        stage.world.shootout.targets.arena = {
            .homing = 8, .immortal = true, .crits = false, .spawnCues = false};
        // The target stands in the middle of a throttle cell, so that knockback does not move it to the next.
        addTarget(stage.world, stage.cast.target, {});
        addShooter(stage.world, stage.cast.gun, kAcross * -stage.cast.distance);
        const Vec3 middle = kAcross * (-stage.cast.distance / 2);
        floor = Rect::around(ground(middle), Vec2{1, 1} * (stage.cast.distance * 0.75F + 4.5F));
        stage.world.effects.lookAt(middle + Vec3{0, 0.6F, 0});
        wallet.open(stage.world);
    }

    Framing framing(const Cast& cast) const override {
        return {Vec2{1, 0.66F} * (cast.distance * 1.06F + 7.4F)};
    }

private:
    Vec3 aimOf(Stage stage, std::size_t /*shooter*/) const override { return subjectPosition(stage); }
};

class ArsenalScene final : public Cloneable<ArsenalScene, ShooterScript> {
public:
    explicit ArsenalScene(Stage stage) {
        stage.world.shootout.targets.arena.homing = 3;
        for (std::size_t lane = 0; lane < stage.cast.guns.size(); ++lane) {
            const Vec3 middle = kAway * (kLaneGap * (3 - static_cast<float>(lane)));
            if (stage.cast.guns[lane]) {
                addShooter(stage.world, stage.cast.guns[lane], middle - kAcross * kRunUp,
                           0.3 + 0.07 * static_cast<double>(lane));
                for (const float along : {4.0F, 7.5F}) {
                    addTarget(stage.world, stage.cast.target, middle + kAcross * along);
                }
                addTarget(stage.world, lane % 2 == 0 ? stage.cast.secondTarget : stage.cast.thirdTarget,
                          middle + kAcross * 11.5F);
            }
        }
        floor = Rect::around({}, {90, 90});
        stage.world.effects.lookAt({0, 2.2F, 0});
        wallet.open(stage.world);
    }

    Framing framing(const Cast& /*cast*/) const override { return {{38, 33}}; }

    void draw(const World& world, const Cast& cast, Painter& painter) const override {
        ShooterScript::draw(world, cast, painter);
        for (const Shooter& each : world.shootout.shooters) {
            if (const Gun* gun = world.tuning().guns.find(each.gun)) {
                const Canvas canvas = painter.around(world.positions[each.object.index]);
                painter.text(Order::Labels, canvas, {-2.2F, 1}, gun->name, 1.3F, gun->colour, 1);
            }
        }
    }

private:
    static constexpr float kLaneGap = 6.4F;
    static constexpr float kRunUp = 10;

    Vec3 aimOf(Stage stage, std::size_t index) const override {
        const Handle object = stage.world.shootout.shooters[index].object;
        return stage.world.positions[object.index] + kAcross * (kRunUp + 5.5F);
    }
};

class BossScene final : public Cloneable<BossScene, ShooterScript> {
public:
    explicit BossScene(Stage stage) {
        stage.world.shootout.targets.arena.bounds = {{1, 1}, {7, 7}};
        addTarget(stage.world, stage.cast.target, kAcross * 6, ground(kAway));
        addShooter(stage.world, stage.cast.gun, kAcross * -8 - kAway * 3, 0.5);
        addShooter(stage.world, stage.cast.guns[0], kAcross * -8 + kAway * 4, 0.7);
        floor = Rect::around({}, {24, 24});
        wallet.open(stage.world);
        m_healthBar = stage.world.create({0, 9.7F, 0}, true);
        m_timerBar = stage.world.create({0, 8.4F, 0}, true);
    }

    void direct(Stage stage, bool byHand) override {
        ShooterScript::direct(stage, byHand);
        stage.world.effects.lookAt(subjectPosition(stage) * 0.25F + Vec3{0, 2.5F, 0} - kAcross * 1.5F);
    }

    Framing framing(const Cast& /*cast*/) const override { return {{34, 22}}; }

    void react(Stage stage) override {
        ShooterScript::react(stage);
        World& world = stage.world;
        const Directory& directory = world.tuning().directory;
        const Target& boss = world.shootout.targets[subject.index];
        const TargetType* type = world.tuning().targets.find(boss.type);
        const double left = std::max(stage.cast.seconds - stage.time, 0.0);
        world.effects.show(m_healthBar, directory.key(type != nullptr ? stage.cast.healthBar : Ref()),
                           {.ratio = type != nullptr ? static_cast<float>(boss.health / type->health) : 0,
                            .caption = formatNumber(boss.health, world.tuning().hud.numbers).view()});
        world.effects.show(
            m_timerBar, directory.key(stage.cast.timerBar),
            {.ratio = static_cast<float>(left / stage.cast.seconds), .caption = formatSeconds(left).view()});
    }

private:
    Vec3 aimOf(Stage stage, std::size_t /*shooter*/) const override { return subjectPosition(stage); }

    Handle m_healthBar;
    Handle m_timerBar;
};

class HordeScene final : public Cloneable<HordeScene, ShooterScript> {
public:
    HordeScene(Stage stage, int targets) {
        constexpr float kAreaEach = 12; // Square units.
        constexpr std::int64_t kSquashers = 1000;
        constexpr std::int64_t kOf = 1931;
        const float half = std::max(std::sqrt(static_cast<float>(targets) * kAreaEach) / 2, 8.0F);
        stage.world.shootout.targets.arena.bounds = {{-half, -half}, {half, half}};
        Random& random = stage.world.random(stage.cast.self);
        for (std::int64_t index = 0; index < targets; ++index) {
            const bool squashes = (index + 1) * kSquashers / kOf > index * kSquashers / kOf;
            const Vec3 position{random.plusMinus(half), 0, random.plusMinus(half)};
            addTarget(stage.world, squashes ? stage.cast.target : stage.cast.secondTarget, position,
                      ground(headingAt(random.unit())));
        }
        for (std::size_t index = 0; index < 3; ++index) {
            addShooter(stage.world, stage.cast.guns[index], headingAt(static_cast<double>(index) / 3) * 2.5F);
        }
        floor = Rect::around({}, Vec2{2, 2} * (half + 2));
        wallet.open(stage.world);
    }

    Framing framing(const Cast& /*cast*/) const override { return {{66, 42}}; }

private:
    static Vec3 headingAt(double turns) {
        return {static_cast<float>(exact::cos(2 * exact::kPi * turns)), 0,
                static_cast<float>(exact::sin(2 * exact::kPi * turns))};
    }

    Vec3 aimOf(Stage stage, std::size_t index) const override {
        return headingAt(static_cast<double>(index) / 3 + stage.world.effects.clock().world / 9) * 16;
    }
};

} // namespace

std::unique_ptr<Script> openRange(Stage stage, const Setup& /*setup*/) {
    return std::make_unique<RangeScene>(stage);
}
std::unique_ptr<Script> openArsenal(Stage stage, const Setup& /*setup*/) {
    return std::make_unique<ArsenalScene>(stage);
}
std::unique_ptr<Script> openBoss(Stage stage, const Setup& /*setup*/) {
    return std::make_unique<BossScene>(stage);
}
std::unique_ptr<Script> openHorde(Stage stage, const Setup& setup) {
    return std::make_unique<HordeScene>(stage, setup.targets.value_or(kHordeSize));
}

} // namespace feelsmith
