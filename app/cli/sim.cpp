#include "commands.h"
#include "feelsmith/assets/asset_library.h"
#include "feelsmith/audio/soundtrack.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/baked_file.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/take.h"
#include "feelsmith/scenes/trace.h"
#include "output.h"
#include "progress_line.h"

#include <iostream>

namespace feelsmith {
namespace {

/// A missing asset does not stop a run, since the editor plays on too; but its sounds are dropped, so say so.
std::shared_ptr<const Tuning> tuningOf(const QString& file, std::span<const std::string> assignments,
                                       AssetLibrary& library) {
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
            loaded.preset = readPreset(json);
        }
        const Preset given = loaded.preset;
        loaded.preset = assignments.empty() ? loaded.preset : withAssignments(loaded.preset, assignments);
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
                if (const std::string problem = library.problem(use.kind, use.file); !problem.empty()) {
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

/// With `every` and no `times`, it plays for as long as the take lasts.
Audition auditionOf(const QString& cue, std::optional<double> times, std::optional<double> every,
                    std::optional<double> seconds) {
    Audition audition{.cue = (cue.contains('.') ? cue : "cues." + cue).toStdString(),
                      .every = every.value_or(Audition().every)};
    const double fitting = every && *every > 0 ? std::ceil(seconds.value_or(4) / *every) : 1;
    audition.times = static_cast<int>(times.value_or(std::clamp<double>(fitting, 1, kMostAuditions)));
    return audition;
}

void printMeasures(const Take& take, bool json) {
    Json::Object measures;
    std::vector<std::vector<std::string>> rows{{"ticks", std::to_string(take.ticks)},
                                               {"hash", hashText(take.hash)}};
    for (const Measure& measure : take.measures) {
        measures.emplace_back(measure.name, measure.value == kNever ? -1 : measure.value);
        if (!measure.idle) {
            rows.push_back({measure.name, withUnit(measure.value, measure.unit).toStdString()});
        }
    }
    json ? print(writeJson(
               Json::Object{{"ticks", take.ticks}, {"hash", hashText(take.hash)}, {"measures", measures}}))
         : printTable(rows);
}

} // namespace

void declareSim(Command& command) {
    const QString& file = command.file("PRESET_OR_BAKED", "A preset, or a file that bake or export wrote");
    const QString& scene =
        command.option("--scene", "NAME", "Such as range or jump; with --input, the recording's own");
    const QString& cue = command.option("--cue", "NAME", "Play one cue on a target, in place of a scene");
    const auto& times =
        command.integer("--times", "How often the cue plays; once if left out", 1, kMostAuditions);
    const auto& every =
        command.number("--every", "Real seconds from one play to the next; 0.5 if left out", 0, kMaxSeconds);
    const auto& amount =
        command.number("--amount", "The number that its text shows; 120 if left out", -1e300, 1e300);
    const auto& strength = command.number("--strength", "Scales the cue; 1 if left out", 0, kMaxStrength);
    const auto& seconds =
        command.number("--seconds", "How long to play; the scene's whole script if left out", 0, kMaxSeconds);
    const auto& rate = command.integer("--rate", "Ticks a second; the preset's if left out", 10, 1000);
    const auto& seed = command.integer("--seed", "For all that is random; 1 if left out", 0, 0x1p53 - 1);
    const auto& targets = command.integer("--targets", "How many targets the horde has", 0, kMaxTargets);
    const auto& assignments =
        command.repeatedOption("--set", "PATH=JSON", "Change a value for this run only");
    const QString& input = command.option("--input", "FILE", "Play a saved recording in place of the script");
    const QString& wav =
        command.option("--wav", "FILE", "Write the mix, and measure audio_peak_db and clipped_samples");
    const bool& json = command.flag("--json", "Print the ticks, hash and measures as JSON");
    const bool& events = command.flag("--events", "Print every event as a line of JSON");
    const bool& trace =
        command.flag("--trace", "Print each tick's channels, texts and number of quads as a line of JSON");
    const bool& force = forceFlag(command);
    command.run = [&] {
        Setup setup{.scene = scene.toStdString(),
                    .seed = static_cast<std::uint64_t>(seed.value_or(1)),
                    .seconds = seconds,
                    .rate = rate,
                    .targets = targets};
        if (trace && events) {
            throw Refusal("", "--trace and --events both print lines; give one of them");
        }
        if (!cue.isEmpty()) {
            if (!scene.isEmpty() || !input.isEmpty()) {
                throw Refusal("", "--cue plays with no scene; leave out --scene and --input");
            }
            setup.audition = auditionOf(cue, times, every, seconds);
            setup.audition->amount = amount.value_or(setup.audition->amount);
            setup.audition->strength = static_cast<float>(strength.value_or(1));
        } else if (times || every || amount || strength) {
            throw Refusal("", "--times, --every, --amount and --strength go with --cue");
        } else if (!input.isEmpty()) {
            const std::string text = readText(input);
            setup.recording =
                inFile(input, [&] { return std::make_shared<const Recording>(readRecording(text)); });
            setup.scene = scene.isEmpty() ? setup.recording->scene : setup.scene;
        } else if (scene.isEmpty()) {
            throw Refusal("", "name a scene or a cue to play, as in --scene range or --cue hit");
        }

        AssetLibrary library(folderOf(file));
        setup.tuning = tuningOf(file, assignments, library);
        Frame frame;
        const auto printTrace = [&](const SceneRun& run) {
            print(writeJsonLine(traceOf(run, frame)) + "\n");
        };
        Take take = inFile(file, [&] {
            return record(setup, {.progress = lineProgress().part(0, wav.isEmpty() ? 1 : 0.5),
                                  .afterTick = trace ? std::function(printTrace) : nullptr});
        });
        if (!wav.isEmpty()) {
            writeSound(take, library, wav, force, {file, input});
        }
        if (!trace) {
            events ? printEvents(take) : printMeasures(take, json);
        }
        return Exit::Fine;
    };
}

} // namespace feelsmith
