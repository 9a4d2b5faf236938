#include "feelsmith/scenes/picture/draw_world.h"
#include "feelsmith/scenes/script.h"
#include "feelsmith/scenes/scripts/wallet.h"

namespace feelsmith {
namespace {

/// A cue with no scene: it plays on a target with three children, and comes from a source at its −X.
class AuditionScript final : public Cloneable<AuditionScript> {
public:
    AuditionScript(Stage stage, const Audition& audition) : m_cue(keyOf(audition.cue)), m_audition(audition) {
        World& world = stage.world;
        subject = shooter = world.create({});
        m_source = world.create({-5, 0, 0});
        for (float x = 3; Handle& child : m_children) {
            child = world.create({x, 0, 0});
            world.effects.adopt(child, subject);
            x += 1.5F;
        }
        m_wallet.open(world);
        world.effects.lookAt({0, 3, 0});
        world.effects.setStage(std::numeric_limits<int>::max());
    }

    void direct(Stage stage, bool /*byHand*/) override {
        for (; m_played < m_audition.times && reached(stage.time, m_played * m_audition.every); ++m_played) {
            stage.world.effects.play(m_cue, {.object = subject,
                                             .strength = m_audition.strength,
                                             .amount = m_audition.amount,
                                             .direction = {1, 0, 0},
                                             .point = stage.world.positions[subject.index] + Vec3{0, 1.2F, 0},
                                             .source = m_source});
        }
    }

    void take(Stage /*stage*/, const Input& /*input*/) override {}
    void react(Stage stage) override { m_wallet.collect(stage.world.effects); }
    Framing framing(const Cast& /*cast*/) const override { return {{18, 12}, true}; }

    void draw(const World& world, const Cast& cast, Painter& painter) const override {
        painter.block(Mesh::Floor, {-48, -12, -0.5F}, {48, 0, 2}, rgb(0x4a5478));
        drawActors(world, cast, painter);
        if (m_wallet.used) {
            m_wallet.draw(world, painter);
        }
    }

    void drawActors(const World& /*world*/, const Cast& /*cast*/, Painter& painter) const override {
        const auto stand = [&](Mesh mesh, Handle object, float size, Colour colour) {
            Stance stance = painter.stanceOf(object.index);
            stance.size = kUnitScale * size;
            stance.squashFacing = stance.facing;
            stance.facing = showingFace(stance.facing, painter.picture.lens, 2);
            painter.solid(mesh, stance, colour);
        };
        stand(Mesh::Slime, subject, 1, rgb(0x7ddc6b));
        stand(Mesh::Hero, m_source, 1, rgb(0x58a6ff));
        for (const Handle child : m_children) {
            stand(Mesh::Slime, child, 0.45F, rgb(0xa9e89c));
        }
    }

    std::vector<std::pair<std::string, Handle>> names(const Cast& /*cast*/) const override {
        return {{"target", subject},       {"source", m_source},      {"child1", m_children[0]},
                {"child2", m_children[1]}, {"child3", m_children[2]}, {"hud", m_wallet.object()}};
    }

private:
    EntryKey m_cue;
    Audition m_audition;
    Handle m_source;
    std::array<Handle, 3> m_children;
    Wallet m_wallet;
    int m_played = 0;
};

} // namespace

std::unique_ptr<Script> openAudition(Stage stage, const Setup& setup) {
    return std::make_unique<AuditionScript>(stage, *setup.audition);
}

} // namespace feelsmith
