#include "feelsmith/scenes/capture/capture.h"
#include "feelsmith/scenes/capture/tally.h"
#include "feelsmith/scenes/picture/draw.h"
#include "feelsmith/scenes/playthrough.h"
#include "support/allocations.h"
#include "support/fight.h"
#include "support/property.h"
#include "support/refusal.h"

#include <random>

using namespace feelsmith;

namespace {

Setup replayOf(std::string bytes, const Preset& preset = fightPreset()) {
    const Preset playing = withAssignments(preset, {{R"(scenes.fight={"capture": "fight"})"}});
    Assets assets = standInAssets(playing);
    assets.captures.push_back({"fight", std::make_shared<const Capture>(readCapture(std::move(bytes)))});
    return {bake(playing, assets), "fight"};
}

std::vector<std::uint64_t> hashesOf(const Setup& setup) {
    std::vector<std::uint64_t> hashes;
    for (Playthrough playthrough(setup); playthrough.tick() + 1 < playthrough.length();) {
        playthrough.step();
        Hasher hash;
        playthrough.world().effects.hashTick(hash);
        hashes.push_back(hash.value());
    }
    return hashes;
}

std::string fought(int frames, CaptureLimits limits = {}, int slimes = 12) {
    Fight fight(tuningOf(fightPreset()), slimes, limits);
    for (int frame = 0; frame < frames; ++frame) {
        fight.frame();
    }
    return fight.effects.capture();
}

/// Where its objects stand, whichever slots they have.
std::multiset<std::pair<float, float>> placesIn(const Effects& effects) {
    std::multiset<std::pair<float, float>> places;
    const Objects& objects = effects.mechanisms().objects;
    for (int index = 0; index < objects.capacity(); ++index) {
        if (objects.alive(objects.handleAt(index))) {
            places.emplace(objects.positions[index].x, objects.positions[index].y);
        }
    }
    return places;
}

Preset withoutPushes() {
    return fightPreset().without("knockbacks.hit");
}

} // namespace

class CaptureTest : public QObject {
    Q_OBJECT

private slots:
    void aReplayGivesTheGamesOwnFrames() {
        Fight fight(tuningOf(fightPreset()), 12);
        const std::vector<std::uint64_t> hashes = fight.play(500);
        QVERIFY(std::set(hashes.begin(), hashes.end()).size() > 400);
        QCOMPARE(hashesOf(replayOf(fight.effects.capture())), hashes);
        QCOMPARE(Fight(tuningOf(fightPreset()), 12, {}).play(500), hashes); // Capturing changes nothing.
    }

    void underAnotherPresetItIsThatGameUnderThatPreset() {
        const Preset other = withAssignments(
            fightPreset().without("cues.hit.steps.sparks"),
            {{"knockbacks.hit.distance=2", "hit_stops.slam.duration=0.3", "cues.danger.period=0.2",
              R"(cues.parry={"steps": {"a": {"effect": "texts.damage"}, "b": {"effect": "cues.victory"}}})"}});
        const std::vector<std::uint64_t> replayed = hashesOf(replayOf(fought(500), other));
        QCOMPARE(replayed, Fight(tuningOf(other), 12).play(500));
        QVERIFY(replayed != Fight(tuningOf(fightPreset()), 12).play(500));
    }

    void framesOfAnyLengthReplayTickByTick() {
        QVERIFY(holds([](unsigned seed) {
            std::mt19937 random(seed);
            const Preset preset = fightPreset().with("world.tick_rate", seed % 2 == 0 ? 60.0 : 144.0);
            Fight fight(tuningOf(preset), 3, CaptureLimits(), seed);
            std::map<int, std::uint64_t> seen; // A frame of several ticks hashes the events of them all.
            int ticks = 0;
            for (int frame = 0; frame < 130; ++frame) {
                const int ran = fight.frame(static_cast<double>(random() % 300) / 10'000);
                if (ticks += ran; ran == 1) {
                    seen[ticks - 1] = fight.hash();
                }
            }
            const std::vector<std::uint64_t> replayed = hashesOf(replayOf(fight.effects.capture(), preset));
            RC_ASSERT(std::ssize(replayed) == ticks);
            RC_ASSERT(std::ranges::all_of(
                seen, [&](const auto& each) { return replayed[each.first] == each.second; }));
        }));
    }

    void everyPlaceComesBackExactly() {
        QVERIFY(holds([](unsigned seed) {
            std::mt19937 random(seed);
            Effects game(tuningOf(fightPreset()), 1, 4);
            game.keepCapture();
            const std::array objects{game.create({}), game.create({}), game.create({}, true)};
            const auto coordinate = [&] {
                return random() % 3 == 0 ? 0
                                         : std::ldexp(static_cast<float>(random() % 2001) - 1000,
                                                      static_cast<int>(random() % 22) - 14);
            };
            std::vector<std::multiset<std::pair<float, float>>> places;
            std::vector<float> depths;
            for (int frame = 0; frame < 150; ++frame) {
                game.place(objects[random() % 3], {coordinate(), coordinate(), coordinate()});
                game.place(objects[0], {coordinate(), coordinate(), frame == 7 ? NAN : coordinate()});
                game.step();
                places.push_back(placesIn(game));
                depths.push_back(game.mechanisms().objects.positions[0].z);
            }
            for (Playthrough playthrough(replayOf(game.capture())); playthrough.tick() < 149;) {
                playthrough.step();
                RC_ASSERT(placesIn(playthrough.world().effects) == places[playthrough.tick()]);
                RC_ASSERT(playthrough.world().positions[0].z == depths[playthrough.tick()]);
            }
        }));
    }

    void aCrowdPlacedAtOnceIsCapturedAsOneByOne() {
        const auto captured = [](bool atOnce) {
            Effects game(tuningOf(fightPreset()), 1, 100);
            game.keepCapture();
            std::vector<Handle> objects(100);
            std::ranges::generate(objects, [&] { return game.create({}); });
            game.destroy(objects[3]);
            std::mt19937 random(7);
            std::vector<Vec3> places(objects.size());
            for (int frame = 0; frame < 20; ++frame) {
                std::ranges::generate(
                    places, [&] { return Vec3{1, -2, 0.5F} * static_cast<float>(random() % 9999) * 0.013F; });
                places[frame].x = frame % 2 == 0 ? NAN : 5000.0001F;
                if (atOnce) {
                    game.place(objects, places);
                }
                for (std::size_t i = 0; !atOnce && i < objects.size(); ++i) {
                    game.place(objects[i], places[i]);
                }
                game.step();
            }
            return game.capture();
        };
        QVERIFY(captured(true) == captured(false));
    }

    void oneThatBeginsInTheMiddleOfALoopStillPlaysIt() {
        Fight fight(tuningOf(withoutPushes()), 12, CaptureLimits{.seconds = 2});
        fight.play(480);
        const Take take = takeOf(replayOf(fight.effects.capture(), withoutPushes()));
        QCOMPARE(take.seconds(), 2.0); // From 6 s, which is the last moment of the danger.
        QCOMPARE(take.measure("cues.danger.played")->value, 1.0);

        Playthrough playthrough(replayOf(fought(350, {.seconds = 1}), withoutPushes()));
        float flash = 0;
        for (playthrough.stepTo(70); playthrough.tick() + 1 < playthrough.length(); playthrough.step()) {
            flash =
                std::max(flash, playthrough.world()
                                    .effects.pose(playthrough.script().names(playthrough.cast()).at(0).second)
                                    .flash.a);
        }
        QVERIFY(flash > 0.1F && playthrough.length() < 240);
        QCOMPARE(playthrough.world().effects.mechanisms().gauges.items().size(), 1U);
        QCOMPARE(playthrough.script().names(playthrough.cast()).at(0).first, "hero");
        QCOMPARE(playthrough.script().names(playthrough.cast()).at(2).first, "slime 2");
    }

    void memoryIsBoundedAndNoFrameAllocates() {
        Fight fight(tuningOf(withoutPushes()), 200, CaptureLimits{.bytes = 100'000});
        fight.frame();
        const std::size_t before = allocations;
        for (int frame = 0; frame < 900; ++frame) {
            fight.frame();
        }
        QCOMPARE(allocations, before);
        const std::string bytes = fight.effects.capture();
        QVERIFY(bytes.size() > 30'000 && bytes.size() < 66'000);
        Playthrough playthrough(replayOf(bytes, withoutPushes()));
        playthrough.stepTo(playthrough.length() - 1);
        QVERIFY(placesIn(playthrough.world().effects) == placesIn(fight.effects));
    }

    void aCopyKeepsNoneAndARollbackStartsOver() {
        Fight fight(tuningOf(fightPreset()), 4);
        fight.play(100);
        const Effects snapshot = fight.effects;
        QVERIFY(refusalFrom([&] { snapshot.capture(); }).contains("no capture is being kept"));
        fight.effects = snapshot;
        fight.play(11);
        QCOMPARE(Playthrough(replayOf(fight.effects.capture())).length(), 10);

        const Fight crowd(tuningOf(fightPreset()), 50);
        fight.effects = crowd.effects;
        fight.effects.create({});
        fight.play(3);
        QCOMPARE(captureOf(replayOf(fight.effects.capture()))->slotsUsed, 52);
    }

    void aSketchAndATrimmedPartMeetTheExactReplay() {
        Setup setup = replayOf(fought(900), withoutPushes());
        Playthrough exact(setup);
        exact.stepTo(700);
        const Setup part = replayOf(trimmedCapture(*captureOf(setup), 60, 500, 701), withoutPushes());
        setup.sketchFrom = 580;
        for (Playthrough playthrough : {Playthrough(setup), Playthrough(part)}) {
            QCOMPARE(playthrough.tick(), playthrough.setup().sketchFrom > 0 ? 479 : -1);
            playthrough.stepTo(playthrough.tick() + 221);
            QVERIFY(placesIn(playthrough.world().effects) == placesIn(exact.world().effects));
            QCOMPARE(playthrough.world().effects.labels().items().size(),
                     exact.world().effects.labels().items().size());
        }
        QCOMPARE(Playthrough(part).length(), 221);
    }

    void whatWasAskedForAndDroppedIsCounted() {
        const Setup setup = replayOf(fought(600));
        const Take take = takeOf(setup);
        QCOMPARE(take.measure("cues.hit.played")->value, 150.0);
        QCOMPARE(take.measure("cues.hit.peak_rate")->value, 15.0);
        QCOMPARE(take.measure("cues.victory.played")->value, 0.0);
        const CueTally hit = tallyCues(take).at(1);
        const int sound = setup.tuning->sounds.find("hit")->self.id;
        QCOMPARE(hit.drops.at({sound, Reason::TooSoon}), 75);
        const std::vector<std::pair<std::string, int>> lacking{{"cues.parry", 5}};
        QVERIFY(lackingCues(*setup.tuning, *captureOf(setup)) == lacking);
    }

    void oneThatIsCutShortPlaysUpToTheCut() {
        const std::string whole = fought(300);
        const std::vector<std::uint64_t> hashes = hashesOf(replayOf(whole));
        std::size_t played = 0;
        for (std::size_t size = 0; size < whole.size(); size += size + 400 < whole.size() ? 397 : 23) {
            const QString refusal = refusalFrom([&] {
                const Setup setup = replayOf(whole.substr(0, size));
                const std::vector<std::uint64_t> start = hashesOf(setup);
                QVERIFY(captureOf(setup)->cutShort && start.size() >= played);
                played = start.size();
                QVERIFY(std::ranges::equal(start, std::span(hashes).first(played)));
            });
            QVERIFY2(refusal.isEmpty() || (played == 0 && refusal.contains("cut short")),
                     qPrintable(refusal));
        }
        QVERIFY(played >= 299);
    }

    void aBrokenOneIsRefused() {
        const std::string whole = fought(200);
        for (std::size_t at = 13; at + 9 < whole.size(); at += 7) {
            std::string broken = whole;
            broken[at] = static_cast<char>(broken[at] ^ 0x10);
            QVERIFY2(!refusalFrom([&] { readCapture(broken); }).isEmpty(),
                     QByteArray::number(qulonglong{at}));
        }
        const auto refusalOf = [](const QByteArray& bytes) {
            return refusalFrom([&] { readCapture(bytes.toStdString()); });
        };
        const QByteArray bytes = QByteArray::fromStdString(whole);
        QVERIFY(refusalOf(QByteArray(bytes).replace("\r\n", "\n")).contains("line ends"));
        QVERIFY(refusalOf(QByteArray(bytes).replace(12, 1, "\2")).contains("format 2"));
        QVERIFY(refusalOf("{}").contains("no capture"));
        QVERIFY(refusalOf(QByteArray::fromStdString(fought(0))).contains("no frame"));
    }

    void aCameraThatSeesNextToNothingIsDrawnWithoutAGrid() {
        const auto backdropsUnder = [](float height) {
            Effects game(tuningOf(fightPreset()), 1, 1, {});
            game.keepCapture({});
            game.look({.height = height, .pixels = {1, 1}});
            game.advance(0.1);
            Playthrough playthrough(replayOf(game.capture()));
            playthrough.step();
            Picture picture;
            draw(playthrough, {}, picture);
            return std::ranges::count_if(picture.batches, [](const Batch& batch) {
                return batch.order == Order::Backdrop && !batch.instances.empty();
            });
        };
        QCOMPARE(backdropsUnder(10), 1);
        QCOMPARE(backdropsUnder(std::numeric_limits<float>::denorm_min()), 0);
    }

    void objectsOfOneKindShareAName() {
        for (const char* name : {"Slime", "slime_03", "Slime (2)", "Slime(Clone)", "@Slime@114"}) {
            QCOMPARE(kindOfObject(name), "slime");
        }
        QCOMPARE(kindOfObject("a.b=c"), "a_b_c");
        QCOMPARE(kindOfObject("42"), "object");
    }
};

QTEST_APPLESS_MAIN(CaptureTest)
#include "capture_test.moc"
