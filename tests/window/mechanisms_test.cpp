#include "driver.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/widgets/inspector/gradient_bar.h"
#include "support/pixels.h"

using namespace feelsmith;

// Raw strings spell # as \u0023, since moc would drop the rest of the line.

/// Tracks, emitters and stand-ins, as a designer edits and sees them.
class MechanismsTest : public Driver {
    Q_OBJECT

    Viewport* viewport() { return &m_window->preview().viewport(); }
    void edit(const std::vector<std::string>& assignments) {
        workspace().document().edit("Edit", withAssignments(preset(), assignments));
    }
    QImage pictureAt(int tick) {
        player().settle();
        player().seek(tick);
        return settledPreview();
    }
    bool shows(const QColor& colour) { return pixelsOf(pictureAt(20), colour) > 500; }
    bool hasRow(const QString& path) {
        deliverEvents();
        const auto* row = m_window->findChild<QWidget*>(path);
        return row != nullptr && row->isVisible();
    }

private slots:
    void initTestCase() {
        isolate();
        start();
    }
    void cleanupTestCase() { m_window.reset(); }

    /// A green sprite that holds one track.
    void init() {
        load(R"({"format": 1, "emitters": {"puff": {}},
            "tracks": {"t": {"channel": "flash", "amount": 0, "colour": "\u0023ff0000", "duration": 0.1, "hold": true, "curve": {"ease": "linear"}}},
            "cues": {"c": {"steps": {"t": {"effect": "tracks.t"}}}},
            "scenes": {"mine": {"stand_ins": {"a": {"schedule": {"c": {"cue": "cues.c", "at": 0, "every": 0}}}}}}})");
        for (const auto& [name, colour] :
             {std::pair("green.png", Qt::green), std::pair("blue.png", Qt::blue)}) {
            QImage art(16, 16, QImage::Format_ARGB32);
            art.fill(colour);
            art.save(file(name));
        }
        edit({"scenes.mine.stand_ins.a.look.file=green.png"});
        player().setScene("mine");
        viewport()->change([](Viewport::Settings& settings) { settings = {}; });
    }

    void aSpriteFlashesToTheColourWhateverItsOwn() {
        QVERIFY(shows(Qt::green));
        const int black = pixelsOf(pictureAt(20), Qt::black);
        edit({"tracks.t.amount=1"});
        QVERIFY(shows(Qt::red) && !shows(Qt::green));
        edit({"tracks.t.colour=#000000"});
        QVERIFY(!shows(Qt::green) && pixelsOf(pictureAt(20), Qt::black) > black + 500);
    }

    void spritesLieByDepthThenByTheirOrder() {
        edit({R"(scenes.mine.stand_ins.b={"look": {"file": "blue.png"}, "order": 1})"});
        QVERIFY(shows(Qt::blue) && !shows(Qt::green));
        edit({"scenes.mine.stand_ins.a.order=2"});
        QVERIFY(shows(Qt::green) && !shows(Qt::blue));
        edit({"scenes.mine.stand_ins.b.position=[0, 0, -1]"});
        QVERIFY(shows(Qt::blue) && !shows(Qt::green));
    }

    void everyScreenChannelShowsUnlessThePlayerTurnsItOff() {
        edit({"scenes.mine.stand_ins.a.position=[3, 1, 0]"});
        const QImage plain = pictureAt(3);
        for (const auto& channel : fieldAt("tracks.NAME.channel").options) {
            if (channel.starts_with("screen.")) {
                const bool negative = channel == "screen.saturation" || channel == "screen.contrast";
                edit({"tracks.t.channel=" + std::string(channel),
                      negative ? "tracks.t.amount=-1" : "tracks.t.amount=1"});
                QVERIFY2(pictureAt(3) != plain, std::string(channel).c_str());
            }
        }
        edit({"tracks.t.channel=screen.lens"});
        viewport()->change([](Viewport::Settings& settings) { settings.calm = true; });
        QVERIFY(pictureAt(3) == plain);
    }

    void theInspectorHidesWhatCannotMatter() {
        select("tracks.t");
        QVERIFY(hasRow("tracks.t.colour") && hasRow("tracks.t.curve") && !hasRow("tracks.t.damping"));
        edit({"tracks.t.shape=spring", "tracks.t.channel=scale"});
        QVERIFY(!hasRow("tracks.t.colour") && !hasRow("tracks.t.curve") && hasRow("tracks.t.damping"));
    }

    void aStepShowsWhatIsSetAndTheRestOnRequest() {
        edit({"cues.c.steps.t.cooldown=1"});
        select("cues.c.steps.t");
        QVERIFY(hasRow("cues.c.steps.t.delay") && hasRow("cues.c.steps.t.cooldown") &&
                !hasRow("cues.c.steps.t.repeat"));
        edit({"cues.c.steps.t.cooldown=0"});
        QVERIFY(hasRow("cues.c.steps.t.cooldown"));
        click(named("More of t"));
        QVERIFY(hasRow("cues.c.steps.t.repeat") && !hasRow("cues.c.steps.t.interval"));
    }

    void aGradientsStopsAreAddedMovedAndRemoved() {
        edit({R"(emitters.puff.colour="\u0023ff0000, \u00230000ff")"});
        select("emitters.puff.colour");
        auto* bar = m_window->findChild<GradientBar*>();
        const auto colours = [&] {
            return QString::fromStdString(preset().get<std::string>("emitters.puff.colour"));
        };
        const int steps = undoSteps();
        click(bar);
        QCOMPARE(colours().count('#'), 3);
        drag(bar, bar->handleOf(1), (3 * bar->handleOf(0) + bar->handleOf(2)) / 4);
        QVERIFY2(colours().contains(" 25%"), qPrintable(colours()));
        QCOMPARE(undoSteps(), steps + 2);
        key(Qt::Key_Delete);
        QCOMPARE(colours(), "#ff0000 0%, #0000ff 100%");
    }

    void aHoverCueHoldsUntilThePointerLeaves() {
        edit({"tracks.t.amount=1", "scenes.mine.stand_ins.a.schedule={}",
              "scenes.mine.stand_ins.a.hover_cue=cues.c"});
        player().setSpeed(0);
        player().setPlaying(true);
        settledPreview();
        const auto flashWithPointerAt = [&](Vec3 point) {
            mouse(QTest::MouseMove, viewport(),
                  viewport()->toWidget(viewport()->probe().lens.project(point)));
            player().advance(20);
            return pixelsOf(settledPreview(), Qt::red) > 500;
        };
        QVERIFY(flashWithPointerAt({0, 1.5F, 0}));
        QVERIFY(!flashWithPointerAt({6, 1.5F, 0}));
    }
};

QTEST_MAIN(MechanismsTest)
#include "mechanisms_test.moc"
