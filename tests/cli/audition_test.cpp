#include "support/scratch.h"

#include <QtTest>

using namespace feelsmith;

constexpr const char* kPreset = R"({"format": 1,
        "tracks": {"push": {"channel": "position.x", "amount": 2, "duration": 1, "curve": {"ease": "linear"}},
                   "dark": {"channel": "screen.vignette", "amount": 0.5, "duration": 0.5, "curve": {"ease": "linear"}}},
        "emitters": {"sparks": {"count": 7, "lifetime": 0.25}},
        "signals": {"done": {}},
        "texts": {"n": {"font": ")" PRESETS_DIR
                                R"(/fonts/hud.fnt", "number": "whole", "suffix": "k", "lifetime": 0.1}},
        "cues": {
          "hit": {"steps": {"push": {"effect": "tracks.push", "on": "source"}, "dark": {"effect": "tracks.dark"},
                            "sparks": {"effect": "emitters.sparks"}, "n": {"effect": "texts.n"}}},
          "row": {"steps": {"done": {"effect": "signals.done", "on": "children"}}}}})";

/// `sim --cue` and `--trace`, through the real program.
class AuditionTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    const QString m_preset = m_folder.write("a.feel.json", kPreset);

    QList<QJsonObject> trace(const QStringList& more) const {
        QList<QJsonObject> ticks;
        for (const QByteArray& line :
             runCli(QStringList{"sim", m_preset, "--trace"} + more).out.trimmed().split('\n')) {
            ticks << QJsonDocument::fromJson(line).object();
        }
        return ticks;
    }

private slots:
    void aTraceHasOneLineATickWithWhatIsNotAtRest() {
        const QList<QJsonObject> ticks = trace({"--cue", "hit", "--amount", "1233.6", "--seconds", "1.5"});
        QCOMPARE(ticks.size(), 90);
        QCOMPARE(ticks[2]["texts"].toArray(), QJsonArray{"1234k"});
        QCOMPARE(ticks[2]["quads"].toInt(), 7 + 5);
        QCOMPARE(ticks[10]["quads"].toInt(), 7);
        const QJsonObject channels = ticks[15]["channels"].toObject();
        QCOMPARE(channels.keys(), (QStringList{"screen.vignette", "source.position.x"}));
        QCOMPARE(channels["source.position.x"].toDouble(), 0.5);
        QCOMPARE(channels["screen.vignette"].toDouble(), 0.25);
        QVERIFY(ticks.back()["channels"].toObject().isEmpty() && ticks.back()["quads"] == 0);
    }

    void aCueIsPlayedSeveralTimesOnATargetWithThreeChildren() {
        const Ran ran =
            runCli({"sim", m_preset, "--cue", "row", "--times", "2", "--every", "0.5", "--events"});
        QList<int> ticks;
        for (const QByteArray& line : ran.out.split('\n')) {
            if (const QJsonDocument event = QJsonDocument::fromJson(line); event["kind"] == "signal") {
                ticks << event["tick"].toInt();
            }
        }
        QCOMPARE(ticks.size(), 6);
        QCOMPARE(ticks.back() - ticks.front(), 30);
    }

    void aMistakeIsNamed() {
        const Ran unknown = runCli({"sim", m_preset, "--cue", "hitt"});
        QVERIFY2(unknown.status == 2 && unknown.errors.contains("did you mean"), unknown.errors);
        QCOMPARE(runCli({"sim", m_preset, "--cue", "hit", "--scene", "range"}).status, 2);
        QCOMPARE(runCli({"sim", m_preset, "--cue", "hit", "--times", "0"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(AuditionTest)
#include "audition_test.moc"
