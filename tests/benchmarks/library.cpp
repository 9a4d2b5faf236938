// The library of finished cues: opening it, and tuning each of its cues.
#include "bench.h"
#include "feelsmith/assets/recipes.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/library/gallery.h"
#include "feelsmith/widgets/main_window.h"
#include "slider.h"

#include <QTest>

using namespace feelsmith;

namespace {

/// A card is one flat colour until it has its picture.
bool showsEveryPicture(Gallery& gallery) {
    const QImage shown = gallery.viewport()->grab().toImage();
    int cards = 0;
    for (int row = 0; row < gallery.count(); ++row) {
        const QPoint inPicture = gallery.visualItemRect(gallery.item(row)).topLeft() + QPoint(20, 12);
        if (shown.rect().contains(inPicture)) {
            ++cards;
            if (shown.pixelColor(inPicture) == theme::kField) {
                return false;
            }
        }
    }
    return cards > 0;
}

/// From Ctrl+L in a window that has never shown the library, while a scene plays; best of three windows.
void timeOpening(Report& report) {
    double shown = HUGE_VAL;
    double pictured = HUGE_VAL;
    for (int round = 0; round < 3; ++round) {
        MainWindow window;
        window.workspace().open(PRESETS_DIR "/shooter.feel.json");
        window.workspace().player().setPlaying(true);
        window.show();
        window.activateWindow();
        QTest::qWait(3000); // Until the preset has been checked.
        Gallery& gallery = *window.findChild<Gallery*>();
        const double first = secondsOf([&] {
            QTest::keyClick(window.windowHandle(), Qt::Key_L, Qt::ControlModifier);
            QCoreApplication::processEvents();
        });
        Report::require(!gallery.visibleRegion().isEmpty(), "the library did not open");
        const double rest = secondsOf([&] {
            Report::require(QTest::qWaitFor([&] { return showsEveryPicture(gallery); }, 60'000),
                            "a card has no picture");
        });
        shown = std::min(shown, first);
        pictured = std::min(pictured, first + rest);
    }
    report.figure("library_open", shown * 1e3, "ms");
    report.figure("library_open_with_pictures", pictured * 1e3, "ms");
}

/// Each cue in its own scene and in an audition, paused at the last tick, which has the most to play again.
void timeRecipes(Report& report) {
    std::pair<double, std::string> slowest;
    for (const Recipe& recipe : recipes()) {
        Workspace workspace;
        workspace.open(recipe.file);
        Player& player = workspace.player();
        const std::string step = recipe.cue + ".steps." +
                                 workspace.preset().get<Group>(recipe.cue + ".steps").members().front().name;
        for (const bool auditions : {false, true}) {
            auditions ? workspace.select(recipe.cue) : workspace.showMoment(recipe.scene, 0, 0);
            player.setPlaying(false);
            player.seek(player.ticks() - 1);
            slowest = std::max(slowest, {sliderSeconds(workspace, step + ".strength", 7), recipe.name});
        }
    }
    report.figure("slider_busiest_recipe", slowest.first * 1e3, ("ms, in " + slowest.second).c_str());
}

const Benchmark kOpening("library", timeOpening);
const Benchmark kRecipes("slider_recipes", timeRecipes);

} // namespace
