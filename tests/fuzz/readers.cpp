// libFuzzer's way into every reader; FUZZ_READER picks one. A reader may refuse, and do nothing worse. What
// it accepts is put to use, and must read again after it has been written.

#include "feelsmith/formats/curves/fit.h"
#include "feelsmith/formats/curves/import.h"
#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/formats/fonts/problems.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "feelsmith/formats/fonts/unity_font.h"
#include "feelsmith/formats/model.h"
#include "feelsmith/formats/models/posing.h"
#include "feelsmith/formats/models/read_model.h"
#include "feelsmith/preset/baked_file.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/scenes/take.h"

#include <QTemporaryDir>

#include <cstdlib>
#include <fstream>

using namespace feelsmith;

namespace {

/// For what must not be refused: a Refusal ends the program here.
void require(const std::function<bool()>& holds) noexcept {
    if (!holds()) {
        std::abort();
    }
}

void play(const std::shared_ptr<const Tuning>& tuning) {
    for (const SceneInfo& scene : scenesOf(*tuning)) {
        if (scene.missingRole.empty()) {
            record({.tuning = tuning,
                    .scene = scene.name,
                    .seconds = 0.3,
                    .targets = scene.name == "horde" ? std::optional(9) : std::nullopt});
        }
    }
}

void use(const Preset& preset) {
    require([&] { return readPreset(std::string_view(writePreset(preset))) == preset; });
    std::shared_ptr<const Tuning> tuning;
    require([&] { return (tuning = loadTuning(writeBaked(preset, {}))) != nullptr; });
    play(tuning);
}

void use(Descriptor descriptor) {
    QImage picture(32, 32, QImage::Format_ARGB32);
    picture.fill(0x80FF8040);
    Atlas atlas{.descriptor = std::move(descriptor)};
    atlas.pages.assign(atlas.descriptor.font.pages.size(), {.image = picture});
    Inks inks;
    fontProblems(atlas, inks);
    require([&] { return !readBmFont(writeBmFont(atlas.descriptor)).font.pages.empty(); });
    const Atlas drawable = upright(atlas);
    if (const QRectF bounds = setText(drawable.descriptor.font, "17a").bounds;
        bounds.width() * bounds.height() < 1e6) {
        renderSpecimen(drawable, inks, "17a");
    }
}

void use(std::vector<ImportedCurve> curves) {
    curves.resize(std::min<std::size_t>(curves.size(), 3));
    use(withCurves(Preset(), curves).preset);
}

/// The model is its own only part, so that no other file is ever read.
void packModel(std::string_view bytes) {
    static const QTemporaryDir folder;
    const QString model = folder.filePath("a");
    const auto put = [&](std::string_view content) { // writeFile would wait for the disk on every input.
        std::ofstream(model.toStdString(), std::ios::binary) << content;
    };
    put(bytes);
    if (const QStringList parts = partsOfModel(model); parts.count(model) == parts.size()) {
        put(selfContainedModel(model));
        require([&] { return partsOfModel(model).isEmpty(); });
        const ModelData data = loadModel(model);
        for (const ModelData::Part& part : coarseParts(data, 0.5)) {
            ModelPose(data, data.animations.empty() ? nullptr : data.animations.data(), 0.5).verticesOf(part);
        }
    }
}

const std::map<std::string, void (*)(std::string_view)> kReaders{
    {"preset",
     [](std::string_view bytes) {
         // Whatever it extends is one small family.
         static const Preset base = readPreset(std::string_view(R"({"format": 1, "bounces": {"a": {}},
             "cues": {"a": {"steps": {"a": {"effect": "bounces.a"}}}, "b": {"like": "a"}}})"));
         const LoadBase load = [](const std::string&) { return base; };
         const Preset preset = readPreset(bytes, load);
         require([&] { return readPreset(std::string_view(writePreset(preset)), load) == preset; });
         use(regrounded(preset, {}));
     }},
    {"baked", [](std::string_view bytes) { play(loadTuning(bytes)); }},
    {"recording",
     [](std::string_view bytes) {
         const Recording recording = readRecording(bytes);
         require([&] { return readRecording(writeRecording(recording)) == recording; });
     }},
    {"font", [](std::string_view bytes) { use(readBmFont(bytes)); }},
    {"unity",
     [](std::string_view bytes) {
         static const QTemporaryDir empty;
         QStringList sources;
         bytes.find("!u!128") != std::string_view::npos
             ? use(readUnityFont(bytes, empty.filePath("font"), sources))
             : use(readUnityCurves(bytes, "file"));
     }},
    {"godot", [](std::string_view bytes) { use(readGodotCurves(bytes, "file")); }},
    {"model", packModel},
    {"easing", [](std::string_view bytes) {
         const Preset preset =
             Preset().with("curves.a", fromJson("curves.a", Json::Object{{"ease", std::string(bytes)}}));
         fitHermite(preset.get<BakedCurve>("curves.a").curve());
         use(preset);
     }}};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const auto read = kReaders.at(qEnvironmentVariable("FUZZ_READER", "preset").toStdString());
    try {
        read({bytes, size});
    } catch (const Refusal&) {
        return 0;
    }
    return 0;
}
