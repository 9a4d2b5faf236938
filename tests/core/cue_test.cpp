#include "rig.h"

#include <QtTest>

using namespace feelsmith;

class CueTest : public QObject {
    Q_OBJECT

private slots:
    void stepsHaveDelayStrengthAndMute() {
        Rig rig(
            {R"(cues.c={"steps": {"a": {"effect": "bounces.squash", "delay": 0.1, "strength": 2}, "b": {"effect": "sounds.shot", "mute": true}}})"});
        QVERIFY(rig.effects.play("c", rig.object, 1.5F));
        QVERIFY(!rig.effects.play("no such cue", rig.object));
        rig.step(13);
        QCOMPARE(rig.ticksOf(EventKind::Effect), QList{6});
        COMPARE_NEAR(rig.pose().scale.x, 1.3, 1e-6);
        QCOMPARE(rig.count(EventKind::Sound), 0);
    }

    void aGemComesOnceIn401Deaths() {
        Rig rig;
        for (int death = 0; death < 401 * 100; ++death) {
            rig.effects.play("death", rig.object);
            rig.step();
        }
        const auto gems =
            std::ranges::count(rig.events(EventKind::Text), rig.ref("texts.gem"), &Event::entry);
        QVERIFY2(gems > 70 && gems < 130, qPrintable(QString::number(gems)));
    }

    void moreSparksNeverChangeAShake() {
        const auto shakeWith = [](const char* sparks) {
            Rig rig({sparks}, "heavy");
            rig.play("impacts.hit");
            rig.play("shakes.thud");
            rig.step(4);
            return rig.effects.channels().camera.offset;
        };
        QVERIFY(shakeWith("impacts.hit.sparks=2") == shakeWith("impacts.hit.sparks=30"));
    }

    void soundsPassFourGatesInOrder() {
        const auto reasonsWith = [](const std::vector<std::string>& assignments) {
            Rig rig(assignments);
            rig.play("sounds.shot");
            rig.play("sounds.shot");
            rig.step();
            rig.play("sounds.shot");
            rig.step();
            return QList{rig.log[0].reason, rig.log[1].reason, rig.log[2].reason};
        };
        QCOMPARE(reasonsWith({"audio.muted=true", "sounds.shot.clip="}), QList<Reason>(3, Reason::Muted));
        QCOMPARE(reasonsWith({"sounds.shot.clip="}), QList<Reason>(3, Reason::NoClip));
        QCOMPARE(reasonsWith({}), (QList{Reason::None, Reason::SameTick, Reason::TooSoon}));
    }

    void aRefusedPlayDoesNotExtendTheThrottleEvenInAHitStop() {
        Rig rig({"world.tick_rate=100", R"(hit_stops.long={"duration": 1})"});
        rig.play("hit_stops.long");
        for (int trigger = 0; trigger < 7; ++trigger) {
            rig.play("sounds.shot");
            rig.step(2);
        }
        QCOMPARE(rig.ticksOf(EventKind::Sound), (QList{0, 6, 12}));
        QCOMPARE(rig.ticksOf(EventKind::Sound, Reason::TooSoon), (QList{2, 4, 8, 10}));
    }

    void theThrottleIsFiftyMilliseconds() {
        Rig rig({"world.tick_rate=100"});
        for (int tick = 0; tick < 6; ++tick) {
            rig.play("sounds.shot");
            rig.step();
        }
        QCOMPARE(rig.ticksOf(EventKind::Sound), (QList{0, 5}));
    }

    void volumeIsDataAndPitchBelongsToOnePlay() {
        Rig rig;
        for (const char* sound : {"sounds.hit", "sounds.shot", "sounds.merge", "sounds.button"}) {
            rig.play(sound);
        }
        rig.step();
        QVERIFY(rig.log[0].pitch != 1);
        QCOMPARE(rig.log[1].pitch, 1.0F);
        COMPARE_NEAR(rig.log[1].amount, 0.3, 1e-6);
        COMPARE_NEAR(rig.log[2].amount, 0.4, 1e-6);
        COMPARE_NEAR(rig.log[3].amount, 0.5, 1e-6);
    }

    void theVoiceLimitFreesUpAsClipsEnd() {
        std::vector<std::string> assignments{"audio.voice_limit=3"};
        for (int sound = 0; sound < 12; ++sound) {
            assignments.push_back("sounds." + std::to_string(sound) + R"(={"clip": "one.wav"})");
        }
        Rig rig(assignments);
        for (int sound = 0; sound < 12; ++sound) {
            rig.play("sounds." + std::to_string(sound));
        }
        rig.step(30);
        QCOMPARE(rig.count(EventKind::Sound, Reason::VoiceLimit), 9);
        rig.play("sounds.11");
        rig.step();
        QCOMPARE(rig.count(EventKind::Sound), 4);
    }

    void musicKeepsItsPlace() {
        Rig rig;
        rig.play("music.theme");
        rig.step();
        rig.effects.muteMusic(true);
        rig.play("music.theme");
        rig.step();
        rig.effects.muteMusic(false);
        rig.step();
        QCOMPARE(rig.count(EventKind::Music), 1);
        QCOMPARE(rig.events(EventKind::MusicVolume).at(0).amount, 0);
        QCOMPARE(rig.events(EventKind::MusicVolume).at(1).amount, rig.events(EventKind::Music)[0].amount);
    }

    void onlyMergingRumbles() {
        QCOMPARE(referencesTo(shippedPreset("shooter"), "haptics.merge"),
                 std::vector<std::string>{"cues.merge.steps.rumble.effect"});
        Rig rig;
        rig.effects.play("merge", rig.object);
        rig.step();
        QCOMPARE(rig.count(EventKind::Haptic), 1);
        QVERIFY(rig.effects.channels().motors.x > 0);
    }

    void rebirthWaitsForStageTwoThenPausesAndResets() {
        Rig rig;
        Targets& targets = rig.world.shootout.targets;
        const Handle slime = targets.add(rig.world.tuning(), rig.world, rig.ref("targets.slime"), {});
        const auto hit = [&] {
            return targets.hit(rig.world.tuning(), rig.world, slime.index, {rig.ref("guns.single")});
        };
        rig.world.menu.addScreen(0);
        const int panel = rig.world.menu.addScreen(1);
        rig.world.menu.setOpen(panel, true, rig.world);
        QVERIFY(!rig.effects.play("rebirth", rig.object));
        rig.step();
        QCOMPARE(rig.count(EventKind::Cue, Reason::TooEarly), 1);
        QCOMPARE(rig.count(EventKind::Sound), 0);
        QVERIFY(hit());

        rig.effects.setStage(2);
        QVERIFY(rig.effects.play("rebirth", rig.object));
        rig.step(72);
        QVERIFY(rig.effects.inTransition() && !hit());
        rig.step();
        QCOMPARE(rig.count(EventKind::TransitionEnded), 1);
        QVERIFY(!rig.effects.inTransition() && !rig.world.menu.isOpen(panel));
        QCOMPARE(targets[slime.index].health, 15600);
    }

    void somethingAlwaysHasTheFocus() {
        Rig rig;
        Menu& menu = rig.world.menu;
        menu.setFeel({rig.ref("presses.button"), rig.ref("cues.focus"), rig.ref("cues.click")});
        const auto add = [&](int screen, float x, bool isDefault) {
            const Handle control = rig.world.create({x, 0, 0}, true);
            menu.addControl({control, screen, {2, 2}, isDefault});
            return control;
        };
        const int low = menu.addScreen(0);
        const int high = menu.addScreen(5);
        const int tied = menu.addScreen(5);
        const Handle plain = add(high, 0, false);
        const Handle preferred = add(high, 4, true);
        const Handle below = add(low, 0, true);
        const Handle later = add(tied, 0, true);
        menu.setOpen(high, true, rig.world);
        menu.setOpen(low, true, rig.world);
        QVERIFY(menu.focus() == preferred);
        menu.setOpen(tied, true, rig.world);
        QVERIFY(menu.focus() == later);
        menu.setEnabled(later, false, rig.world);
        QVERIFY(menu.focus() == preferred);
        rig.step();
        QCOMPARE(rig.count(EventKind::Sound), 0);

        menu.moveFocus({-1, 0}, rig.world);
        menu.confirm(true, rig.world);
        rig.step(4);
        QVERIFY(menu.focus() == plain && rig.effects.pose(plain) != Pose());
        QCOMPARE(rig.count(EventKind::Sound), 1);
        menu.setEnabled(plain, false, rig.world);
        QVERIFY(rig.effects.pose(plain) == Pose());
        menu.confirm(false, rig.world);
        menu.setOpen(high, false, rig.world);
        rig.step();
        QVERIFY(menu.focus() == below);
        QCOMPARE(rig.count(EventKind::Activate), 0);
    }
};

QTEST_APPLESS_MAIN(CueTest)
#include "cue_test.moc"
