#include "bench.h"
#include "feelsmith/bindings/live_tuning.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/exports/export.h"
#include "feelsmith/formats/fonts/atlas.h"
#include "feelsmith/formats/fonts/shelf_packer.h"
#include "feelsmith/widgets/exchange/live_export.h"
#include "feelsmith/widgets/fonts/font_window.h"
#include "support/scratch.h"

#include <QPainter>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QThread>

using namespace feelsmith;

namespace {

/// 20,000 glyphs of 30 × 30 pixels, on 20 pages of 1,024 × 1,024.
QString writeLargeFont(const Scratch& folder) {
    Atlas atlas{.descriptor = {.font = {32, 28, 1024, 1024}}};
    ShelfPacker packer({1024, 1024});
    QImage ink(30, 30, QImage::Format_ARGB32);
    for (int index = 0; index < 20'000; ++index) {
        ink.fill(Qt::transparent);
        QPainter painter(&ink);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 2));
        painter.drawEllipse(2, 2, 5 + index % 21, 5 + index % 19);
        painter.drawLine(2 + index % 23, 2, 27, 2 + index % 25);
        painter.end();
        packer.place(ink, atlas.descriptor.font.glyphs.emplace_back(
                              Glyph{.code = static_cast<char32_t>(0x4E00 + index), .xAdvance = 30}));
    }
    for (const QImage& page : packer.pages()) {
        atlas.pages.push_back({.image = page});
    }
    atlas.descriptor.font.pages.resize(atlas.pages.size());
    Report::require(atlas.pages.size() == 20, "the large font has 20 pages");
    return saveAtlas(atlas, folder / "large.fnt").path;
}

void largeFont(Report& report) {
    const Scratch folder;
    const QString file = writeLargeFont(folder);
    FontWindow window;
    window.show();
    Report::require(QTest::qWaitForWindowExposed(&window), "the font window shows");
    const double open = bestSeconds(3, {[&] {
                                        window.open(file);
                                        window.repaint();
                                    }})
                            .front();
    Report::require(window.document().font().glyphs.size() == 20'000, "the large font opens");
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

/// From an edit in the editor until a game that keeps polling holds the new tuning; the median of 21.
void liveEdit(Report& report) {
    const Scratch folder;
    Document(PRESETS_DIR "/shooter.feel.json").save(folder / "game.feel.json");
    Workspace workspace;
    workspace.open(folder / "game.feel.json");
    workspace.document().setProperty(
        "destinations", QVariantMap{{"json", QVariantMap{{"folder", folder / "out"}, {"enabled", true}}}});
    writeExport(makeExport(workspace.preset(), workspace.library(), "game", ExportTarget::Json),
                folder / "out");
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
const Benchmark kLiveEdit("live_edit", liveEdit);

} // namespace
