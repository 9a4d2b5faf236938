#include "bench.h"
#include "feelsmith/document/player.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/widgets/main_window.h"
#include "support/memory.h"

#include <QApplication>
#include <QProcess>
#include <QQmlComponent>
#include <QQuickItem>
#include <QQuickView>
#include <QTest>

#include <cstdio>

using namespace feelsmith;

namespace {

/// Each measurement needs a fresh process, so this program starts itself again with the job in this variable.
constexpr const char* kJob = "FEELSMITH_BENCH_JOB";

[[noreturn]] void leave() {
    std::fflush(stdout);
    std::_Exit(0);
}

void showEmptyView() {
    QQuickView view;
    QQmlComponent component(view.engine());
    component.setData(
        "import QtQuick\nimport QtQuick3D\nView3D { anchors.fill: parent; PerspectiveCamera {} }", {});
    qobject_cast<QQuickItem*>(component.create())->setParentItem(view.contentItem());
    QObject::connect(&view, &QQuickView::frameSwapped, &view, leave);
    view.resize(1600, 960);
    view.show();
    QApplication::exec();
}

/// Leaves at the first frame or, for the horde, plays and prints its peak memory in megabytes.
void showEditor(bool horde) {
    MainWindow window;
    window.workspace().open(PRESETS_DIR "/shooter.feel.json");
    window.workspace().select("bounces.squash", false);
    window.workspace().player().setPlaying(true);
    window.show();
    if (!horde) {
        QObject::connect(&window.preview().viewport(), &Viewport::frameShown, &window, leave);
        QApplication::exec();
    }
    window.workspace().player().setScene("horde");
    QTest::qWait(6000);
    std::printf("peak %.0f\n", residentMegabytes("VmHWM"));
    leave();
}

QString runJob(const char* job) {
    qputenv(kJob, job);
    QProcess child;
    child.start(QApplication::applicationFilePath(), {"unused.json", "start"});
    Report::require(child.waitForFinished(120'000) && child.exitCode() == 0, "a window did not start");
    qunsetenv(kJob);
    return child.readAllStandardOutput();
}

const Benchmark kStart("start", [](Report& report) {
    if (const QByteArray job = qgetenv(kJob); !job.isEmpty()) {
        job == "empty" ? showEmptyView() : showEditor(job == "horde");
    }
    const std::vector<double> best = bestSeconds(15, {[] { runJob("editor"); }, [] { runJob("empty"); }});
    report.figure("start_editor", best[0] * 1e3, "ms");
    report.figure("start_empty_quick3d", best[1] * 1e3, "ms");
    report.figure("horde_peak_memory", runJob("horde").section("peak ", 1).toDouble(), "MB");
});

} // namespace
