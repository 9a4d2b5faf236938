#include "feelsmith/audio/mixer.h"
#include "support/looped_clips.h"
#include "support/property.h"
#include "support/scratch.h"

#include <sndfile.h>

#include <complex>

using namespace feelsmith;
using namespace looped;

namespace {

constexpr LoopPoints kMiddle{1600, 3200};

Clip mixed(const Clip& clip, float pitch, const Voicing& voicing, double seconds) {
    Mixer mixer;
    mixer.play(std::make_shared<const Clip>(clip), 1, pitch, voicing);
    Clip mix{kMixRate, kMixChannels, std::vector<float>(kMixChannels * std::llround(seconds * kMixRate))};
    for (std::span<float> rest = mix.samples; !rest.empty();) {
        const std::size_t size = std::min<std::size_t>(rest.size(), 480);
        mixer.render(rest.first(size));
        rest = rest.subspan(size);
    }
    return mix;
}

/// The peak of one frequency on the left, over a tenth of a second.
double levelOf(const Clip& clip, double hertz, double from) {
    std::complex<double> sum;
    const int frames = clip.rate / 10;
    for (int frame = 0; frame < frames; ++frame) {
        sum += std::polar(2.0 / frames, 2 * std::numbers::pi * hertz * frame / clip.rate) *
               static_cast<double>(clip.samples.at((std::llround(from * clip.rate) + frame) * clip.channels));
    }
    return std::abs(sum);
}

Clip sine(double hertz, int rate) {
    Clip clip{.rate = rate};
    for (int frame = 0; frame < rate; ++frame) {
        clip.samples.push_back(static_cast<float>(std::sin(2 * std::numbers::pi * hertz * frame / rate)));
    }
    return clip;
}

/// In a format that the product only reads.
std::string encodedAs(int format, const Clip& clip) {
    const Scratch folder;
    SF_INFO info{.samplerate = clip.rate, .channels = clip.channels, .format = format};
    SNDFILE* file = sf_open(qPrintable(folder / "clip"), SFM_WRITE, &info);
    sf_write_float(file, clip.samples.data(), std::ssize(clip.samples));
    sf_close(file);
    return readFile(folder / "clip");
}

} // namespace

class LoopsTest : public QObject {
    Q_OBJECT

private slots:
    void loopPointsAreReadAsEachToolWritesThem() {
        const Clip clip = threeTones();
        Clip plain = clip;
        plain.loop.reset();
        // The chunk's loop names its last frame, and follows the samples.
        std::string wav = encodeClip(plain, ClipFormat::Wav16) + "smpl" + littleEndian(60);
        for (const int word : {0, 0, 125'000, 60, 0, 0, 0, 1, 0, 0, 0, 1600, 3199, 0, 0}) {
            wav += littleEndian(word);
        }
        wav.replace(4, 4, littleEndian(wav.size() - 8));
        for (const std::string& file :
             {wav, encodeClip(clip, ClipFormat::Wav16), oggWith(clip, {"LOOPSTART=1600", "LOOPLENGTH=1600"}),
              oggWith(clip, {"COMMENT=" + std::string(600, 'x'), "LoopEnd=3200", "loopstart= 1600"}),
              oggWith(clip, {"LOOP_START=0:00.2", "LOOP_END=0.4"}),
              flacWith(clip, {"LOOPSTART=1600", "LOOPLENGTH=1600", "LOOPEND=4000"})}) {
            QVERIFY(readClip(file).loop == kMiddle);
            QVERIFY(readClipFacts(file).loopStart == 0.2 && readClipFacts(file).loopEnd == 0.4);
        }
        QVERIFY(refusalFrom([&] { readClip(wav.substr(0, wav.size() - 20)); }).contains("is not a whole"));
    }

    void oddPointsAreMendedOrPassedOver() {
        const auto loop = [](const std::vector<std::string>& comments) {
            return readClip(flacWith(threeTones(), comments)).loop;
        };
        QVERIFY(loop({"LOOPSTART=1600"}) == (LoopPoints{1600, 4800}));
        QVERIFY(loop({"LOOPSTART=1600", "LOOPLENGTH=99999999999"}) == (LoopPoints{1600, 4800}));
        QVERIFY(!loop({"LOOPSTART=0", "LOOPLENGTH=4800"}) && !loop({"LOOPSTART=9000"}) &&
                !loop({"LOOPSTART=soon"}));
        QVERIFY(!loop({"LOOPSTART=3000", "LOOPEND=2000"}) && !loop({"LOOPSTART=-5"}) && !loop({"LOOPS=3"}));
    }

    void theIntroPlaysOnceAndTheLoopForEverWithNoSeam() {
        QVERIFY(holds([] {
            const int rate = *rc::gen::element(8000, 22'050, 44'100, 48'000);
            const float pitch = *rc::gen::element(0.5F, 1.0F, 1.3F, 2.0F);
            const double from = *rc::gen::element(0.0, 100.0);
            const Clip mix = mixed(threeTones(rate), pitch, {.loops = true, .from = from}, 0.95);
            RC_ASSERT(std::abs(levelOf(mix, 400 * pitch, 0) - (from == 0 ? 0.8 : 0)) < 0.05);
            // From the loop's end to its start, a sine wave goes on as it was.
            RC_ASSERT(std::abs(levelOf(mix, 1000 * pitch, *rc::gen::element(0.41, 0.55, 0.75)) - 0.8) < 0.01);
        }));
    }

    void aSoundThatDoesNotLoopPlaysRightThrough() {
        const Clip mix = mixed(threeTones(), 1, {}, 0.8);
        QVERIFY(levelOf(mix, 2000, 0.45) > 0.75 && levelOf(mix, 1000, 0.65) == 0);
    }

    void resamplingDoesNotAlias() {
        for (const int rate : {44'100, 48'000}) {
            const Clip mix = mixed(sine(15'000, rate), 2, {}, 0.4);
            QVERIFY(decibels(*std::max_element(mix.samples.begin() + 4800, mix.samples.end())) < -80);
        }
        QVERIFY(levelOf(mixed(sine(9000, 48'000), 2, {}, 0.3), 18'000, 0.1) > 0.95);
        const Clip raised = mixed(sine(9000, 22'050), 1, {}, 0.3);
        QVERIFY(levelOf(raised, 9000, 0.1) > 0.95 && levelOf(raised, 22'050 - 9000, 0.1) < 1e-4);
    }

    void mp3AndOpusAreReadUnlessCutShort() {
        for (const int format : {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, SF_FORMAT_OGG | SF_FORMAT_OPUS}) {
            const std::string file = encodedAs(format, threeTones(48'000));
            QCOMPARE(readClipFacts(file).seconds, readClip(file).seconds());
            QVERIFY(std::abs(readClip(file).seconds() - 0.6) < 0.01 &&
                    levelOf(readClip(file), 1000, 0.25) > 0.7);
            QVERIFY(refusalFrom([&] {
                        readClipFacts(file.substr(0, file.size() * 3 / 4));
                    }).contains("is not a whole"));
        }
        QVERIFY(refusalFrom([] {
                    readClip(encodeClip(threeTones(100), ClipFormat::Wav16));
                }).contains("limits of 1000"));
    }

    void everyExportGetsAClipThatItPlaysWithItsLoop_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("exported");
        for (const QString row : {"json a.flac wav", "unity a.flac wav", "unity a.ogg ogg",
                                  "godot4 a.ogg wav", "godot4 tail.ogg ogg", "cpp a.flac wav"}) {
            QTest::newRow(qPrintable(row))
                << row.section(' ', 0, 0) << row.section(' ', 1, 1) << row.section(' ', 2);
        }
    }

    void everyExportGetsAClipThatItPlaysWithItsLoop() {
        QFETCH(QString, target);
        QFETCH(QString, source);
        QFETCH(QString, exported);
        const Scratch folder;
        const std::size_t end = source.startsWith("tail") ? 4800 : 3200;
        const std::vector<std::string> tags{"LOOPSTART=1600", "LOOPEND=" + std::to_string(end)};
        folder.write(source,
                     source.endsWith("ogg") ? oggWith(threeTones(), tags) : flacWith(threeTones(), tags));
        const QString preset = folder.write(
            "p.feel.json",
            QString(R"({"format": 1, "music": {"m": {"clip": "%1"}}})").arg(source).toStdString());
        QCOMPARE(runCli({"export", preset, "--to", target, "-o", folder / "out"}).status, 0);
        const auto found = [&](const QString& name) {
            return QDirIterator(folder / "out", {name}, QDir::Files, QDirIterator::Subdirectories).next();
        };
        QVERIFY(loadClip(found("*." + exported)).loop == (LoopPoints{1600, end}));
        if (target == "cpp") {
            QVERIFY(readFile(found("p.h")).find("0.6, 0.2, 0.4") != std::string::npos);
            return;
        }
        const QJsonObject baked =
            QJsonDocument::fromJson(QByteArray::fromStdString(readFile(found("*.baked.json")))).object();
        QCOMPARE(baked["clip_loops"][baked["values"]["music"]["m"]["clip"].toString()]["start"].toDouble(),
                 0.2);
    }

    void musicFollowsItsLoopPointsInTheMix() {
        const Scratch folder;
        folder.write("a.ogg", oggWith(threeTones(), {"LOOPSTART=1600", "LOOPLENGTH=1600"}));
        const QString preset =
            folder.write("p.feel.json", R"({"format": 1, "music": {"m": {"clip": "a.ogg", "volume": 1}}})");
        QCOMPARE(
            runCli({"sim", preset, "--cue", "music.m", "--seconds", "1", "--wav", folder / "mix.wav"}).status,
            0);
        const Clip mix = loadClip(folder / "mix.wav");
        QVERIFY(levelOf(mix, 400, 0.05) > 0.7);
        for (const double from : {0.25, 0.45, 0.65, 0.85}) {
            QVERIFY(levelOf(mix, 1000, from) > 0.7);
        }
    }
};

QTEST_GUILESS_MAIN(LoopsTest)
#include "loops_test.moc"
