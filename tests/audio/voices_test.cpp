#include "feelsmith/audio/mixer.h"
#include "support/scratch.h"

#include <QtTest>

#include <numbers>

using namespace feelsmith;

namespace {

Clip tone(double hertz, double seconds) {
    Clip clip{.rate = kMixRate};
    for (int frame = 0; frame < kMixRate * seconds; ++frame) {
        clip.samples.push_back(
            static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * hertz * frame / kMixRate)));
    }
    return clip;
}

/// The peak of one side between two times, as a share of the tone's.
double level(const Clip& mix, int side, double from, double to) {
    float peak = 0;
    const auto end = std::min(static_cast<std::size_t>(to * mix.rate), mix.samples.size() / 2);
    for (auto frame = static_cast<std::size_t>(from * mix.rate); frame < end; ++frame) {
        peak = std::max(peak, std::abs(mix.samples[2 * frame + side]));
    }
    return peak / 0.5;
}

} // namespace

/// What is heard in the file that `sim --wav` writes.
class VoicesTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    /// Two seconds in which a stand-in plays the cue `c` at once, and stops it after one.
    Clip mix(const QStringList& assignments) {
        const QString preset =
            m_folder.write("a.feel.json", R"({"format": 1, "buses": {"back": {}, "front": {}},
            "sounds": {"hum": {"clip": "high.wav", "volume": 1, "loop": true, "fade_out": 0.2, "bus": "buses.back"},
                       "hush": {"clip": "silence.wav", "bus": "buses.front"}},
            "cues": {"c": {"steps": {"hum": {"effect": "sounds.hum"}}}},
            "scenes": {"s": {"seconds": 2, "stand_ins": {"a": {"schedule": {"c": {"cue": "cues.c", "at": 0, "every": 0, "stop_after": 1}}}}}}})");
        if (!assignments.isEmpty()) {
            runCli(QStringList{"set", preset} + assignments);
        }
        runCli({"sim", preset, "--scene", "s", "--wav", m_folder / "mix.wav"});
        return loadClip(m_folder / "mix.wav");
    }

private slots:
    void initTestCase() {
        m_folder.write("high.wav", encodeClip(tone(6000, 0.1), ClipFormat::Wav16));
        m_folder.write("silence.wav", encodeClip(tone(0, 0.3), ClipFormat::Wav16));
    }

    void aLoopSwellsGoesOnAndFadesWhenStopped() {
        const Clip heard = mix({"sounds.hum.fade_in=0.4"});
        QVERIFY(level(heard, 0, 0.15, 0.2) > 0.3 && level(heard, 0, 0.15, 0.2) < 0.6);
        QVERIFY(level(heard, 0, 0.8, 0.9) > 0.99);
        QVERIFY(level(heard, 0, 1.1, 1.12) > 0.3 && level(heard, 0, 1.1, 1.12) < 0.7);
        QVERIFY(level(heard, 0, 1.3, 2) < 0.001);
    }

    void aSoundLeansToItsSideAndFadesWithDistance() {
        const Clip left = mix({"sounds.hum.pan=1", "scenes.s.stand_ins.a.position=[-50, 0, 0]"});
        QVERIFY(level(left, 0, 0.2, 0.8) > 0.99 && level(left, 1, 0.2, 0.8) < 0.05);
        const Clip distant = mix({"sounds.hum.range=100", "scenes.s.stand_ins.a.position=[-50, 0, 0]"});
        QVERIFY(level(distant, 0, 0.2, 0.8) > 0.1 && level(distant, 0, 0.2, 0.8) < 0.6);
    }

    void aBusGivesWayToAnotherAndComesBack() {
        const Clip heard = mix({"buses.back.ducked_by=buses.front", "buses.back.duck_volume=0.25",
                                "buses.back.duck_release=0.1",
                                R"(cues.c.steps.hush={"effect": "sounds.hush", "delay": 0.3})"});
        QVERIFY(level(heard, 0, 0.1, 0.25) > 0.99);
        QVERIFY(std::abs(level(heard, 0, 0.45, 0.55) - 0.25) < 0.02);
        QVERIFY(level(heard, 0, 0.85, 0.95) > 0.98);
    }

    void aTrackMufflesItsBusOnly() {
        const QStringList muffle{
            R"(tracks.t={"channel": "bus.muffle", "bus": "buses.back", "duration": 0.1, "hold": true, "curve": {"ease": "linear"}})",
            R"(cues.c.steps.t={"effect": "tracks.t"})"};
        QVERIFY(level(mix(muffle), 0, 0.5, 0.9) < 0.02);
        QVERIFY(level(mix(muffle + QStringList{"sounds.hum.bus=buses.front"}), 0, 0.5, 0.9) > 0.99);
    }
};

QTEST_GUILESS_MAIN(VoicesTest)
#include "voices_test.moc"
