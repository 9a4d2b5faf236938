#include "feelsmith/scenes/picture/draw_world.h"
#include "feelsmith/scenes/script.h"
#include "feelsmith/scenes/scripts/wallet.h"

namespace feelsmith {
namespace {

float valueOf(const Drive& drive, const Table& table, double time) {
    const double span = table.end - table.start;
    const double along = std::max(time - drive.start, 0.0) * drive.speed;
    const double rounds = drive.loop && span > 0 ? std::floor((along + kTickSlack) / span) : 0;
    return table.at(table.start + along - rounds * span) * drive.amount;
}

/// A stand-in with its effects and the curves that drive it.
Stance stanceOf(const World& world, const StandIn& standIn, Handle object) {
    Stance stance{world.effects.objects().positions[object.index], {1, 0, 0}, world.effects.pose(object)};
    Pose& pose = stance.pose;
    for (const Drive& drive : standIn.drives) {
        const FreeCurve* curve = world.tuning().curves.find(drive.curve);
        if (curve == nullptr) {
            continue;
        }
        const float value = valueOf(drive, curve->curve.table(), world.effects.clock().world);
        switch (drive.channel) {
        case Drive::Channel::X:
            pose.offset.x += value;
            break;
        case Drive::Channel::Y:
            pose.offset.y += value;
            break;
        case Drive::Channel::Z:
            pose.offset.z += value;
            break;
        case Drive::Channel::Rotation:
            pose.rotation.z += value;
            break;
        case Drive::Channel::Scale:
            pose.scale = pose.scale * value;
            break;
        case Drive::Channel::ScaleX:
            pose.scale.x *= value;
            break;
        case Drive::Channel::ScaleY:
            pose.scale.y *= value;
            break;
        case Drive::Channel::Opacity:
            stance.opacity *= std::clamp(value, 0.0F, 1.0F);
            break;
        }
    }
    return stance;
}

/// How many times a beat has come by a time.
double beatsBy(const Beat& beat, double time) {
    if (!reached(time, beat.at)) {
        return 0;
    }
    return beat.every > 0 ? 1 + std::floor((time - beat.at + kTickSlack) / beat.every) : 1;
}

/// A scene of the designer's own: stand-ins, with cues on a schedule or at a click.
class OwnScript final : public Cloneable<OwnScript> {
public:
    explicit OwnScript(Stage stage) {
        for (const StandIn& standIn : stage.cast.standIns) {
            m_objects.push_back(stage.world.effects.create(standIn.position));
        }
        subject = m_objects.empty() ? Handle() : m_objects.front();
        stage.world.effects.lookAt(
            {0, stage.cast.viewHeight * (stage.cast.view == OwnScene::View::Side ? 0.25F : 0.1F), 0});
        m_wallet.open(stage.world.effects);
    }

    void direct(Stage stage, bool /*byHand*/) override {
        forEachStandIn(stage.cast, [&](const StandIn& standIn, Handle object) {
            for (const Beat& beat : standIn.schedule) {
                if (beatsBy(beat, stage.time) > beatsBy(beat, m_lastTime)) {
                    play(stage, beat.cue, object, beat.strength);
                }
            }
        });
        m_lastTime = stage.time;
    }

    void take(Stage stage, const Input& input) override {
        forEachStandIn(stage.cast, [&](const StandIn& standIn, Handle object) {
            if (input.button == Button::Pointer && input.action == Action::Press &&
                input.standIn == standIn.name) {
                play(stage, standIn.clickCue, object, 1);
            }
        });
    }

    void react(Stage stage) override { m_wallet.collect(stage.world.effects); }

    Framing framing(const Cast& cast) const override {
        return {{0, cast.viewHeight}, cast.view == OwnScene::View::Side};
    }

    void draw(const World& world, const Cast& cast, Painter& painter) const override {
        if (!cast.backdrop.empty()) {
            painter.backdrop(cast.backdrop);
        } else if (cast.view == OwnScene::View::Side) {
            painter.block(Mesh::Floor, {-4 * cast.viewHeight, -cast.viewHeight, -0.5F},
                          {4 * cast.viewHeight, 0, 2}, rgb(0x4a5478));
        } else {
            drawFloor(painter, Rect::around({}, Vec2{1, 1} * cast.viewHeight));
        }
        drawActors(world, cast, painter);
        forEachStandIn(cast, [&](const StandIn& standIn, Handle /*object*/) {
            if (const Lens& lens = painter.picture.lens; painter.options.paused) {
                addGrip(painter,
                        {.kind = Grip::Kind::StandIn,
                         .path = std::string(painter.pathOf(standIn.self)),
                         .shift = standIn.position - lens.pointAt(lens.project(standIn.position))},
                        standIn.position, rgb(0x7cd4ff));
            }
        });
        if (m_wallet.coins != 0 || !world.effects.flights().empty()) {
            m_wallet.draw(world, painter);
        }
    }

    void drawActors(const World& world, const Cast& cast, Painter& painter) const override {
        constexpr std::array kMeshes{Mesh::Slime, Mesh::Hero, Mesh::Block, Mesh::Tree};
        forEachStandIn(cast, [&](const StandIn& standIn, Handle object) {
            Stance stance = stanceOf(world, standIn, object);
            const bool own = painter.look(standIn.look, stance, {kOneState, 0, world.effects.clock().world});
            if (!own) {
                const bool isBox = standIn.shape == StandIn::Shape::Box;
                stance.size = kUnitScale * (isBox ? 2.0F : 1.0F);
                stance.squashFacing = stance.facing;
                stance.facing = isBox ? stance.facing : showingFace(stance.facing, painter.picture.lens, 2);
                painter.solid(kMeshes[static_cast<std::size_t>(standIn.shape)], stance, standIn.colour);
            }
            const float size = own ? standIn.look.size : 2.4F;
            const float middle = own && standIn.look.pivot == Look::Pivot::Centre ? 0 : size / 2;
            painter.pickable(painter.around(stance.position + stance.pose.offset),
                             Rect::around({0, middle}, {size, size}), painter.pathOf(standIn.self));
            if (cast.view == OwnScene::View::Game && cast.backdrop.empty()) {
                painter.shadow(level(stance.position + stance.pose.offset), size / 2);
            }
        });
    }

    void hash(const World& world, const Cast& cast, Hasher& hash) const override {
        forEachStandIn(cast, [&](const StandIn& standIn, Handle object) {
            const Stance stance = stanceOf(world, standIn, object);
            hash(stance.pose.offset, stance.pose.scale, stance.pose.rotation, stance.opacity);
        });
    }

private:
    static void play(Stage stage, Ref cue, Handle object, float strength) {
        const Vec3 middle = stage.world.effects.objects().positions[object.index] + Vec3{0, 1.2F, 0};
        stage.world.effects.play(
            cue, {.object = object, .strength = strength, .amount = stage.cast.amount, .point = middle});
    }

    /// After a retune the cast may have more stand-ins than were opened.
    template <class Visit>
    void forEachStandIn(const Cast& cast, Visit visit) const {
        for (std::size_t i = 0; i < std::min(m_objects.size(), cast.standIns.items.size()); ++i) {
            visit(cast.standIns.items[i], m_objects[i]);
        }
    }

    std::vector<Handle> m_objects;
    Wallet m_wallet;
    double m_lastTime = -1;
};

} // namespace

std::unique_ptr<Script> openOwn(Stage stage, int /*targets*/) {
    return std::make_unique<OwnScript>(stage);
}

} // namespace feelsmith
