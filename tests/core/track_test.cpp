#include "rig.h"
#include "support/near.h"
#include "support/property.h"

#include <QtTest>

using namespace feelsmith;

// Raw strings spell # as \u0023, since moc would drop the rest of the line.

namespace {

const std::string kFlat = R"("curve": {"keys": [{"t": 0, "v": 1}]})";

/// A rig whose `tracks.t` has these parameters.
Rig rigWith(const std::string& track, std::vector<std::string> more = {}) {
    more.push_back("tracks.t={" + track + "}");
    return Rig(more);
}

std::map<std::string, float> channelsOf(Rig& rig) {
    std::map<std::string, float> found;
    const auto keep = [&](std::string_view name, float value) { found[std::string(name)] = value; };
    const Frame& frame = rig.frame();
    forEachChannel(frame.channels, keep);
    forEachChannel(rig.pose(), keep);
    for (const NamedValue& named : frame.values) {
        keep("value", named.value);
    }
    for (const BusLevel& level : frame.buses) {
        if (level.volume != 1 || level.muffle != 0) {
            keep(level.muffle != 0 ? "bus.muffle" : "bus.volume",
                 level.muffle != 0 ? level.muffle : level.volume);
        }
    }
    return found;
}

} // namespace

class TrackTest : public QObject {
    Q_OBJECT

private slots:
    void everyChannelTakesAmountTimesTheCurveAndReturnsToRest() {
        const std::set<std::string> multipliers{"scale.x",     "scale.y",    "scale.z",   "opacity",
                                                "camera.zoom", "time.scale", "bus.volume"};
        const std::set<std::string> others{"position",        "rotation",        "scale",
                                           "camera.position", "camera.rotation", "visible",
                                           "animation",       "stretch",         "heading"};
        for (const std::string& channel : fieldAt("tracks.t.channel").options) {
            for (const int rate : {30, 60, 240}) {
                const float amount = channel == "opacity" || channel == "time.scale" ? -0.8F : 0.8F;
                Rig rig = rigWith(
                    R"("duration": 1, "curve": {"ease": "linear"}, "colour": "\u0023000000", "name": "x", "bus": "buses.b", "amount": )" +
                        std::to_string(amount) + ", \"channel\": \"" + channel + '"',
                    {"buses.b={}", "world.tick_rate=" + std::to_string(rate)});
                rig.play("tracks.t");
                rig.step(rate / 2 + 1);
                if (!others.contains(channel)) {
                    const auto found = channelsOf(rig);
                    QVERIFY2(found.size() == 1 && found.contains(channel), channel.c_str());
                    COMPARE_NEAR(found.at(channel), (multipliers.contains(channel) ? 1 : 0) + amount / 2,
                                 1e-5);
                }
                rig.step(rate / 2);
                QVERIFY2(channelsOf(rig).empty(), channel.c_str());
            }
        }
    }

    void anyMixOfTracksReturnsExactlyToRest() {
        const std::vector<std::string>& channels = fieldAt("tracks.t.channel").options;
        QVERIFY(holds([&] {
            const int rate = *rc::gen::element(30, 60, 144, 240);
            std::vector<std::string> assignments{"buses.b={}", "world.tick_rate=" + std::to_string(rate)};
            for (int track = 0; track < 6; ++track) {
                assignments.push_back(
                    "tracks." + std::to_string(track) +
                    R"(={"name": "x", "bus": "buses.b", "amount": -0.7, "pivot": [0, 1, 0], "channel": ")" +
                    *rc::gen::elementOf(channels) + R"(", "shape": ")" +
                    *rc::gen::elementOf(fieldAt("tracks.t.shape").options) + R"(", "retrigger": ")" +
                    *rc::gen::element("add", "restart") + R"(", "fade_out": 0.1, "loop": )" +
                    *rc::gen::element("true", "false") + "}");
            }
            Rig rig(assignments);
            std::vector<PlayHandle> plays;
            for (int count = 0; count < 12; ++count) {
                plays.push_back(rig.play("tracks." + std::to_string(*rc::gen::inRange(0, 6)),
                                         {.strength = *rc::gen::inRange(0, 13) / 10.0F}));
                rig.position().x += 0.5F;
                rig.step(*rc::gen::inRange(0, 6));
            }
            for (const PlayHandle play : plays) {
                rig.effects.stop(play, Ending::Loops);
            }
            rig.step(4 * rate);
            RC_ASSERT(channelsOf(rig).empty() && rig.pose() == Pose() && rig.frame().channels == Channels());
            RC_ASSERT(rig.effects.mechanisms().plays.isIdle());
        }));
    }

    void severalAddUpOnOneObjectAndOneRestarts() {
        Rig rig = rigWith(
            R"("channel": "position.x", "amount": 1, )" + kFlat,
            {R"(tracks.u={"channel": "position.x", "amount": 2, "retrigger": "add", )" + kFlat + "}"});
        for (const char* track : {"tracks.t", "tracks.t", "tracks.u", "tracks.u"}) {
            rig.play(track);
            rig.step();
        }
        QCOMPARE(rig.pose().offset.x, 5.0F);
    }

    void itGoesAlongTheWorldItsObjectOrTheBlow() {
        const auto offsetAlong = [](const char* along) {
            Rig rig = rigWith(std::string(R"("channel": "position.x", "along": ")") + along + "\", " + kFlat);
            rig.world.face(rig.object, {0, 0, 1});
            rig.play("tracks.t", {.source = rig.world.create({0, 4, 0})});
            rig.step();
            return rig.pose().offset;
        };
        QVERIFY(offsetAlong("world") == (Vec3{1, 0, 0}) && offsetAlong("own") == (Vec3{0, 0, 1}) &&
                offsetAlong("blow") == (Vec3{0, -1, 0}));
    }

    void thePivotStaysInPlace() {
        Rig rig = rigWith(R"("channel": "rotation.z", "amount": 90, "pivot": [0, 2, 0], )" + kFlat,
                          {R"(tracks.u={"channel": "scale", )" + kFlat + "}"});
        rig.play("tracks.t");
        rig.play("tracks.u");
        rig.step();
        const Pose pose = rig.pose();
        COMPARE_NEAR(length(pose.offset + turned(Axes(), pose.rotation).outward(pose.scale * Vec3{0, 2, 0}) -
                            Vec3{0, 2, 0}),
                     0, 1e-5);
    }

    void aHoldLastsUntilItIsStoppedAndThenLetsGo() {
        Rig rig = rigWith(
            R"("channel": "screen.letterbox", "amount": 0.2, "curve": {"ease": "linear"}, "hold": true, "fade_out": 0.5)");
        const PlayHandle play = rig.play("tracks.t");
        rig.step(600);
        QCOMPARE(rig.effects.channels().screen.letterbox, 0.2F);
        rig.effects.stop(play);
        rig.step(15);
        COMPARE_NEAR(rig.effects.channels().screen.letterbox, 0.1, 1e-5);
        rig.step(15);
        QVERIFY(rig.effects.channels() == Channels());
    }

    void aVictimTremblesThroughAHitStopOnlyOnTheRealClock() {
        for (const bool real : {false, true}) {
            Rig rig = rigWith(
                R"("channel": "position", "shape": "noise", "frequency": 40)",
                {R"(hit_stops.s={"duration": 0.2})",
                 std::string(
                     R"(cues.c={"steps": {"a": {"effect": "hit_stops.s"}, "b": {"effect": "tracks.t", "clock": ")") +
                     (real ? "real" : "usual") + "\"}}}"});
            rig.play("cues.c");
            rig.step(2);
            const Pose before = rig.pose();
            rig.step(3);
            QCOMPARE(rig.pose() != before, real);
        }
    }

    void timeCanStopForTheObjectsInvolvedAlone() {
        Rig rig = rigWith(R"("channel": "time.scale", "amount": -1, "scope": "objects", "duration": 0.5, )" +
                          kFlat);
        const std::array objects{rig.object, rig.world.create({}), rig.world.create({})};
        for (const Handle object : objects) {
            rig.play("bounces.squash", {object});
        }
        rig.step(3);
        rig.play("tracks.t", {.source = objects[1]});
        rig.step(20);
        QCOMPARE(rig.effects.timeScale(), 1);
        QVERIFY(rig.effects.pose(objects[2]) == Pose());
        for (const Handle object : {objects[0], objects[1]}) {
            QCOMPARE(rig.effects.pose(object).timeScale, 0.0F);
            COMPARE_NEAR(rig.effects.pose(object).scale.x, 1.05, 1e-5);
        }
        rig.step(25);
        QVERIFY(rig.pose() == Pose() && rig.effects.pose(objects[1]) == Pose());
    }

    void theCameraFeelsLessOfWhatIsFarAway() {
        for (const auto& [x, felt] : {std::pair(0.0F, 1.0F), {5.0F, 0.75F}, {30.0F, 0.0F}}) {
            Rig rig = rigWith(R"("channel": "camera.position.y", "reach": 20, )" + kFlat);
            rig.position().x = x;
            rig.play("tracks.t");
            rig.step();
            QCOMPARE(rig.effects.channels().camera.offset.y, felt);
            QCOMPARE(rig.count(EventKind::Effect, Reason::TooFar), felt == 0 ? 1 : 0);
        }
    }

    void anAnimationIsNamedWithItsTime() {
        Rig rig = rigWith(R"("channel": "animation", "name": "attack", "amount": 2, "duration": 1)");
        rig.play("tracks.t");
        rig.step(16);
        QCOMPARE(rig.world.tuning().directory.names.at(rig.pose().animation), "attack");
        COMPARE_NEAR(rig.pose().animationTime, 0.5, 1e-5);
    }

    // The hand-written feel of public games, each with no script beyond `play`.

    void aPlatformersJumpAndLandingReturnExponentially() {
        for (const Vec3 peak : {Vec3{0.5F, 1.5F, 0.5F}, Vec3{1.25F, 0.75F, 1.25F}}) {
            Rig rig = rigWith(
                R"("channel": "scale", "shape": "decay", "rate": 10, "axes": [1, -1, 1], "amount": )" +
                std::to_string(peak.x - 1));
            rig.play("tracks.t");
            for (int tick = 0; tick < 60; ++tick) {
                rig.step();
                COMPARE_NEAR(length(rig.pose().scale - mix(kUnitScale, peak, std::exp(-10.0F * tick / 60))),
                             0, 1e-3);
            }
        }
    }

    void aCoinSpinsAtTwoRadiansASecondAndBobsAtFive() {
        Rig rig({}, "coin");
        rig.play("cues.idle");
        for (int tick = 0; tick < 600; ++tick) {
            rig.step();
            COMPARE_NEAR(std::remainder(rig.pose().rotation.y * std::numbers::pi / 180 - 2.0 * tick / 60,
                                        2 * std::numbers::pi),
                         0, 1e-3);
            COMPARE_NEAR(rig.pose().offset.y, 0.2 * std::sin(5.0 * tick / 60), 1e-3);
        }
    }

    void aTrailOfTenShrinksAndFadesWhileThePlayerMoves() {
        Rig rig({R"(afterimages.a={"loop": true, "interval": 0.1, "lifetime": 1})"});
        rig.play("afterimages.a");
        for (int tick = 0; tick < 150; ++tick) {
            rig.position().x += 0.1F;
            rig.step();
        }
        const std::vector<Afterimage> images = rig.frame().afterimages;
        QCOMPARE(images.size(), 10);
        for (std::size_t older = 0; older < 9; ++older) {
            const PosedObject& a = images[older].past;
            const PosedObject& b = images[older + 1].past;
            COMPARE_NEAR(b.position.x - a.position.x, 0.6, 2e-3);
            QVERIFY(a.object == rig.object && a.pose.scale.x < b.pose.scale.x &&
                    a.pose.tint.a < b.pose.tint.a);
        }
        rig.step(61);
        QVERIFY(rig.frame().afterimages.empty());
    }

    void aShockwaveReaches100Or300PixelsFromItsPoint() {
        for (const int pixels : {100, 300}) {
            Effects effects(
                shippedTuning("shooter",
                              {R"(tracks.t={"channel": "screen.shockwave", "duration": 1, "radius": )" +
                               std::to_string(pixels / 32.0) + "}"}),
                1, 1, {.flat = true, .up = Space::Up::MinusY, .unit = 32});
            effects.look(
                {.focus = {214, 463, 0}, .axes = {.up = {0, -1, 0}}, .height = 926, .pixels = {428, 926}});
            effects.play(keyOf("tracks.t"), {.point = Vec3{100, 200, 0}});
            Frame frame;
            for (int tick = 0; tick < 60; ++tick) {
                effects.step();
            }
            effects.draw(frame);
            const Shockwave wave = frame.channels.screen.shockwaves[0];
            COMPARE_NEAR(length(frame.view.toPixels(wave.centre) - Vec2{100, 200}), 0, 0.05);
            COMPARE_NEAR(wave.radius * 926, pixels * 59 / 60.0, 0.05);
        }
    }

    void blocksEaseInABallStretchesAndTrailsAndAFreezeFades() {
        Rig rig(
            {R"(moves.drop={"position": [0, 12, 0], "duration": 0.5})",
             R"(cues.level={"steps": {"a": {"effect": "moves.drop", "on": "children", "delay_variation": 0.3, "hide_until_start": true}}})",
             R"(tracks={"turn": {"channel": "heading", "hold": true, )" + kFlat +
                 R"(}, "long": {"channel": "stretch", "amount": 0.5, "full_speed": 10, "hold": true, )" +
                 kFlat +
                 R"(}, "freeze": {"channel": "time.scale", "amount": -1, "duration": 0.5, "curve": {"keys": [{"t": 0, "v": 0}, {"t": 0.4, "v": 1}, {"t": 0.6, "v": 1}, {"t": 1, "v": 0}]}}})",
             R"(ribbons.r={"loop": true, "lifetime": 0.25})",
             R"(cues.ball={"steps": {"a": {"effect": "tracks.turn"}, "b": {"effect": "tracks.long"}, "c": {"effect": "ribbons.r"}}})"});
        const Handle wall = rig.world.create({});
        const Handle block = rig.world.create({});
        rig.effects.adopt(block, wall);
        rig.play("cues.level", {wall});
        rig.play("cues.ball");
        float lowest = 12;
        for (int tick = 0; tick < 60; ++tick) {
            rig.position() += Vec3{0.25F, 0.25F, 0};
            rig.step();
            const Pose pose = rig.effects.pose(block);
            QVERIFY(pose.visible == 0 || lowest < 12 || pose.offset.y == 12);
            lowest = pose.visible != 0 ? std::min(lowest, pose.offset.y - 1e-3F) : lowest;
        }
        QVERIFY(lowest < -0.5F && rig.effects.pose(block) == Pose());
        COMPARE_NEAR(rig.pose().rotation.z, 45, 1e-2);
        COMPARE_NEAR(rig.pose().scale.x, 1.5, 1e-4);
        COMPARE_NEAR(rig.pose().scale.y, 1 / 1.5, 1e-4);
        QCOMPARE(rig.quads("ribbons.r").size(), 15);

        rig.play("tracks.freeze");
        std::vector<double> speeds;
        for (int tick = 0; tick <= 30; ++tick) {
            rig.step();
            speeds.push_back(rig.effects.timeScale());
        }
        QVERIFY(speeds[0] == 1 && speeds[15] == 0 && speeds[30] == 1);
        COMPARE_NEAR(speeds[6], 0.5, 1e-3);
        COMPARE_NEAR(speeds[24], 0.5, 1e-3);
    }
};

QTEST_APPLESS_MAIN(TrackTest)
#include "track_test.moc"
