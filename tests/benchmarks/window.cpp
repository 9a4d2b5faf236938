#include "bench.h"
#include "feelsmith/assets/recipes.h"
#include "feelsmith/document/player.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/review/compare/comparison.h"
#include "feelsmith/widgets/main_window.h"
#include "large_preset.h"

#include <QApplication>
#include <QFileInfo>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace feelsmith;

namespace {

/// Everyday work in the real window: the best of five, each up to the end of the repaint that it causes.
void timeWindow(Report& report, int entries) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("large.feel.json");
    savePreset(file, relocated(largePreset(entries), PRESETS_DIR, folder.path()));
    report.figure("window_file_" + std::to_string(entries), QFileInfo(file).size() / 1048576.0, "MB");
    MainWindow window;
    Workspace& workspace = window.workspace();
    window.show();
    window.activateWindow();
    QTest::qWait(1000);
    const auto time = [&](const char* name, const std::function<void()>& prepare,
                          const std::function<void()>& work) {
        double best = HUGE_VAL;
        for (int round = 0; round < 5; ++round) {
            prepare();
            workspace.player().settle();
            QTest::qWait(50);
            best = std::min(best, secondsOf([&] {
                                work();
                                QCoreApplication::processEvents();
                            }));
        }
        report.figure(std::string("window_") + name + '_' + std::to_string(entries), best * 1e3, "ms");
    };
    double duration = 0.2;
    const auto edit = [&] { workspace.set("bounces.squash.duration", duration += 0.01); };
    const auto press = [&](Qt::Key key, Qt::KeyboardModifiers held = {}) {
        QTest::keyClick(window.windowHandle(), key, held);
    };

    const auto takeBack = [&] {
        workspace.history().undo();
        edit();
    };

    time("open", [&] { workspace.close(workspace.document()); }, [&] { workspace.open(file); });
    time("select", [&] { workspace.select("guns.single"); }, [&] { workspace.select("bounces.squash"); });
    time("edit", [] {}, edit);
    time("undo", edit, [&] { workspace.history().undo(); });
    time(
        "add", [] {},
        [&] {
            workspace.editEntry({}, [&] { return withDuplicate(workspace.preset(), "bounces.squash"); });
        });
    time(
        "search", [&] { press(Qt::Key_Escape); },
        [&] {
            press(Qt::Key_P, Qt::ControlModifier);
            press(Qt::Key_D);
        });
    Report::require(QApplication::activePopupWidget() != nullptr, "the finder did not open");
    press(Qt::Key_Escape);
    time("delete", takeBack,
         [&] { workspace.edit({}, [&] { return workspace.preset().without("bounces.copy 50"); }); });
    time("rename", takeBack, [&] { workspace.rename("bounces.squash", "squish"); });
    workspace.history().undo();
    time(
        "library_try", [&] { workspace.endTrial(); },
        [&] {
            const WithRecipe trial = withRecipe(workspace.preset(), recipeNamed("explosion"), folder.path());
            workspace.tryCue(trial.preset, trial.cue);
        });
    workspace.endTrial();
    time("audition", [&] { workspace.select("cues.shot"); }, [&] { workspace.select("cues.hit"); });
    workspace.player().setPlaying(false);
    time("save", edit, [&] { workspace.document().save(file); });
    time("compare", edit, [&] {
        const Document& document = workspace.document();
        const Comparison found = compare({{}, document.saved(), folder.path(), folder.path()},
                                         {{}, document.preset(), folder.path(), folder.path()}, 0);
        Report::require(found.changes.size() == 1, "the comparison missed the edit");
    });
    std::vector<Edit> curves;
    curves.reserve(entries);
    for (int index = 0; index < entries; ++index) {
        curves.push_back({"curves.imported " + std::to_string(index), BakedCurve({.ease = "out_back"})});
    }
    time(
        "import", [&] { workspace.history().undo(); },
        [&] { workspace.edit({}, [&] { return workspace.preset().with(curves); }); });
}

/// From selecting a cue, and from an edit of its selected lane, until the window and the preview have drawn
/// that.
void timeAudition(Report& report) {
    MainWindow window;
    Workspace& workspace = window.workspace();
    workspace.open(PRESETS_DIR "/sword.feel.json");
    window.resize(1366, 768);
    window.resetLayout();
    window.show();
    QTest::qWait(1000);
    const auto time = [&](const char* name, const std::function<void(int)>& work) {
        std::vector<double> times;
        for (int round = 0; round < 21; ++round) {
            workspace.player().setPlaying(false);
            QTest::qWait(200);
            QSignalSpy shown(&window.preview().viewport(), &Viewport::frameShown);
            times.push_back(secondsOf([&] {
                work(round);
                Report::require(shown.wait(), "the preview drew nothing");
            }));
        }
        std::ranges::sort(times);
        report.figure(name, times[times.size() / 2] * 1e3, "ms");
    };
    time("audition_frame_alone", [&](int round) { workspace.player().seek(round); });
    time("audition_select_to_picture",
         [&](int round) { workspace.select(round % 2 == 0 ? "cues.swing" : "cues.hit"); });
    workspace.select("cues.swing.steps.lunge");
    time("audition_edit_to_picture",
         [&](int round) { workspace.set("tracks.lunge.amount", 1 + round * 0.05); });
}

const Benchmark kAudition("audition", timeAudition);
const Benchmark kWindow("window", [](Report& report) {
    timeWindow(report, 500);
    timeWindow(report, 5000);
    timeWindow(report, 30'000); // Nearly as many as 16 MB can hold.
});

} // namespace
