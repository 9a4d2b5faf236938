// The races that run inside an engine. Each is a program of its own, whose lines go into the report.
#include "bench.h"

#include <QProcess>

namespace {

void runIn(const QString& engine, Report& report) {
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QString(BENCHMARKS_DIR "/%1/run").arg(engine), {PROGRAMS_DIR "/feelsmith-cli"});
    Report::require(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit &&
                        process.exitCode() == 0,
                    "an engine's benchmark failed");
    for (const QByteArray& line : process.readAllStandardOutput().split('\n')) {
        const QList<QByteArray> cells = line.trimmed().split('\t');
        if (cells.size() == 7 && cells[0] == "race") {
            report.race(cells[1].toStdString(), cells[2].toStdString(), cells[3].toDouble(),
                        cells[4].toDouble(), cells[5].constData(), cells[6].toDouble());
        } else if (cells.size() == 4 && cells[0] == "figure") {
            report.figure(cells[1].toStdString(), cells[2].toDouble(), cells[3].constData());
        }
    }
}

const Benchmark kGodot("godot", [](Report& report) { runIn("godot", report); });
const Benchmark kWeb("web", [](Report& report) { runIn("web", report); });

} // namespace
