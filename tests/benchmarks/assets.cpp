#include "bench.h"
#include "feelsmith/bindings/live_tuning.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/exports/export.h"
#include "feelsmith/exports/export_plan.h"
#include "feelsmith/widgets/exchange/live_export.h"
#include "feelsmith/widgets/fonts/font_window.h"
#include "feelsmith/widgets/sheets/sheet_panel.h"
#include "formats/textmeshpro_fixture.h"
#include "large_font.h"
#include "support/sheets.h"

#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QThread>

using namespace feelsmith;

namespace {

void largeFont(Report& report) {
    const Scratch folder;
    const QString file = writeLargeFont(folder, 20'000);
    FontWindow window;
    window.show();
    Report::require(QTest::qWaitForWindowExposed(&window), "the font window shows");
    const double open = bestSeconds(3, {[&] {
                                        window.open(file);
                                        window.repaint();
                                    }})
                            .front();
    Report::require(window.document().font().glyphs.size() == 20'000 &&
                        window.document().font().pages.size() == 20,
                    "the large font opens");
    const auto tables = window.findChildren<QTableView*>();
    QTableView* table = *std::ranges::find(tables, "Glyphs", &QWidget::accessibleName);
    constexpr int kFrames = 200;
    const double scroll =
        bestSeconds(3, {[&] {
                        for (int frame = 0; frame < kFrames; ++frame) { // Each shows rows that are all new.
                            table->verticalScrollBar()->setValue(table->verticalScrollBar()->maximum() /
                                                                 kFrames * frame);
                            table->viewport()->repaint();
                        }
                    }})
            .front();
    report.figure("font_20000_open_ms", open * 1000, "ms, problems and first paint included");
    report.figure("font_20000_scroll_ms", scroll * 1000 / kFrames, "ms a frame");
}

void largeSheet(Report& report) {
    const Scratch folder;
    writeLargeSheet(folder.path(), 2000);
    writeQuoted(folder / "game.feel.json", "{'format': 1, 'emitters': {'a': {'picture': 'crowd.json'}}}");
    const double open =
        bestSeconds(3, {[&] {
                        Workspace workspace;
                        workspace.open(folder / "game.feel.json");
                        const std::vector<Strip> strips =
                            workspace.library().resolve(workspace.preset()).strips;
                        Report::require(strips.size() == 1 && strips.front().frames.size() == 2000 &&
                                            !workspace.library().picture(strips.front().page).isNull(),
                                        "the large sheet opens");
                        SheetPanel(workspace, "emitters.a.picture").grab();
                    }})
            .front();
    report.figure("sheet_2000_open_ms", open * 1000, "ms, its page and first paint included");
}

/// A distance field of 4,096 × 4,096 inside the asset, with as many kerning pairs as glyphs.
void largeTextMeshPro(Report& report) {
    const Scratch folder;
    const QString file = folder.write("large.asset", fixtures::largeTextMeshPro(10'000).text());
    FontWindow window;
    window.show();
    Report::require(QTest::qWaitForWindowExposed(&window), "the font window shows");
    const double open = bestSeconds(3, {[&] {
                                        window.open(file);
                                        window.repaint();
                                    }})
                            .front();
    Report::require(window.document().font().glyphs.size() == 10'000, "the TextMeshPro font opens");
    report.figure("textmeshpro_10000_open_ms", open * 1000, "ms, problems and first paint included");
}

/// From an edit in the editor until a game that keeps polling holds the new tuning; the median of 21.
void liveEdit(Report& report) {
    const Scratch folder;
    Document(PRESETS_DIR "/shooter.feel.json").save(folder / "game.feel.json");
    Workspace workspace;
    workspace.open(folder / "game.feel.json");
    workspace.document().setProperty(
        "destinations", QVariantMap{{"json", QVariantMap{{"folder", folder / "out"}, {"enabled", true}}}});
    planExport(
        makeExport(workspace.preset(), workspace.library(), {"game", ExportTarget::Json, folder / "out"}))
        .writes.commit();
    LiveExport live(workspace, nullptr);
    live.setOn(true);
    LiveTuning game((folder / "out/game.baked.json").toStdU16String());
    std::array<double, 21> times{};
    double duration = 1;
    for (double& time : times) {
        QTest::qWait(100);
        time = secondsOf([&] {
            workspace.set("bounces.squash.duration", duration += 0.01);
            for (const QDeadlineTimer patience(10'000); !game.poll(); QThread::usleep(200)) {
                Report::require(!patience.hasExpired(), "the game sees the edit");
                QCoreApplication::processEvents();
            }
        });
    }
    std::ranges::sort(times);
    report.figure("live_edit_to_game_ms", times[times.size() / 2] * 1000, "ms");
}

const Benchmark kLargeFont("font_20000", largeFont);
const Benchmark kLargeSheet("sheet_2000", largeSheet);
const Benchmark kLargeTextMeshPro("textmeshpro_10000", largeTextMeshPro);
const Benchmark kLiveEdit("live_edit", liveEdit);

} // namespace
