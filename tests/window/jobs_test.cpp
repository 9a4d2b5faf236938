#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/scenes/trace.h"
#include "window/designer.h"

#include <set>

using namespace feelsmith;

namespace {

constexpr int kMostFromARecipe = 15;
constexpr int kMostFromNothing = 60;

} // namespace

/// What designers come to do, each from File > New, with pictures and clips of their own, on a small screen.
class JobsTest : public Designer {
    Q_OBJECT

    void took(int most) {
        qInfo("%s: %d actions", QTest::currentTestFunction(), m_actions);
        QVERIFY(m_actions <= most);
    }
    /// The plays of clips that the designer brought.
    std::vector<Event> ownSounds() {
        player().settle();
        std::vector<Event> heard;
        std::ranges::copy_if(player().take()->events, std::back_inserter(heard), [this](const Event& event) {
            return (event.kind == EventKind::Sound || event.kind == EventKind::Music) && !event.dropped() &&
                   workspace()
                       .library()
                       .absolutePath(player().tuning()->directory.clips[event.clip])
                       .startsWith(m_folder->path());
        });
        return heard;
    }
    QString textsAt(double seconds) {
        Frame frame;
        return QString::fromStdString(writeJson(
            *traceOf(player().playthroughAt(qRound(seconds * player().rate())), frame).find("texts")));
    }

    /// The blade lands 0.2 s into the cue that is being auditioned.
    void verifySwordHit() {
        const std::vector<float> lunge = plotOf("source.position.x");
        QVERIFY(peakOf("source.position.x") > 1 && lunge[6] < -0.1F); // It draws back first.
        const std::vector<float> time = plotOf("time.scale");
        const std::vector<float> victim = plotOf("target.position.x");
        QVERIFY(!time.empty() && time[13] == 0 && time[15] == 0 && victim[13] != victim[15]);
        QVERIFY(victim.back() > 0.1F);
        QVERIFY(plotOf("target.flash")[13] > 0.9F && plotOf("camera.position.x")[12] > 0.1F);
        QVERIFY(textsAt(0.4).contains("\"120\""));

        QVERIFY(pixelsAt(0.1, Qt::cyan) > 300 && pixelsAt(0.9, Qt::cyan) < 30); // The attack strip.
        QVERIFY(pixelsAt(0.9, Qt::blue) > 300 && pixelsAt(0.9, Qt::green) > 300);
        QVERIFY(pixelsAt(0.25, Qt::magenta) > 300 && pixelsAt(0.9, Qt::magenta) < 30); // The slash.
        Frame frame;
        player().playthroughAt(24).world().effects.draw(frame);
        QVERIFY(std::ranges::any_of(frame.quads.batches(), [this](const QuadBatch& sparks) {
            return sparks.sources.size() > 5 &&
                   player().tuning()->directory.textures[sparks.material.texture].file.ends_with("dot.png");
        }));

        click(named("Audition's repeat"));
        type("3\n");
        const std::vector<Event> combo = ownSounds();
        QCOMPARE(combo.size(), 6U);
        std::set<int> clips;
        std::ranges::transform(combo, std::inserter(clips, clips.end()), &Event::clip);
        QCOMPARE(clips.size(), 3U);
        QVERIFY(combo[0].pitch < combo[1].pitch && combo[1].pitch < combo[2].pitch);
    }

    void dressTheFighters() {
        dropFiles({"monster.png"});
        dropFiles({"knight.png"});
        set("scenes.stage.stand_ins.hero.look.rows", "idle, attack");
    }

private slots:
    void initTestCase() {
        isolate();
        start({1366, 768});
        m_folder.emplace();
        drawSheet("knight.png", 4, {Qt::blue, Qt::cyan});
        drawSheet("monster.png", 4, {Qt::green});
        drawSheet("slash.png", 5, {Qt::magenta});
        drawSheet("dot.png", 1, {Qt::red});
        for (const char* name : {"a.wav", "b.wav", "c.wav"}) {
            recordClip(name);
        }
    }
    void cleanupTestCase() { m_window.reset(); }

    void aSwordHitFromARecipe() {
        startFrom("Empty");
        addRecipe("sword hit");
        dressTheFighters();
        dropOnLane("arc", {"slash.png"});
        dropOnLane("sparks", {"dot.png"});
        dropOnLane("slash", {"a.wav", "b.wav", "c.wav"});
        took(kMostFromARecipe);
        verifySwordHit();
    }

    void aSwordHitFromNothing() {
        startFrom("Empty");
        dressTheFighters();
        press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        enter("swing");
        addStep("lunge");
        addStep("attack");
        addStep("blade lands");
        set("cues.swing.steps.blade lands.delay", "0.2");
        for (const char* step : {"hit-stop", "tremble", "white", "camera kick", "damage", "knockback"}) {
            addStep(step);
        }
        set("knockbacks.knockback.distance", "0.4");
        addStep("flipbook");
        dropFiles({"slash.png"});
        addStep("sparks");
        dropFiles({"dot.png"});
        addStep("combo");
        dropFiles({"a.wav", "b.wav", "c.wav"});
        took(kMostFromNothing);
        QCOMPARE(workspace().opened(), "cues.swing");
        verifySwordHit();
    }

    void aCoinFromARecipe() {
        startFrom("3D action");
        addRecipe("coin");
        dropOnStandIn("coin", "dot.png");
        dropOnLane("fly", {"dot.png"});
        dropOnLane("chime", {"a.wav"});
        clickOn(named("In a scene"));
        took(kMostFromARecipe);

        QCOMPARE(player().scene(), "coin");
        QVERIFY(!player().playthrough()->script().framing(player().playthrough()->cast()).sideOn);
        QVERIFY(plotOf("coin.rotation.y")[30] > 45 && peakOf("coin.position.y") > 0.1F);
        QVERIFY(pixelsAt(0.05, Qt::red) > 300);
        QCOMPARE(plotOf("coin.visible")[60], 0);
        QVERIFY(pixelsAt(1.1, Qt::red) > 300); // It is unseen by now, so this is its picture in flight.
        QVERIFY(peakOf("counter.scale.x") > 1.2F);
        QVERIFY(textsAt(1).contains("\"0\"") && textsAt(2).contains("\"100\""));
        QVERIFY(!textsAt(1.55).contains("\"0\"") && !textsAt(1.55).contains("\"100\""));
        QCOMPARE(ownSounds().size(), 1U);
    }

    void aMenuFromARecipe() {
        startFrom("Empty");
        addRecipe("menu");
        dropOnStandIn("quit", "dot.png");
        openCue("menu_release");
        dropOnLane("click", {"a.wav"});
        clickOn(named("In a scene"));
        took(kMostFromARecipe);

        QCOMPARE(player().scene(), "menu");
        QCOMPARE(player().playthroughAt(100).world().clock.world, 0); // The game is paused throughout.
        QVERIFY(plotOf("panel.position.y")[8] < -5);
        const auto firstSeen = [this](const std::string& button) {
            const std::vector<float> visible = plotOf(button + ".visible");
            return std::ranges::find(visible.begin() + 8, visible.end(), 1.0F) - visible.begin();
        };
        QVERIFY(8 < firstSeen("resume") && firstSeen("resume") < firstSeen("options") &&
                firstSeen("options") < firstSeen("quit"));
        QVERIFY(pixelsAt(0.4, Qt::red) < 30 && pixelsAt(1, Qt::red) > 300);
        const std::vector<float> scale = plotOf("resume.scale.x");
        QVERIFY(scale[85] > 1.05F && scale[98] < 1); // Under the pointer, and then pressed.
        QCOMPARE(ownSounds().size(), 1U);
    }

    void lowHealthFromARecipe() {
        startFrom("Empty");
        addRecipe("low health");
        dropFiles({"dot.png"});
        dropOnLane("beat", {"a.wav"});
        openCue("low_health_music");
        dropOnLane("theme", {"b.wav"});
        openCue("low_health");
        took(kMostFromARecipe);

        QVERIFY(pixelsAt(3.2, Qt::red) > 300);
        const auto levels = [this] {
            return std::tuple(peakOf("screen.vignette"), peakOf("bus.music.muffle"), ownSounds().size());
        };
        const auto [vignette, muffle, beats] = levels();
        QVERIFY(plotOf("screen.vignette").back() == 0); // It has been stopped.
        click(named("Audition's value"));
        type("0.3\n");
        const auto [calmVignette, calmMuffle, calmBeats] = levels();
        QVERIFY(0 < calmVignette && calmVignette < vignette / 2);
        QVERIFY(0 < calmMuffle && calmMuffle < muffle / 2);
        QVERIFY(0 < calmBeats && calmBeats < beats);
        click(named("In a scene"));
        QCOMPARE(std::ranges::count(ownSounds(), EventKind::Music, &Event::kind), 1);
    }
};

QTEST_MAIN(JobsTest)
#include "jobs_test.moc"
