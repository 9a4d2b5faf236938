#include "commands.h"
#include "feelsmith/assets/asset_library.h"
#include "feelsmith/assets/capture_scenes.h"
#include "feelsmith/audio/soundtrack.h"
#include "feelsmith/files/files.h"
#include "feelsmith/files/preset_files.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/baked_file.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/solve/knobs.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/scenes/take.h"
#include "feelsmith/scenes/trace.h"
#include "output.h"
#include "progress_line.h"
#include "real_play_output.h"
#include "setup_options.h"

#include <iostream>

namespace feelsmith {
namespace {

/// A missing asset does not stop a run, since the editor plays on too; but its sounds are dropped, so say so.
std::shared_ptr<const Tuning> tuningOf(const QString& file, std::span<const std::string> assignments,
                                       AssetLibrary& library,
                                       const std::function<Preset(const Preset&)>& withInput) {
    const std::string text = readText(file, kMaxBakedBytes);
    return inFile(file, [&] {
        // Only a baked file may be larger than a preset, and anything else is refused before it is parsed.
        if (text.size() > kMaxPresetBytes && text.find("\"baked_format\"") == std::string::npos) {
            throw Refusal("", "a preset is larger than the limit of 16 MB");
        }
        const Json json = parseJson(text);
        Baked loaded;
        if (isBaked(json)) {
            loaded = readBaked(json);
        } else {
            loaded.preset = readPreset(json, basesOf(file));
        }
        const Preset own = loaded.preset;
        const auto isKept = [&](const AssetUse& use) { return own.find(use.parameter) != nullptr; };
        const Preset given = loaded.preset = withInput(own);
        loaded.preset = assignments.empty() ? loaded.preset : withKnobAssignments(loaded.preset, assignments);
        std::erase_if(loaded.assets.strips,
                      [&](const Strip& strip) { // Of a picture that `--set` has replaced.
                          const Value* before = given.find(strip.entry + ".picture");
                          const Value* after = loaded.preset.find(strip.entry + ".picture");
                          return before == nullptr || after == nullptr || *before != *after;
                      });
        bool lacksAssets = false;
        for (const AssetUse& use : assetUses(loaded.preset)) {
            const bool played =
                use.kind != AssetKind::PictureOrModel &&
                std::ranges::count(loaded.assets.strips, parentOf(use.parameter), &Strip::entry) == 0;
            if (played && !loaded.assets.fonts.contains(use.file) &&
                !loaded.assets.clipSeconds.contains(use.file) &&
                !loaded.assets.pictureSizes.contains(use.file)) {
                lacksAssets = true;
                if (const std::string problem = library.problem(use.kind, use.file);
                    !problem.empty() && (use.kind != AssetKind::Capture || isKept(use))) {
                    std::cerr << Refusal({{use.parameter, "warning: " + quote(use.file) + ": " + problem}},
                                         file.toStdString())
                                     .what()
                              << '\n';
                }
            }
        }
        if (lacksAssets) {
            Assets found = library.resolve(loaded.preset);
            loaded.assets.fonts.merge(found.fonts);
            loaded.assets.clipSeconds.merge(found.clipSeconds);
            loaded.assets.loopStarts.merge(found.loopStarts);
            loaded.assets.loopEnds.merge(found.loopEnds);
            loaded.assets.pictureSizes.merge(found.pictureSizes);
            loaded.assets.captures = std::move(found.captures);
            std::ranges::move(found.strips, std::back_inserter(loaded.assets.strips));
        }
        return isBaked(json) ? bake(loaded.preset, loaded.assets)
                             : shapeAndBake(loaded.preset, loaded.assets);
    });
}

void writeSound(Take& take, AssetLibrary& library, const QString& path, bool force, QStringList inputs) {
    const auto clips = [&](std::string_view file) {
        std::shared_ptr<const Clip> clip = library.clip(file);
        if (!clip) { // A baked file knows a clip's length, so the core played it.
            refuseFile(library.absolutePath(file), library.problem(AssetKind::Sound, file));
        }
        return clip;
    };
    Clip mix;
    measureSound(take, clips, lineProgress().part(0.5, 1), &mix);
    for (const Sound& sound : take.setup.tuning->sounds) {
        inputs << library.absolutePath(sound.clip.file);
    }
    for (const Music& music : take.setup.tuning->music) {
        inputs << library.absolutePath(music.clip.file);
    }
    writeOutput(path, encodeClip(mix, ClipFormat::Wav16), FileKind::Wav, force, inputs);
}

std::string frameHashOf(const Playthrough& playthrough) {
    Hasher hash;
    playthrough.world().effects.hashTick(hash);
    return hashText(hash.value());
}

void printEvents(const Take& take) {
    for (const Event& event : take.events) {
        Json::Object line{
            {"tick", event.tick},
            {"time", take.timeOf(event)},
            {"kind", std::string(wordFor(event.kind))},
            {"path", std::string(take.pathOf(event))},
            {"amount", event.amount == static_cast<float>(event.amount) ? widen(event.amount) : event.amount},
            {"position",
             Json::Array{widen(event.position.x), widen(event.position.y), widen(event.position.z)}}};
        if (event.object) {
            line.emplace_back("object", event.object.index);
        }
        if (event.kind == EventKind::Sound) {
            line.emplace_back("pitch", widen(event.pitch));
        }
        if (event.clip >= 0) {
            line.emplace_back("clip", take.setup.tuning->directory.clips[event.clip]);
        }
        if (event.voice != 0) {
            line.emplace_back("voice", event.voice);
            line.emplace_back("pan", widen(event.pan));
        }
        if (event.kind == EventKind::Bus) {
            line.emplace_back("muffle", widen(event.muffle));
        }
        if (event.dropped()) {
            line.emplace_back("reason", std::string(wordFor(event.reason)));
        }
        print(writeJsonLine(std::move(line)) + "\n");
    }
}

void printMeasures(const Take& take, bool json) {
    Json::Object measures;
    std::vector<std::vector<std::string>> rows{{"ticks", std::to_string(take.ticks)},
                                               {"hash", hashText(take.hash)}};
    for (const Measure& measure : take.measures) {
        measures.emplace_back(measure.name, measure.value == kNever ? -1 : measure.value);
        const bool hasOwnTable = captureOf(take.setup) != nullptr && measure.name.starts_with("cues.");
        if (!measure.idle && !hasOwnTable) {
            rows.push_back({measure.name, withUnit(measure.value, measure.unit).toStdString()});
        }
    }
    const auto play = captureOf(take.setup) != nullptr ? std::optional(realPlayOf(take)) : std::nullopt;
    if (json) {
        Json::Object all{{"ticks", take.ticks}, {"hash", hashText(take.hash)}, {"measures", measures}};
        if (play) {
            all.emplace_back("real_play", realPlayJson(take, *play));
        }
        print(writeJson(all));
        return;
    }
    printTable(rows);
    if (play) {
        printRealPlay(take, *play);
    }
}

} // namespace

void declareSim(Command& command) {
    const QString& file = command.file("PRESET_OR_BAKED", "A preset, or a file that bake or export wrote");
    const SetupOptions playing(command);
    const auto& assignments =
        command.repeatedOption("--set", "PATH=JSON", "Change a value for this run only");
    const QString& wav =
        command.option("--wav", "FILE", "Write the mix, and measure audio_peak_db and clipped_samples");
    const bool& json = command.flag("--json", "Print the ticks, hash and measures as JSON");
    const bool& events = command.flag("--events", "Print every event as a line of JSON");
    const bool& trace =
        command.flag("--trace", "Print each tick's channels, texts and number of quads as a line of JSON");
    const bool& hashes =
        command.flag("--hashes", "Print the hash of each tick's frame, as a game's runtime gives it");
    const bool& force = forceFlag(command);
    command.run = [&, playing] {
        if (std::ranges::count(std::array{trace, events, hashes}, true) > 1) {
            throw Refusal("", "--trace, --events and --hashes each print lines; give one of them");
        }
        Setup setup = playing.read();
        AssetLibrary library(folderOf(file));
        if (isCaptureFile(playing.input())) { // First, so that its faults are not laid to the preset.
            playingCapture({}, library, playing.input());
        }
        setup.tuning = tuningOf(file, assignments, library, [&](const Preset& preset) {
            return playing.withInput(preset, library, setup);
        });
        Frame frame;
        const auto printTick = [&](const Playthrough& playthrough) {
            print((trace ? writeJsonLine(traceOf(playthrough, frame)) : frameHashOf(playthrough)) + "\n");
        };
        Take take = inFile(file, [&] {
            return record(setup, {.progress = lineProgress().part(
                                      0, wav.isEmpty() && captureOf(setup) == nullptr ? 1 : 0.5),
                                  .afterTick = trace || hashes ? std::function(printTick) : nullptr});
        });
        if (!wav.isEmpty()) {
            writeSound(take, library, wav, force, {file, playing.input()});
        } else if (captureOf(take.setup) != nullptr && !trace && !hashes &&
                   !events) { // For the loudest moment.
            measureSound(
                take, [&](std::string_view clip) { return library.clip(clip); }, lineProgress().part(0.5, 1));
        }
        if (!trace && !hashes) {
            events ? printEvents(take) : printMeasures(take, json);
        }
        return Exit::Fine;
    };
}

} // namespace feelsmith
