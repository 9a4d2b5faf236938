#include "rig.h"
#include "support/near.h"
#include "support/refusal.h"

#include <QtTest>

using namespace feelsmith;

// Raw strings spell # as \u0023, since moc would drop the rest of the line.

namespace {

/// A rig with the signals a, b and c, and the cue `c` as given.
Rig rigWith(const std::string& cue, std::vector<std::string> more = {}) {
    more.insert(more.end(), {R"(signals={"a": {"value": 2}, "b": {}, "c": {}})", "cues.c=" + cue});
    return Rig(more);
}

QString namesOf(const Rig& rig) {
    QString names;
    for (const Event& event : rig.events(EventKind::Signal)) {
        names += rig.world.tuning().directory.path(event.entry).back();
    }
    return names;
}

QString refusalOf(const std::vector<std::string>& assignments) {
    return refusalFrom([&] { shippedPreset("shooter", assignments); });
}

QString textWith(const std::string& style, double amount, const char* words = "") {
    Rig rig({"texts.t={" + style + "}"});
    rig.play("texts.t", {.amount = amount, .words = words});
    rig.step();
    return rig.texts().join('|');
}

const std::string kSteps =
    R"("steps": {"a": {"effect": "signals.a"}, "b": {"effect": "signals.b"}, "c": {"effect": "signals.c"}})";
const std::string kStill =
    R"("font": "f.fnt", "number": "whole", "cooldown": 0, "lifetime": 1, "rise": 0, "spread": [0, 0], "scale": {"keys": [{"t": 0, "v": 1}]})";

} // namespace

/// How cues unfold, and what their voices and texts do.
class FlowTest : public QObject {
    Q_OBJECT

private slots:
    void aSignalComesAtItsStepsTimeWithItsValue() {
        for (const int rate : {30, 60, 240}) {
            Rig rig = rigWith(
                R"({"steps": {"a": {"effect": "signals.a", "delay": 0.1, "repeat": 3, "interval": 0.2, "strength": 1.5}}})",
                {"world.tick_rate=" + std::to_string(rate)});
            rig.play("cues.c");
            rig.step(rate);
            QCOMPARE(rig.ticksOf(EventKind::Signal), (QList{rate / 10, 3 * rate / 10, rate / 2}));
            QCOMPARE(rig.events(EventKind::Signal)[0].amount, 3);
        }
    }

    void delaysAreRealUnlessTheStepSaysGame() {
        Rig rig = rigWith(
            R"({"steps": {"a": {"effect": "signals.a", "delay": 0.1}, "b": {"effect": "signals.b", "delay": 0.1, "clock": "game", "repeat": 2}, "s": {"effect": "hit_stops.s"}}})",
            {R"(hit_stops.s={"duration": 0.5})"});
        rig.play("cues.c");
        rig.step(60);
        QCOMPARE(rig.ticksOf(EventKind::Signal), (QList{6, 36, 42}));
    }

    void stepsPlayOnTheSourceOrOnEachChildInTurn() {
        Rig rig = rigWith(
            R"({"steps": {"a": {"effect": "signals.a", "on": "source"}, "b": {"effect": "signals.b", "on": "children", "delay": 0.05, "stagger": 0.1, "hide_until_start": true}}})");
        const Handle source = rig.world.create({});
        std::vector<Handle> children(4);
        for (Handle& child : children) {
            rig.effects.adopt(child = rig.world.create({}), rig.object);
        }
        rig.effects.destroy(children[1]);
        rig.play("cues.c", {.source = source});
        rig.step(9);
        QVERIFY(rig.effects.pose(children[0]).visible == 1 && rig.effects.pose(children[2]).visible == 0);
        rig.step();
        QCOMPARE(rig.effects.pose(children[2]).visible, 1);
        rig.step(30);
        QCOMPARE(rig.ticksOf(EventKind::Signal), (QList{0, 3, 9, 15}));
        QVERIFY(std::ranges::equal(rig.events(EventKind::Signal),
                                   std::array{source, children[0], children[2], children[3]}, {},
                                   &Event::object));
        rig.play("cues.c");
        rig.step();
        QCOMPARE(rig.count(EventKind::Effect, Reason::NoTarget), 1);
    }

    void aCooldownIsForEachObject() {
        Rig rig = rigWith(R"({"steps": {"a": {"effect": "signals.a", "cooldown": 0.1}}})");
        const Handle other = rig.world.create({});
        for (int tick = 0; tick < 8; ++tick) {
            rig.play("cues.c");
            rig.play("cues.c", {tick == 3 ? other : rig.object});
            rig.step();
        }
        QCOMPARE(rig.ticksOf(EventKind::Signal), (QList{0, 3, 6}));
    }

    void delayAndStrengthVaryWithinTheirRanges() {
        Rig rig = rigWith(
            R"({"steps": {"a": {"effect": "signals.b", "delay": 0.1, "delay_variation": 0.2, "strength_variation": 0.5}}})");
        for (int play = 0; play < 500; ++play) {
            rig.play("cues.c");
        }
        rig.step(60);
        QVERIFY(rig.ticksOf(EventKind::Signal).first() == 7 && rig.ticksOf(EventKind::Signal).last() == 18);
        const auto [weakest, strongest] =
            std::ranges::minmax(rig.events(EventKind::Signal), {}, &Event::amount);
        COMPARE_NEAR(weakest.amount, 0.5, 0.01);
        COMPARE_NEAR(strongest.amount, 1.5, 0.01);
    }

    void aStepAppliesWithinARangeOfStrengths() {
        Rig rig = rigWith(
            R"({"steps": {"a": {"effect": "signals.a", "max_strength": 1}, "b": {"effect": "signals.b", "min_strength": 2}}})");
        for (const float strength : {0.5F, 1.5F, 2.0F}) {
            rig.play("cues.c", {.strength = strength});
        }
        rig.step();
        QCOMPARE(namesOf(rig), "ab");
    }

    void aCuePicksOneOrTakesTurns() {
        Rig one = rigWith(R"({"pick": "one", )" + kSteps + "}");
        Rig inTurn = rigWith(R"({"pick": "in_turn", )" + kSteps + "}");
        for (Rig* rig : {&one, &inTurn}) {
            for (int play = 0; play < 300; ++play) {
                rig->play("cues.c");
            }
            rig->step();
        }
        QCOMPARE(namesOf(inTurn), QString("abc").repeated(100));
        QVERIFY(namesOf(one).size() == 300 && !namesOf(one).contains(QRegularExpression("(.)\\1")) &&
                namesOf(one).contains("aba"));
        COMPARE_NEAR(namesOf(one).count('c'), 100, 20);
    }

    void aLoopFollowsTheGamesValueUntilItIsStopped() {
        Rig rig({}, "low-health");
        rig.effects.setValue("danger", 0);
        const PlayHandle loop = rig.play("cues.low_health");
        rig.step(100);
        QVERIFY(rig.effects.channels() == Channels());
        rig.effects.setValue("danger", 1);
        rig.step(100);
        QCOMPARE(rig.ticksOf(EventKind::Sound), (QList{0, 66, 132, 165, 198}));
        rig.effects.setValue("danger", 0.5F);
        rig.step();
        COMPARE_NEAR(rig.effects.channels().screen.saturation, -0.325, 1e-6);
        COMPARE_NEAR(rig.frame().buses.at(0).muffle, 0.45, 1e-6);
        rig.effects.stop(loop);
        rig.step(120);
        QVERIFY(rig.effects.channels() == Channels() && !rig.effects.isPlaying(loop) &&
                rig.count(EventKind::Sound) == 5);
    }

    void aLoopEndsWithItsObject() {
        Rig rig = rigWith(R"({"loop": true, "period": 0.1, )" + kSteps + "}");
        rig.play("cues.c");
        rig.step(10);
        rig.effects.destroy(rig.object);
        rig.step(60);
        QCOMPARE(namesOf(rig), "abcabc");
    }

    void aCircleOfCuesIsRefusedByName() {
        const std::vector<std::string> chain{R"(cues.x={"steps": {"s": {"effect": "cues.y"}}})",
                                             R"(cues.y={"steps": {"s": {"effect": "cues.hit"}}})"};
        const Preset preset = shippedPreset("shooter", chain);
        const QString refusal =
            refusalFrom([&] { preset.with("cues.hit.steps.text.effect", std::string("cues.x")); });
        QVERIFY2(refusal.contains("cues.hit → cues.x → cues.y → cues.hit"), qPrintable(refusal));
        QVERIFY(
            refusalOf({"cues.hit.steps.text.effect=cues.hit"}).startsWith("cues.hit.steps.text.effect: "));
    }

    void runawayRepeatsAndDepthMeetTheirLimits() {
        QVERIFY(refusalOf({"cues.hit.steps.text.repeat=1001"}).contains("1000"));
        QVERIFY(refusalOf({"cues.hit.steps.text.repeat=1000",
                           R"(cues.x={"steps": {"s": {"effect": "cues.hit", "repeat": 11}}})"})
                    .contains("limit of 10,000"));
        std::vector<std::string> deep;
        deep.reserve(5000);
        for (int cue = 0; cue < 5000; ++cue) {
            deep.push_back(QString(R"(cues.%1={"steps": {"s": {"effect": "cues.%2"}}})")
                               .arg(cue)
                               .arg(cue < 4999 ? QString::number(cue + 1) : "hit")
                               .toStdString());
        }
        QVERIFY(refusalOf(deep).contains("limit of 32"));

        Rig rig =
            rigWith(R"({"steps": {"a": {"effect": "cues.x", "repeat": 9, "interval": 0}}})",
                    {R"(cues.x={"steps": {"a": {"effect": "signals.a", "repeat": 1000, "interval": 0}}})"});
        rig.play("cues.c");
        rig.step();
        QCOMPARE(rig.count(EventKind::Signal), 9000);
    }

    void clipsNeverRepeatAndAComboClimbs() {
        Rig rig(
            {R"(sounds.s={"clip": "a.wav", "variants": {"b": {"clip": "b.wav"}, "c": {"clip": "c.wav"}}, "pitch_step": 0.1, "combo_window": 0.2, "combo_limit": 3, "volume_variation": 0.5})"});
        for (int play = 0; play < 60; ++play) {
            rig.play("sounds.s");
            rig.step(play == 5 ? 13 : 12);
        }
        const std::vector<Event> played = rig.events(EventKind::Sound);
        QVERIFY(std::ranges::adjacent_find(played, {}, &Event::clip) == played.end());
        QCOMPARE(std::ranges::max(played, {}, &Event::clip).clip -
                     std::ranges::min(played, {}, &Event::clip).clip,
                 2);
        for (int play = 0; const double pitch : {1.0, 1.1, 1.2, 1.3, 1.3, 1.3, 1.0, 1.1}) {
            COMPARE_NEAR(played.at(play).pitch, pitch, 1e-6);
            ++play;
        }
        const auto [quietest, loudest] = std::ranges::minmax(played, {}, &Event::amount);
        QVERIFY(quietest.amount >= 0.25 && quietest.amount < 0.3 && loudest.amount > 0.7 &&
                loudest.amount <= 0.75);
    }

    void aLoopingSoundWithNoFadesIsHeardAtOnce() {
        Rig rig({R"(sounds.s={"clip": "a.wav", "volume": 0.5, "loop": true, "fade_in": 0, "fade_out": 0})"});
        rig.play("sounds.s");
        rig.step(3);
        QCOMPARE(rig.events(EventKind::Sound).at(0).amount, 0.5);
        QCOMPARE(rig.count(EventKind::SoundChange), 0);
    }

    void aLoopingSoundFadesInFollowsItsObjectAndFadesOut() {
        Rig rig(
            {R"(sounds.s={"clip": "a.wav", "volume": 1, "loop": true, "fade_in": 0.5, "fade_out": 0.25, "pan": 1, "range": 40})",
             "camera.yaw=0"});
        const PlayHandle play = rig.play("sounds.s");
        const auto last = [&] { return rig.events(EventKind::SoundChange).back(); };
        rig.step(16);
        QVERIFY(rig.events(EventKind::Sound).at(0).loops &&
                last().voice == rig.events(EventKind::Sound)[0].voice);
        COMPARE_NEAR(last().amount, 0.5, 1e-5);
        rig.position().x = -10;
        rig.step(600);
        COMPARE_NEAR(last().amount, 0.75, 1e-5);
        COMPARE_NEAR(last().pan, -0.5, 1e-5);
        rig.effects.stop(play);
        rig.step(15);
        QVERIFY(last().amount < 0.06 && rig.count(EventKind::SoundStop) == 0);
        rig.step();
        QCOMPARE(rig.count(EventKind::SoundStop), 1);
    }

    void aBusGivesWayToAnother() {
        Rig rig(
            {R"(buses={"music": {"volume": 0.8, "ducked_by": "buses.voice", "duck_volume": 0.25, "duck_attack": 0.1, "duck_release": 0.2}, "voice": {}})",
             "sounds.shot.bus=buses.voice"});
        rig.play("sounds.shot");
        rig.step(20);
        COMPARE_NEAR(rig.frame().buses.at(0).volume, 0.2, 1e-6);
        rig.step(16);
        COMPARE_NEAR(rig.frame().buses[0].volume, 0.5, 1e-5);
        rig.step(10);
        COMPARE_NEAR(rig.events(EventKind::Bus).back().amount, 0.8, 1e-6);
    }

    void theVoiceLimitTakesTheLeastImportant() {
        Rig rig({"audio.voice_limit=2", "sounds.hit.priority=1", "sounds.death.priority=5"});
        for (const char* sound : {"sounds.hit", "sounds.shot", "sounds.button", "sounds.death"}) {
            rig.play(sound);
            rig.step();
        }
        QVERIFY(rig.events(EventKind::Sound, Reason::VoiceLimit).at(0).entry == rig.ref("sounds.button"));
        QVERIFY(rig.count(EventKind::SoundStop) == 1 &&
                rig.events(EventKind::SoundStop)[0].entry == rig.ref("sounds.shot"));
        QCOMPARE(rig.count(EventKind::Sound), 3);
    }

    void numbersAreWrittenAsAsked() {
        QCOMPARE(textWith(R"("number": "whole")", 1234567.5), "1234568");
        QCOMPARE(textWith(R"("number": "whole")", -0.4), "0");
        QCOMPARE(textWith(R"("number": "whole", "grouping": " ", "prefix": "+", "suffix": " XP")", -1234567),
                 "-1 234 567 XP");
        QCOMPARE(textWith(R"("number": "full", "grouping": ".", "decimal_mark": ",")", 1200.504), "1.200,5");
        QCOMPARE(textWith(R"("number": "full")", 100), "100");
        QCOMPARE(textWith(R"("number": "short", "decimal_mark": ",")", 3120), "3,12K");
        QCOMPARE(textWith(R"("number": "whole")", 1e300), textWith(R"("number": "letters")", 1e300));
        QCOMPARE(textWith(R"("suffix": "!")", 5, "Miss"), "Miss!");
    }

    void aNumberRollsUp() {
        Rig rig({"texts.t={" + kStill + R"(, "roll": 0.5})"});
        rig.play("texts.t", {.amount = 400});
        QStringList shown;
        for (const int ticks : {1, 15, 15}) {
            rig.step(ticks);
            shown << rig.texts();
        }
        QCOMPARE(shown, (QStringList{"0", "300", "400"}));
    }

    void aBigAmountIsLargerAndOfAnotherColour() {
        Rig rig({"texts.t={" + kStill +
                 R"(, "size": 1, "big_amount": 8, "big_size": 3, "big_colour": "\u0023ff0000"})"});
        for (const double amount : {4, 9}) {
            rig.play("texts.t", {.amount = amount});
        }
        rig.step();
        const auto quads = rig.quads("texts.t");
        QVERIFY(quads.at(0).place.size().y == 2 && quads.at(1).place.size().y == 3);
        QVERIFY(quads[0].colour[1] == 128 && quads[1].colour[1] == 0);
    }

    void aTossedNumberArcsToEitherSideAndMayFollowItsObject() {
        Rig rig({"texts.t={" + kStill + R"(, "toss": 4, "fall": 2, "follow": true})"});
        for (int label = 0; label < 40; ++label) {
            rig.play("texts.t");
        }
        rig.step();
        rig.position().z = 3;
        rig.step(30);
        int left = 0;
        for (const Rig::Quad& quad : rig.quads("texts.t")) {
            const Vec2 place = quad.place.centre();
            QVERIFY(std::abs(place.x) >= 1 && std::abs(place.x) <= 2 && quad.anchor.z == 3);
            COMPARE_NEAR(place.y, -0.5, 1e-4);
            left += place.x < 0 ? 1 : 0;
        }
        QVERIFY(left > 10 && left < 30);
    }

    void lettersPopInOneByOneAndWave() {
        Rig rig({"texts.t={" + kStill + R"(, "size": 1, "letter_delay": 0.2, "wave": 0.5})"});
        rig.play("texts.t", {.amount = 123});
        rig.step(22);
        const auto quads = rig.quads("texts.t");
        for (int letter = 0; const float height : {1.0F, 1.0F, 0.0F}) {
            COMPARE_NEAR(quads.at(letter).place.size().y, height, 1e-5);
            ++letter;
        }
        QVERIFY(std::abs(quads[0].place.centre().y - quads[1].place.centre().y) > 0.05F);
    }
};

QTEST_APPLESS_MAIN(FlowTest)
#include "flow_test.moc"
