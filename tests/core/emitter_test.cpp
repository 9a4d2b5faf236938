#include "feelsmith/schema/gradient.h"
#include "rig.h"
#include "support/near.h"
#include "support/property.h"
#include "support/refusal.h"

#include <QtTest>

using namespace feelsmith;

// Raw strings spell # as \u0023, since moc would drop the rest of the line.

namespace {

/// It has played its `emitters.e` for a tick.
struct Emitting : Rig {
    explicit Emitting(const std::string& emitter, int rate = 60, const Trigger& trigger = {})
        : Rig({"emitters.e={" + emitter + "}", "world.tick_rate=" + std::to_string(rate)}),
          handle(play("emitters.e", trigger)) {
        step();
    }

    std::vector<Quad> shown() { return quads("emitters.e"); }
    /// Of each particle, in the world if it flies in three dimensions, and else on the screen.
    std::vector<Vec3> places() {
        std::vector<Vec3> found;
        for (const Quad& quad : shown()) {
            found.push_back(quad.anchor + Vec3{quad.place.centre().x, quad.place.centre().y, 0});
        }
        return found;
    }

    PlayHandle handle;
};

Vec3 extentOf(const std::vector<Vec3>& places) {
    Vec3 most;
    for (const Vec3 place : places) {
        most = {std::max(most.x, std::abs(place.x)), std::max(most.y, std::abs(place.y)),
                std::max(most.z, std::abs(place.z))};
    }
    return most;
}

} // namespace

class EmitterTest : public QObject {
    Q_OBJECT

private slots:
    void aBurstIsOneQuadForEachParticleForItsLifetime() {
        for (const int rate : {30, 60, 240}) {
            Emitting rig(R"("count": 37, "lifetime": 0.5)", rate);
            QCOMPARE(rig.frame().quads.quadCount(), 37);
            rig.step(rate / 2 - 1);
            QCOMPARE(rig.frame().quads.quadCount(), 37);
            rig.step();
            QCOMPARE(rig.frame().quads.quadCount(), 0);
        }
    }

    void aStreamIsTheSameAtEveryRate() {
        std::vector<std::vector<Vec3>> streams;
        for (const int rate : {30, 60, 240}) {
            Emitting rig(
                R"("count": 0, "rate": 45, "duration": 0.4, "lifetime": 2, "gravity": 20, "drag": 1.5, "noise": 1)",
                rate);
            rig.step(rate);
            streams.push_back(rig.places());
            QCOMPARE(streams.back().size(), 18);
            QVERIFY(std::ranges::equal(streams.front(), streams.back(),
                                       [](Vec3 a, Vec3 b) { return length(a - b) < 2e-3F; }));
        }
    }

    void aLoopStreamsUntilItIsStoppedOrItsObjectGoes() {
        for (const bool stopped : {true, false}) {
            Emitting rig(R"("count": 0, "rate": 60, "loop": true, "lifetime": 0.5)");
            rig.step(600);
            QCOMPARE(rig.shown().size(), 30);
            stopped ? rig.effects.stop(rig.handle) : rig.effects.destroy(rig.object);
            rig.step(10);
            QCOMPARE(rig.shown().size(), 20);
            rig.step(21);
            QVERIFY(!rig.effects.isPlaying(rig.handle));
        }
    }

    void aMovingObjectShedsByTheDistance() {
        Emitting rig(R"("count": 0, "per_unit": 2, "loop": true, "lifetime": 9, "speed": 0)");
        rig.step(30);
        rig.position().x = 5;
        rig.step();
        QCOMPARE(rig.places().size(), 10);
        COMPARE_NEAR(rig.places()[2].x, 1.5, 1e-4);
    }

    void eachShapeFillsItself() {
        const auto extent = [](const std::string& shape) {
            return extentOf(Emitting(R"("count": 2000, "radius": 3, "box": [2, 4, 6], )" + shape).places());
        };
        const auto near = [](Vec3 a, Vec3 b) { return length(a - b) < 0.25F; };
        QVERIFY(near(extent(R"("shape": "point")"), {}));
        QVERIFY(near(extent(R"("shape": "circle")"), {3, 3, 0}));
        QVERIFY(near(extent(R"("shape": "circle", "space": "world")"), {3, 0, 3}));
        QVERIFY(near(extent(R"("shape": "sphere", "space": "world")"), {3, 3, 3}));
        QVERIFY(near(extent(R"("shape": "box")"), {1, 2, 0}));
        QVERIFY(near(extent(R"("shape": "box", "space": "world")"), {1, 2, 3}));
        QVERIFY(std::ranges::all_of(
            Emitting(R"("shape": "sphere", "space": "world", "radius": 2, "edge": true)").places(),
            [](Vec3 place) { return std::abs(length(place) - 2) < 1e-4F; }));
    }

    void aConeOpensAlongTheBlow() {
        Emitting rig(R"("count": 500, "shape": "cone", "space": "world", "spread": 60)", 60,
                     {.direction = {0, 0, -1}});
        rig.step(10);
        float widest = 1;
        for (const Vec3 place : rig.places()) {
            widest = std::min(widest, -direction(place).z);
        }
        COMPARE_NEAR(widest, std::sqrt(3) / 2, 5e-3);
    }

    void dragAndGravityFollowTheirLaws() {
        Emitting rig(
            R"("count": 1, "lifetime": 9, "shape": "cone", "space": "world", "spread": 0, "speed": 10, "speed_variation": 0, "drag": 2, "gravity": 8)");
        rig.step(60);
        const double coasted = (1 - std::exp(-2)) / 2;
        COMPARE_NEAR(rig.places().at(0).x, 10 * coasted, 1e-4);
        COMPARE_NEAR(rig.places().at(0).y, -8 * (1 - coasted) / 2, 1e-4);
    }

    void debrisBouncesComesToRestAndStays() {
        std::vector<Vec3> rests;
        for (const int rate : {30, 240}) {
            Emitting rig(
                R"("count": 1, "lifetime": 3, "shape": "cone", "space": "world", "spread": 0, "speed": 4, "speed_variation": 0, "gravity": 20,
                            "offset": [0, 2.5, 0], "floor": true, "bounce": 0.5, "stay": 5)",
                rate);
            float highest = 0;
            for (int tick = 1; tick < 6 * rate; ++tick) {
                rig.step();
                QVERIFY(rig.places().at(0).y >= -1e-4F);
                highest = tick > rate / 2 ? std::max(highest, rig.places()[0].y) : 0;
            }
            COMPARE_NEAR(highest, 2.5 / 4, 0.01);
            QCOMPARE(rig.shown()[0].colour[3], 255);
            rests.push_back(rig.places()[0]);
            rig.step(2 * rate + 1);
            QVERIFY(rig.shown().empty());
        }
        COMPARE_NEAR(length(rests[0] - rests[1]), 0, 1e-2);
    }

    void aFlipbookPlaysOnceOverALifeWithItsOwnShape() {
        Emitting rig(
            R"("count": 1, "lifetime": 0.8, "speed": 0, "picture": "p.png", "columns": 4, "rows": 2, "size": 3, "sharp": true, "blend": "additive")");
        const Rig::Quad first = rig.shown().at(0);
        QVERIFY(first.material.nearest && first.material.additive && first.place.size() == (Vec2{3, 3}));
        QCOMPARE(rig.world.tuning().directory.textures.at(first.material.texture).file, "p.png");
        for (int frame = 0; frame < 8; ++frame) {
            rig.step(frame == 0 ? 1 : 6);
            COMPARE_NEAR(length(rig.shown().at(0).uv.centre() -
                                Vec2{(frame % 4 + 0.5F) / 4, (frame < 4 ? 0.5F : 1.5F) / 2}),
                         0, 1e-5);
        }
    }

    void sizeColourAndOpacityFollowALife() {
        Emitting rig(
            R"("count": 1, "lifetime": 1, "speed": 0, "picture": "p.png", "size": 2, "size_curve": {"ease": "linear"},
                        "colour": "\u0023ff0000, \u00230000ff 50%, \u002300ff00", "opacity": {"keys": [{"t": 0, "v": 1, "out": -1}, {"t": 1, "v": 0, "in": -1}]})");
        rig.step(15);
        const Rig::Quad quad = rig.shown().at(0);
        COMPARE_NEAR(length(quad.place.size() - Vec2{0.5F, 0.25F}), 0, 1e-5);
        QVERIFY(std::abs(quad.colour[0] - 127.5) < 1 && quad.colour[1] == 0 &&
                std::abs(quad.colour[2] - 127.5) < 1 && quad.colour[3] == 191);
    }

    void aStreakIsLongerByItsSpeed() {
        Emitting rig(
            R"("count": 1, "shape": "cone", "aim": "up", "spread": 0, "speed": 10, "speed_variation": 0, "picture": "p.png", "size": 1, "turn": "velocity", "stretch": 0.1)");
        COMPARE_NEAR(length(rig.shown().at(0).place.size() - Vec2{0.5F, 2}), 0, 1e-4);
    }

    void attachedParticlesRideAlong() {
        for (const bool attached : {false, true}) {
            Emitting rig(std::string(R"("count": 1, "speed": 0, "attached": )") +
                         (attached ? "true" : "false"));
            rig.position().z = 7;
            rig.step();
            QCOMPARE(rig.places().at(0).z, attached ? 7.0F : 0.0F);
        }
    }

    void aPickupFliesItsOwnPictureToAnyObjectAndACounterRollsUp() {
        Rig rig(
            {R"(pickups.p={"count": 2, "duration": 0.5, "stagger": 0, "picture": "gem.png", "to": "source", "arrival_cue": "cues.squash"})",
             R"(texts.n={"font": "f.fnt", "number": "whole"})",
             R"(counters.c={"style": "texts.n", "roll": 0.5})"});
        const Handle hero = rig.world.create({5, 0, 5});
        rig.effects.show(hero, keyOf("counters.c"), {.amount = 100});
        rig.play("pickups.p", {.amount = 800, .source = hero});
        const auto counted = [&] {
            QString digits;
            for (const Rig::Quad& quad : rig.quads("counters.c")) {
                digits += QChar(static_cast<char>(quad.glyph));
            }
            return digits.toInt();
        };
        rig.step(30);
        QCOMPARE(counted(), 100);
        QCOMPARE(rig.world.tuning().directory.textures.at(rig.quads("pickups.p").at(1).material.texture).file,
                 "gem.png");
        rig.step(6);
        QVERIFY(rig.events(EventKind::Arrival).at(1).object == hero && rig.effects.pose(hero) != Pose());
        QVERIFY(counted() > 100 && counted() < 900);
        rig.step(30);
        QCOMPARE(counted(), 900);
    }

    void anArrivalCannotSetOffMoreCoins() {
        Rig rig({R"(pickups.p={"to": "target", "arrival_cue": "cues.c"})",
                 R"(cues.c={"steps": {"a": {"effect": "pickups.p"}}})"});
        rig.play("cues.c");
        rig.step(600);
        QCOMPARE(rig.count(EventKind::Arrival), 5);
    }

    void aGradientIsReadAsPeopleTypeIt() {
        const auto tidy = [](const char* text) { return gradientText(parseGradient(text).value()); };
        QCOMPARE(tidy(" #FF0000 ,#00ff0080,  #0000ff  90 % "), "#ff0000 0%, #00ff0080 45%, #0000ff 90%");
        QCOMPARE(tidy("#123456"), "#123456");
        for (const char* wrong : {"", "red", "#ff0000 50%, #00ff00 20%", "#ff0000 2", "#ff0000,"}) {
            QVERIFY2(!parseGradient(wrong), wrong);
        }
        QVERIFY(refusalFrom([] {
                    shippedPreset("shooter", {R"(emitters.e={"colour": "red"})"});
                }).contains("#ff8800 30%"));
    }
};

QTEST_APPLESS_MAIN(EmitterTest)
#include "emitter_test.moc"
