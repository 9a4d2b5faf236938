#include "feelsmith/preset/baked_file.h"
#include "feelsmith/scenes/jump_arc.h"
#include "feelsmith/scenes/picture/draw.h"
#include "feelsmith/scenes/showcase.h"
#include "support/golden.h"
#include "support/near.h"
#include "support/property.h"
#include "support/refusal.h"

#include <QtTest>

using namespace feelsmith;

namespace {

Take shippedTake(const std::string& preset, const std::string& scene,
                 const std::vector<std::string>& assignments = {}, std::optional<double> seconds = {}) {
    return takeOf({.tuning = shippedTuning(preset, assignments), .scene = scene, .seconds = seconds});
}

double valueOf(const Take& take, const char* measure) {
    return take.measure(measure) != nullptr ? take.measure(measure)->value : NAN;
}

QString refusalOf(const Setup& setup) {
    return refusalFrom([&] { takeOf(setup); });
}

int countOf(const Take& take, EventKind kind, Reason reason = Reason::None) {
    return static_cast<int>(std::ranges::count_if(
        take.events, [&](const Event& event) { return event.kind == kind && event.reason == reason; }));
}

std::size_t instancesOf(const Picture& picture,
                        const std::function<bool(const Batch&, const Instance&)>& counts) {
    std::size_t count = 0;
    for (const Batch& batch : picture.batches) {
        count += std::ranges::count_if(batch.instances,
                                       [&](const Instance& instance) { return counts(batch, instance); });
    }
    return count;
}

const std::vector<std::string> kOwnScene{
    R"(curves.hop={"keys": [{"t": 0, "v": 0, "out": 4}, {"t": 1, "v": 0, "in": -4}]})",
    R"(scenes.mine={"stand_ins": {"crate": {"shape": "box", "click_cue": "cues.hit", "schedule": {"b": {"cue": "cues.squash", "at": 0.5, "every": 1}},
        "drives": {"d": {"curve": "curves.hop", "channel": "y", "amount": 3}}}}})"};

std::shared_ptr<const SheetFacts> anySheet(const Look& look) {
    return std::make_shared<const SheetFacts>(anySheetFor(look));
}

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

private slots:
    /// After a deliberate change, run this test with UPDATE_GOLDEN=1 and commit the file.
    void hashesAreTheSameOnEveryCompiler() {
        QFile file(PRESETS_DIR "/../tests/scenes/golden_hashes.txt");
        if (qEnvironmentVariableIsSet("UPDATE_GOLDEN") && file.open(QIODevice::WriteOnly)) {
            file.write(goldenHashes().c_str());
            file.close();
        }
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(QByteArray::fromStdString(goldenHashes()).split('\n'), file.readAll().split('\n'));
    }

    void theRangeShowsTheReferenceValues() {
        const Take take = shippedTake("shooter", "range", {}, 10);
        QCOMPARE(take.ticks, 600);
        QCOMPARE(valueOf(take, "shots"), 50);
        QCOMPARE(valueOf(take, "hits"), 49);
        QCOMPARE(valueOf(take, "kills") + valueOf(take, "crits"), 0);
        QCOMPARE(valueOf(take, "peak_scale_x"), 1.1);
        COMPARE_NEAR(valueOf(take, "peak_recoil"), 0.6, 1e-6);
        COMPARE_NEAR(valueOf(take, "peak_knockback"), 0.3, 1e-6);
        QCOMPARE(valueOf(take, "time_to_rest"), 0.2);
        QCOMPARE(valueOf(take, "texts.damage.shown"), 49);
        QCOMPARE(valueOf(take, "texts.damage.dropped"), 0);
        QCOMPARE(valueOf(take, "sounds.shot.played"), 50);
    }

    void fastFireMeetsTheThrottles() {
        const Take take = shippedTake("shooter", "range", {"guns.single.fire_rate=30"}, 4);
        QCOMPARE(valueOf(take, "shots"), 120);
        QCOMPARE(valueOf(take, "sounds.shot.played"), 60);
        QCOMPARE(valueOf(take, "sounds.shot.dropped"), 60);
        QCOMPARE(valueOf(take, "texts.damage.shown") + valueOf(take, "texts.damage.dropped"),
                 valueOf(take, "hits"));
        COMPARE_NEAR(valueOf(take, "texts.damage.shown"), valueOf(take, "hits") / 4, 1);
        QVERIFY(valueOf(take, "peak_scale_x") < 1.1);
        QCOMPARE(valueOf(shippedTake("shooter", "range", {"bounces.squash.duration=0.1"}), "time_to_rest"),
                 0.15);
        QVERIFY(valueOf(take, "texts_overlapping") <
                valueOf(shippedTake("shooter", "range",
                                    {"guns.single.fire_rate=30", "texts.damage.cooldown=0"}, 4),
                        "texts_overlapping"));
    }

    void theHordeHasAThousandSquashersAnd931StretchersWithBars() {
        Playthrough playthrough({shippedTuning("shooter"), "horde"});
        playthrough.stepTo(30);
        std::map<std::string, int> counts;
        const Targets& targets = playthrough.world().shootout.targets;
        for (int index = 0; index < targets.end(); ++index) {
            ++counts[playthrough.world()
                         .tuning()
                         .cues[playthrough.world().tuning().targets[targets[index].type].hurtCue]
                         .name];
        }
        QVERIFY((counts == std::map<std::string, int>{{"squash", 1000}, {"stretch", 931}}));
        Picture picture;
        draw(playthrough, {}, picture);
        const Tuning& tuning = playthrough.world().tuning();
        const auto isBar = [&](const QuadSource& source) {
            return tuning.directory.path(source.entry).starts_with("bars.");
        };
        QCOMPARE(std::ranges::count_if(picture.frame.quads.batches()[0].sources, isBar), 2 * 1931);
    }

    void everyGunOfTheArsenalLandsAHit() {
        for (const char* preset : {"shooter", "heavy", "arcade"}) {
            const Take take = shippedTake(preset, "arsenal");
            for (const Gun& gun : take.setup.tuning->guns) {
                QVERIFY2(std::ranges::any_of(take.events,
                                             [&](const Event& event) {
                                                 return event.kind == EventKind::Hit &&
                                                        event.entry == gun.self;
                                             }),
                         gun.name.c_str());
            }
            QCOMPARE(valueOf(take, "shots_dropped"), 0);
            QCOMPARE(valueOf(shippedTake(preset, "boss"), "kills"), 1);
        }
    }

    void theHudTourMergesIsRefusedAndThenReborn() {
        const Take take = shippedTake("shooter", "hud");
        QCOMPARE(valueOf(take, "merges"), 1);
        QCOMPARE(countOf(take, EventKind::Arrival), 10);
        QCOMPARE(countOf(take, EventKind::Cue, Reason::TooEarly), 1);
        QCOMPARE(countOf(take, EventKind::TransitionEnded), 1);
    }

    void platformerScenesGiveTheReferenceFigures() {
        COMPARE_NEAR(valueOf(shippedTake("platformer", "jump"), "apex_tap") * 32, 111.17, 0.01);
        COMPARE_NEAR(valueOf(shippedTake("platformer", "jump"), "apex_held") * 32, 156.27, 0.01);
        const Take charger = shippedTake("platformer", "charger", {"world.tick_rate=50"});
        COMPARE_NEAR(valueOf(charger, "telegraph_time"), 0.5, 1e-6);
        QStringList states;
        for (const StateRow::Span& span : charger.states.at(0).spans) {
            states << QString::fromStdString(span.state);
        }
        QCOMPARE(states.join(' '), "patrol telegraph attack stunned dead gone");
        const Take cannon = shippedTake("platformer", "cannon", {"world.tick_rate=50"}, 31);
        QCOMPARE(valueOf(cannon, "shots"), 18);
        QCOMPARE(valueOf(cannon, "hits"), 18);
        QCOMPARE(valueOf(cannon, "deaths"), 0);
        QVERIFY(valueOf(shippedTake("platformer", "flyer"), "time_to_kill") > 0);
        QCOMPARE(valueOf(shippedTake("platformer", "flyer", {"enemies.flyer.sight=1"}), "time_to_kill"),
                 kNever);
    }

    void aSeedRepeatsAndAnotherDiffers() {
        const auto hashWith = [](std::uint64_t seed) {
            return takeOf({shippedTuning("heavy"), "arsenal", seed}).hash;
        };
        QCOMPARE(hashWith(7), hashWith(7));
        QVERIFY(hashWith(7) != hashWith(8));
    }

    void theBakedFilePlaysTickForTickLikeThePreset() {
        const Preset preset = shippedPreset("arcade");
        const auto baked = loadTuning(writeBaked(preset, standInAssets(preset)));
        QVERIFY(takeOf({baked, "boss", 7, 10}).tickHashes ==
                takeOf({tuningOf(preset), "boss", 7, 10}).tickHashes);
    }

    void setupsThatCannotPlaySayWhy() {
        const auto shooter = shippedTuning("shooter");
        QVERIFY(refusalOf({shooter, "jump"}).startsWith("scenes.jump.level: "));
        QVERIFY(refusalOf({shooter, "rnage"}).contains(R"(did you mean "range"?)"));
        QVERIFY(refusalOf({.tuning = shooter, .scene = "horde", .targets = 100'001}).contains("100000"));
        QVERIFY(refusalOf({.tuning = shooter,
                           .scene = "hud",
                           .recording = std::make_shared<Recording>(Recording{"range"})})
                    .contains(R"(made in the scene "range")"));
    }

    void aRecordingReplaysUnderOtherValues() {
        const Recording playthrough{"playground",
                                    14,
                                    {{0.1, Button::Left},
                                     {0.2, Button::Jump},
                                     {0.9, Button::Left, Action::Release},
                                     {1, Button::Pointer, Action::Move, {0.1F, 2, 3}, {4, 5}, "x"}}};
        const auto read = std::make_shared<Recording>(readRecording(writeRecording(playthrough)));
        QVERIFY(*read == playthrough);
        const auto apexWith = [&](const char* speed) {
            const Take take = takeOf(
                {.tuning = shippedTuning("platformer", {speed}), .scene = "playground", .recording = read});
            return take.ticks == 14 * 60 && countOf(take, EventKind::Jump) == 1
                       ? std::ranges::max(take.plots.back().values)
                       : NAN;
        };
        QVERIFY(apexWith("hero.jump_speed=20") > 1.5F * apexWith("hero.jump_speed=15"));
        QVERIFY_THROWS_EXCEPTION(
            Refusal,
            readRecording(
                R"({"recording_format": 1, "seconds": 1, "inputs": [{"time": 0, "button": "jmup"}]})"));
    }

    void aDraggedApexOrLandingIsMetByTheSteppedJump() {
        const Hero shipped = shippedTuning("platformer")->hero;
        QVERIFY(holds([&] {
            const int rate = *rc::gen::element(30, 60, 144);
            const bool held = *rc::gen::arbitrary<bool>();
            const Vec2 point{*rc::gen::inRange(100, 900) / 100.0F, *rc::gen::inRange(50, 900) / 100.0F};
            const auto arcWith = [&](JumpValues values) {
                Hero hero = shipped;
                hero.jumpSpeed = static_cast<float>(values.jumpSpeed);
                hero.gravity = static_cast<float>(values.gravity);
                return jumpArc(hero, rate, held);
            };
            const Vec2 apex = arcWith(jumpThroughApex(shipped, rate, held, point)).apex;
            RC_ASSERT(std::abs(apex.y - point.y) < 1e-3F &&
                      std::abs(apex.x - point.x) <= 0.51F * shipped.runSpeed / rate);
            const JumpArc landed = arcWith(jumpToDistance(shipped, rate, held, point.x + 1));
            RC_ASSERT(std::abs(landed.distance - point.x - 1) < 0.5F * shipped.runSpeed / rate);
            RC_ASSERT(std::abs(landed.apex.y - jumpArc(shipped, rate, held).apex.y) < 1e-3F);
        }));
    }

    void anOwnScenePlaysItsScheduleItsCurvesAndClicks() {
        const auto click =
            std::make_shared<Recording>(Recording{"mine", 0, {{.time = 1, .standIn = "crate"}}});
        const Setup setup{.tuning = shippedTuning("shooter", kOwnScene), .scene = "mine", .recording = click};
        const Take take = takeOf(setup);
        QCOMPARE(countOf(take, EventKind::Cue), 4 + 1);
        QCOMPARE(valueOf(take, "peak_scale_x"), 1.1);
        QCOMPARE(valueOf(take, "texts.damage.shown"), 1);
        Playthrough playthrough(setup);
        playthrough.stepTo(90);
        Picture picture;
        draw(playthrough, {}, picture);
        QCOMPARE(instancesOf(picture,
                             [](const Batch& batch, const Instance& each) {
                                 return batch.mesh == Mesh::Block && std::abs(each.position.y - 3) < 0.01F;
                             }),
                 1);
    }

    void aScheduleAndADriveKeepOneClock() {
        std::vector<std::string> assignments = kOwnScene;
        assignments.insert(assignments.end(),
                           {R"(hit_stops.s={"duration": 0.2})",
                            R"(cues.squash.steps.stop={"effect": "hit_stops.s"})", "scenes.mine.seconds=8"});
        int beats = 0;
        takeOf({shippedTuning("shooter", assignments), "mine"},
               {.afterTick = [&](const Playthrough& playthrough) {
                   const Effects& effects = playthrough.world().effects;
                   if (std::ranges::count(effects.events(), EventKind::Cue, &Event::kind) > 0) {
                       beats += std::abs(effects.pose(playthrough.script().subject).offset.y - 3) < 0.01F
                                    ? 1
                                    : -100; // At the top of its hop.
                   }
               }});
        QCOMPARE(beats, 7);
    }

    void spritesLieByDepthAndThenByTheirOrder() {
        const auto frontOf = [](const char* a, const char* b) {
            Playthrough playthrough(
                {shippedTuning(
                     "shooter",
                     {std::string(R"(scenes.mine={"stand_ins": {"a": {"look": {"file": "a.png"}, )") + a +
                      R"(}, "b": {"look": {"file": "b.png"}, )" + b + "}}}"}),
                 "mine"});
            playthrough.step();
            Picture picture;
            draw(playthrough, {.sheet = anySheet}, picture);
            return std::ranges::max(picture.batches, {}, &Batch::rank).texture.file;
        };
        QCOMPARE(frontOf(R"("order": 1)", R"("order": 0)"), "a.png");
        QCOMPARE(frontOf(R"("order": 0)", R"("order": 1)"), "b.png");
        QCOMPARE(frontOf(R"("position": [0, 0, -1])", R"("order": 9)"), "a.png");
    }

    void anythingSeenOrHeardChangesTheHash() {
        for (const auto& [scene, change] : {std::pair("range", "texts.damage.colour=#123456"),
                                            {"range", "impacts.hit.colour=#123456"},
                                            {"hud", "tears.rebirth.bands=5"},
                                            {"hud", "pickups.chest.size=1.5"},
                                            {"boss", "hud_bars.boss.fill=#123456"},
                                            {"range", "targets.slime.colour=#123456"},
                                            {"range", "guns.single.trail=0.3"},
                                            {"range", "sounds.shot.pitch=1.5"},
                                            {"range", "camera.zoom=1.2"}}) {
            QVERIFY2(shippedTake("shooter", scene, {change}).hash != shippedTake("shooter", scene).hash,
                     change);
        }
        QCOMPARE(shippedTake("shooter", "range", {"texts.damage.font=elsewhere/same.fnt"}).hash,
                 shippedTake("shooter", "range").hash);
    }

    void aSheetPlaysAStripForEachState() {
        const auto pictureWith = [](const char* rows) {
            Playthrough playthrough(
                {shippedTuning("platformer", {"enemies.cannon.look.file=sheet.png", rows}), "cannon"});
            playthrough.stepTo(7);
            Picture picture;
            draw(playthrough, {.sheet = anySheet}, picture);
            return picture;
        };
        const auto showsCell = [](const Picture& picture, std::array<float, 4> uv) {
            return instancesOf(picture, [&](const Batch& batch, const Instance& each) {
                       return batch.order == Order::Sprites && each.data == uv &&
                              std::abs(length(each.x) - 1.5F) < 1e-4F;
                   }) == 1;
        };
        QVERIFY(showsCell(pictureWith("enemies.cannon.look.rows="), {0.5F, 0.25F, 0.75F, 0.375F}));
        QVERIFY(
            showsCell(pictureWith("enemies.cannon.look.rows=dead, Attack"), {0.5F, 0.125F, 0.75F, 0.25F}));
    }

    void calmTurnsOffShakeFlashAndTear() {
        Playthrough hit({shippedTuning("heavy"), "range"});
        while (hit.world().effects.channels().camera.offset == Vec3()) {
            hit.step();
        }
        Playthrough torn({shippedTuning("heavy"), "hud"});
        torn.stepTo(550);
        for (const bool calm : {false, true}) {
            Picture picture;
            draw(hit, {.calm = calm}, picture);
            QCOMPARE(picture.lens.focus == hit.world().effects.view().focus, calm);
            QCOMPARE(instancesOf(picture,
                                 [](const Batch& batch, const Instance& each) {
                                     return batch.mesh == Mesh::Slime && each.data[3] > 0;
                                 }) == 0,
                     calm);
            draw(torn, {.calm = calm}, picture);
            QCOMPARE(picture.frame.channels.screen.bandCount == 0, calm);
        }
    }

    void anEntryLeadsToASceneThatShowsIt() {
        const Preset preset = shippedPreset("shooter", {"bounces.unused={}"});
        const auto find = [&](const char* path) { return showcase(preset, tuningOf(preset), path, "range"); };
        QCOMPARE(find("bounces.squash.duration")->scene, "range");
        QCOMPARE(find("hud_bars.boss")->scene, "boss");
        const Showcase tear = *find("tears.rebirth");
        QVERIFY(tear.scene == "hud" && tear.from < 8.96 && tear.to > 9.8);
        QVERIFY(!find("bounces.unused"));
    }

    void soloSilencesOnlyTheStepsOwnCue() {
        const Take take = takeOf({withSolo(*shippedTuning("shooter"), {"cues.hit.steps.text"}), "range"});
        QCOMPARE(valueOf(take, "peak_knockback"), 0);
        QVERIFY(valueOf(take, "texts.damage.shown") > 0 && valueOf(take, "sounds.shot.played") > 0);
    }
};

QTEST_APPLESS_MAIN(ScenesTest)
#include "scenes_test.moc"
