#include "feelsmith/effects/effects.h"
#include "feelsmith/preset/baked_file.h"
#include "feelsmith/preset/tuning.h"
#include "speaker.h"
#include "support/looped_clips.h"
#include "support/scratch.h"
#include "support/waiting.h"

#include <QtTest>

using namespace feelsmith;

/// The example game's own mixer, through SDL's driver that writes to a file.
class ExampleSpeakerTest : public QObject {
    Q_OBJECT

private slots:
    void anExportedFlacLoopsBetweenItsPoints() {
        const Scratch folder;
        folder.write("a.flac", looped::flacWith(looped::threeTones(), {"LOOPSTART=1600", "LOOPLENGTH=1600"}));
        const QString preset =
            folder.write("p.feel.json", R"({"format": 1, "music": {"m": {"clip": "a.flac", "volume": 1}}})");
        QCOMPARE(runCli({"export", preset, "--to", "json", "-o", folder / "out"}).status, 0);
        const auto tuning = loadTuning(readFile(folder / "out/p.baked.json"));
        Effects effects(tuning, 1, 4);
        effects.play(keyOf("music.m"), {});
        effects.step();
        Frame frame;
        effects.draw(frame);

        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(folder / "mix.raw"));
        qputenv("SDL_DISKAUDIODELAY", "1");
        example::Speaker speaker;
        speaker.load(*tuning, (folder / "out").toStdU16String());
        speaker.hear(frame);
        std::vector<int> rises; // Frames at which the left side begins a cycle.
        const auto heardEnough = [&] {
            const std::string bytes = readFile(folder / "mix.raw");
            const std::span samples(reinterpret_cast<const float*>(bytes.data()),
                                    bytes.size() / sizeof(float));
            rises.clear();
            for (std::size_t at = 2; at < samples.size(); at += 2) {
                if (samples[at - 2] <= 0.1F && samples[at] > 0.1F) {
                    rises.push_back(static_cast<int>(at / 2));
                }
            }
            return rises.size() > 1000;
        };
        QTRY_VERIFY(heardEnough());
        QCOMPARE(rises[79] - rises[0], 79 * 48'000 / 400);
        QCOMPARE(rises[1000] - rises[100], 900 * 48'000 / 1000);
    }
};

QTEST_GUILESS_MAIN(ExampleSpeakerTest)
#include "speaker_test.moc"
