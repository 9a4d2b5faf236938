#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/scenes/take.h"
#include "feelsmith/scenes/trace.h"
#include "support/tunings.h"

#include <QtTest>

using namespace feelsmith;

namespace {

using Levels = std::map<std::string, float, std::less<>>;

/// The channels that are off their rest, this many seconds into a run.
Levels shownAt(Playthrough& playthrough, double seconds) {
    playthrough.stepTo(static_cast<int>(std::lround(seconds * playthrough.rate())));
    Frame frame;
    playthrough.world().effects.draw(frame);
    Levels shown;
    forEachChannel(playthrough, frame,
                   [&](std::string_view name, float value) { shown.emplace(name, value); });
    return shown;
}

std::vector<Event> playsOf(const Take& take, std::string_view path) {
    std::vector<Event> events;
    std::ranges::copy_if(take.events, std::back_inserter(events), [&](const Event& event) {
        return event.kind == EventKind::Sound && take.pathOf(event) == path && !event.dropped();
    });
    return events;
}

} // namespace

/// The four small presets do what they are there to show.
class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void theSwordsVictimTremblesThroughTheHitStopAndTheComboClimbs() {
        Playthrough playthrough({shippedTuning("sword"), "duel"});
        const Levels first = shownAt(playthrough, 0.52);
        const Levels second = shownAt(playthrough, 0.55);
        QCOMPARE(second.at("time.scale"), 0);
        QCOMPARE(second.at("knight.position.x"), first.at("knight.position.x"));
        QVERIFY(second.at("knight.position.x") > 1 && second.at("toadstool.flash") == 1);
        QVERIFY(second.at("toadstool.position.x") != first.at("toadstool.position.x"));

        const Take take = record({shippedTuning("sword"), "duel"});
        const std::vector<Event> slashes = playsOf(take, "sounds.slash");
        QCOMPARE(slashes.size(), 3U);
        QVERIFY(slashes[0].pitch < slashes[1].pitch && slashes[1].pitch < slashes[2].pitch);
        QVERIFY(slashes[0].clip != slashes[1].clip && slashes[1].clip != slashes[2].clip);
        QVERIFY(std::abs(take.measure("knight.position.x.peak")->value - 1.5 * 1.4) < 0.01);
        QVERIFY(take.measure("knight.time_moving")->value > 1);
    }

    void aCoinHidesWhenTakenAndTheCounterReachesItsWorth() {
        Playthrough playthrough({shippedTuning("coin"), "trail"});
        QVERIFY(!shownAt(playthrough, 1).contains("coin_1.visible"));
        const Levels taken = shownAt(playthrough, 1.3);
        QVERIFY(taken.at("coin_1.visible") == 0 && !taken.contains("coin_2.visible") &&
                taken.contains("coin_2.rotation.y"));
        shownAt(playthrough, 4.1);
        Frame frame;
        QVERIFY(writeJsonLine(traceOf(playthrough, frame)).find("\"1,200\"") != std::string::npos);
    }

    void theMenusButtonsAreUnseenUntilTheirTurnThoughTheGameIsPaused() {
        Playthrough playthrough({shippedTuning("menu"), "pause"});
        const auto hidden = [&](double seconds) {
            return std::ranges::count_if(shownAt(playthrough, seconds),
                                         [](const auto& each) { return each.first.ends_with(".visible"); });
        };
        QCOMPARE(hidden(0.1), 3);
        QCOMPARE(hidden(0.27), 2);
        QCOMPARE(hidden(0.36), 1);
        QCOMPARE(hidden(0.45), 0);
        QCOMPARE(playthrough.world().effects.clock().world, 0);
    }

    void lowHealthFollowsTheDangerUntilItIsStopped() {
        Playthrough playthrough({shippedTuning("low-health"), "wounded"});
        const float early = shownAt(playthrough, 1).at("bus.music.muffle");
        QVERIFY(early < 0.2F && shownAt(playthrough, 5).at("bus.music.muffle") > 0.85F);
        QVERIFY(shownAt(playthrough, 7.4).empty());
        const std::vector<Event> beats =
            playsOf(record({shippedTuning("low-health"), "wounded"}), "sounds.heartbeat");
        QVERIFY(beats.at(1).tick - beats[0].tick > 55 &&
                beats.back().tick - beats[beats.size() - 2].tick == 33);
    }

    void parentsAndSourcesFollowARename() {
        const Preset menu = shippedPreset("menu").renamed("scenes.pause.stand_ins.panel", "box");
        QCOMPARE(menu.get<std::string>("scenes.pause.stand_ins.quit.parent"), "box");
        const Preset sword = shippedPreset("sword").renamed("scenes.duel.stand_ins.knight", "hero");
        QCOMPARE(sword.get<std::string>("scenes.duel.stand_ins.toadstool.schedule.first.source"), "hero");
    }
};

QTEST_APPLESS_MAIN(JobsTest)
#include "jobs_test.moc"
