#include "feelsmith/assets/asset_library.h"
#include "feelsmith/audio/soundtrack.h"
#include "feelsmith/audio/speaker.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/scenes/take.h"
#include "support/scratch.h"
#include "support/waiting.h"

#include <QtTest>

#include <numbers>

using namespace feelsmith;

namespace {

Clip tone(float peak, int rate = kMixRate, double seconds = 0.1) {
    Clip clip{.rate = rate};
    for (int frame = 0; frame < rate * seconds; ++frame) {
        clip.samples.push_back(peak * std::sin(2 * std::numbers::pi * 1000 * frame / rate));
    }
    return clip;
}

std::vector<float> rendered(Mixer& mixer, double seconds) {
    std::vector<float> stereo(static_cast<std::size_t>(seconds * kMixRate) * kMixChannels);
    mixer.render(stereo);
    return stereo;
}

int cycles(const std::vector<float>& stereo) {
    int count = stereo.front() > 0.01F ? 1 : 0;
    for (std::size_t sample = kMixChannels; sample < stereo.size(); sample += kMixChannels) {
        count += stereo[sample - kMixChannels] <= 0.01F && stereo[sample] > 0.01F ? 1 : 0;
    }
    return count;
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

    /// The range, where the first shot plays twelve sounds of one clip that peaks at 0.25.
    static Take twelveSounds(int voiceLimit) {
        const Scratch folder;
        const QString clip = folder.write("tone.wav", encodeClip(tone(0.25F), ClipFormat::Wav16));
        const Preset shooter = loadPreset(PRESETS_DIR "/shooter.feel.json");
        std::vector<std::string> edits{"audio.voice_limit=" + std::to_string(voiceLimit),
                                       "audio.music_muted=true"};
        for (int number = 0; number < 12; ++number) {
            edits.push_back(QString("sounds.tone%1={\"volume\": 1, \"clip\": \"%2\"}")
                                .arg(number)
                                .arg(clip)
                                .toStdString());
            edits.push_back(
                QString("cues.shot.steps.tone%1={\"effect\": \"sounds.tone%1\"}").arg(number).toStdString());
        }
        AssetLibrary library(folder.path()); // The shooter's own clips are not here, so they stay silent.
        const Preset preset = withAssignments(shooter, edits);
        Take take =
            takeOf({.tuning = bake(preset, library.resolve(preset)), .scene = "range", .seconds = 0.15});
        measureSound(take, [&](std::string_view file) { return library.clip(file); });
        return take;
    }

private slots:
    void theCentreOfASurroundClipIsHeardOnBothSides() {
        const Scratch folder;
        Clip surround{kMixRate, 6, std::vector<float>(600)};
        surround.samples[2] = 0.5F;
        const Clip heard = loadClip(folder.write("a.wav", encodeClip(surround, ClipFormat::Wav16)));
        QVERIFY(heard.frames() == 100 && std::abs(heard.samples[0] - 0.3535F) < 1e-3 &&
                heard.samples[1] == heard.samples[0]);
    }

    void readsWavOggAndFlacByContent() {
        const Scratch folder;
        for (const ClipFormat format : {ClipFormat::Wav16, ClipFormat::Ogg, ClipFormat::Flac}) {
            const QString file = folder.write("звук.dat", encodeClip(tone(0.5F, 22'050, 0.5), format));
            QCOMPARE(loadClipFacts(file).seconds, 0.5);
            QVERIFY(std::abs(std::ranges::max(loadClip(file).samples) - 0.5) < 0.05);
        }
        QVERIFY(refusalFrom([&] {
                    loadClip(folder.write("bad.wav", "RIFF and no more"));
                }).contains("bad.wav: is not a whole WAV"));
    }

    void stackedSoundsClipAndSaySo() {
        const Take take = twelveSounds(0);
        QCOMPARE(take.measure("audio_peak_db")->value, 9.54);
        QVERIFY(take.measure("clipped_samples")->value > 1000);
    }

    void aVoiceLimitKeepsThemUnderFullScale() {
        const Take take = twelveSounds(3);
        QCOMPARE(take.measure("audio_peak_db")->value, -2.5);
        QCOMPARE(take.measure("clipped_samples")->value, 0.0);
        QCOMPARE(std::ranges::count(take.events, Reason::VoiceLimit, &Event::reason), 9);
    }

    void pitchBelongsToOnePlay() {
        Mixer mixer;
        const auto clip = std::make_shared<const Clip>(tone(0.5F, 44'100));
        mixer.play(clip, 1, 2);
        QCOMPARE(cycles(rendered(mixer, 0.04)), 80);
        rendered(mixer, 0.011);
        QVERIFY(mixer.isSilent());
        mixer.play(clip, 1, 1);
        QCOMPARE(cycles(rendered(mixer, 0.04)), 40);
    }

    void mutedMusicKeepsItsPlaceAndLoops() {
        const auto track = std::make_shared<const Clip>(Clip{kMixRate, 1, {0.1F, 0.2F, 0.3F, 0.4F, 0.5F}});
        Mixer mixer;
        std::array<float, 6> block{};
        mixer.setMusic(track, 0);
        mixer.render(block);
        QVERIFY(block == decltype(block)());
        mixer.setMusic(track, 1);
        mixer.render(block);
        QVERIFY(block == (std::array{0.4F, 0.4F, 0.5F, 0.5F, 0.1F, 0.1F}));
    }

    void theShippedThemeLoopsWithoutAClick() {
        const Clip theme = loadClip(PRESETS_DIR "/sounds/theme.ogg");
        QVERIFY(std::abs(theme.samples.front() - theme.samples.back()) < 0.02);
    }

    void theSpeakerMetersWithOrWithoutASoundCard() {
        const Scratch folder;
        // OpenAL's own file writer stands in for a sound card, and the program's real one is never opened.
        qputenv("ALSOFT_CONF", folder
                                   .write("al.conf", "drivers=wave\n[wave]\nfile=" +
                                                         (folder / "heard.wav").toStdString() + "\n")
                                   .toUtf8());
        qputenv("ALSOFT_DRIVERS", "wave");
        const auto play = [] {
            Speaker speaker;
            speaker.change([](Mixer& mixer) {
                mixer.play(std::make_shared<const Clip>(tone(0.5F, kMixRate, 0.4)), 3, 1);
            });
            bool ended = false;
            const bool played = QTest::qWaitFor(
                [&] { return speaker.change([&](Mixer& mixer) { ended = mixer.isSilent(); }), ended; },
                kPatience);
            const Loudness heard = speaker.takeLoudness();
            return std::pair(played && std::abs(heard.peak - 1.5F) < 0.01F && heard.clippedSamples > 0,
                             speaker.lacksDevice());
        };
        QCOMPARE(play(), std::pair(true, false));
        QVERIFY(std::ranges::max(loadClip(folder / "heard.wav").samples) > 0.5F);
        QVERIFY(QDir(folder.path()).removeRecursively()); // Now it cannot open its "card".
        QCOMPARE(play(), std::pair(true, true));
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
