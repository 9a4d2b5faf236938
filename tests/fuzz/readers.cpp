// libFuzzer's way into every reader; FUZZ_READER picks one. A reader may refuse, and do nothing worse. What
// it accepts is put to use, and must read again after it has been written.

#include "feelsmith/assets/cut_sheet.h"
#include "feelsmith/audio/containers.h"
#include "feelsmith/audio/mixer.h"
#include "feelsmith/document/editing/entries.h"
#include "feelsmith/document/recovery.h"
#include "feelsmith/effects/baked.h"
#include "feelsmith/effects/capture/format.h"
#include "feelsmith/exports/export_list.h"
#include "feelsmith/formats/curves/fit.h"
#include "feelsmith/formats/curves/import.h"
#include "feelsmith/formats/fonts/atlas_gen.h"
#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/formats/fonts/bmfont_patch.h"
#include "feelsmith/formats/fonts/fixes.h"
#include "feelsmith/formats/fonts/problems.h"
#include "feelsmith/formats/fonts/recipe.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "feelsmith/formats/fonts/textmeshpro.h"
#include "feelsmith/formats/fonts/unity_font.h"
#include "feelsmith/formats/model.h"
#include "feelsmith/formats/models/posing.h"
#include "feelsmith/formats/models/read_model.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/formats/sheets/numbered_run.h"
#include "feelsmith/formats/sheets/sheet_json.h"
#include "feelsmith/preset/baked_file.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/scenes/capture/capture.h"
#include "feelsmith/scenes/take.h"
#include "support/fight.h"

#include <QBuffer>
#include <QImageReader>
#include <QLoggingCategory>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QtEndian>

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

/// `writeFile` would wait for the disk on every input.
void put(const QString& file, std::string_view bytes) {
    std::ofstream(file.toStdString(), std::ios::binary) << bytes;
}

void play(const std::shared_ptr<const Tuning>& tuning) {
    for (const SceneInfo& scene : scenesOf(*tuning)) {
        if (scene.missingRole.empty()) {
            takeOf({.tuning = tuning,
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

void use(const Descriptor& descriptor) {
    QImage picture(32, 32, QImage::Format_ARGB32);
    picture.fill(0x80FF8040);
    Atlas atlas{.descriptor = descriptor};
    atlas.pages.assign(atlas.descriptor.font.pages.size(), {.image = picture});
    Inks inks;
    fontProblems(atlas, inks);
    recipeOf(atlas);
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

/// As a file; and, since no guess passes a checksum, as the commands of a stretch that starts out sound.
void replay(std::string_view bytes) {
    static const std::string start = [] {
        Fight fight(tuningOf(fightPreset()), 3);
        fight.play(2);
        return fight.effects.capture();
    }();
    std::string file(bytes);
    if (!startsLikeCapture(bytes)) {
        const Capture sound = readCapture(start);
        const auto [from, to, frame] = sound.stretches.front();
        file = start.substr(0, from - capture::kSectionHeadBytes);
        capture::addSection(file, capture::Section::Stretch, start.substr(from, to - from).append(bytes));
    }
    static const Preset preset = withAssignments(fightPreset(), {{R"(scenes.a={"capture": "a"})"}});
    Assets assets = standInAssets(preset);
    const auto read = std::make_shared<const Capture>(readCapture(std::move(file)));
    assets.captures.push_back({"a", read});
    takeOf({.tuning = bake(preset, assets), .scene = "a", .seconds = 0.5});
    require([&] {
        return read->ticksAt(60).back() < 2 || !readCapture(trimmedCapture(*read, 60, 1, 9)).cutShort;
    });
}

/// The model is its own only part, so that no other file is ever read.
void packModel(std::string_view bytes) {
    static const QTemporaryDir folder;
    const QString model = folder.filePath("a");
    put(model, bytes);
    if (const QStringList parts = partsOfModel(model); parts.count(model) == parts.size()) {
        put(model, selfContainedModel(model));
        require([&] { return partsOfModel(model).isEmpty(); });
        const ModelData data = loadModel(model);
        for (const ModelData::Part& part : coarseParts(data, 0.5)) {
            ModelPose(data, data.animations.empty() ? nullptr : data.animations.data(), 0.5).verticesOf(part);
        }
    }
}

void use(const CutSheet& cut) {
    if (cut.sheet) {
        const Look look;
        const SheetFacts facts = cut.factsFor(look);
        facts.frameAt(look, facts.rows.size() - 1, 0.5);
        cut.stripFor("emitters.a");
    }
    if (cut.page) {
        cut.page->draw(*cut.sheet);
    }
}

/// Every picture is the same small one, and every further pack is the file itself.
void cutSheet(std::string_view bytes) {
    QImage picture(64, 64, QImage::Format_ARGB32);
    picture.fill(0x80FF8040);
    const SheetParts parts{[&](const std::string&) { return picture; },
                           [&](const std::string&) { return std::string(bytes); }};
    use(CutSheet({}, std::make_shared<const SpriteSheet>(readSheetJson(bytes, parts)), {}));
}

/// Eight bytes give a picture's size and a grid, and the rest are its pixels. They are also a file's name.
void cutPicture(std::string_view bytes) {
    const QString name = QString::fromUtf8(QByteArrayView(bytes));
    nextOfRun(name, filesOfRun(patternOfRun(name), {name}));
    if (bytes.size() <= 8) {
        return;
    }
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    QImage picture(byte(0) % 96 + 1, byte(1) % 96 + 1, QImage::Format_ARGB32);
    for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
        picture.setPixel(pixel % picture.width(), pixel / picture.width(),
                         0x01010101U * byte(8 + pixel % (bytes.size() - 8)));
    }
    const bool byCounts = byte(2) % 2 == 0;
    const SheetGrid grid = byCounts ? SheetGrid{{0, 0}, byte(3) + 1, byte(4) + 1, byte(5), byte(6)}
                                    : SheetGrid{{byte(3), byte(4)}, 0, 0, byte(5), byte(6)};
    guessGrid(picture);
    use(CutSheet({.grid = grid}, nullptr, picture));
}

/// The tags are also read with no decoder in the way, which would refuse most of what is made here.
void playClip(std::string_view bytes) {
    taggedLoop(commentsOf(bytes), 48'000, 8000);
    if (readClipFacts(bytes).seconds < 2) {
        const auto clip = std::make_shared<const Clip>(readClip(bytes));
        Clip copy = *clip;
        copy.samples.front() = 0; // libsndfile takes a WAV file whose first samples spell "OggS" for no WAV.
        require([&] { return readClip(encodeClip(copy, ClipFormat::Wav16)).loop == clip->loop; });
        Mixer mixer;
        mixer.play(clip, 1, 2, {.loops = true, .from = 3});
        std::array<float, 512> stereo{};
        mixer.render(stereo);
    }
}

/// A few bytes may rightly stand for a gigabyte of pixels, so large pictures are left out.
void decodeSmallPicture(std::string_view bytes) {
    QByteArray data = QByteArrayView(bytes).toByteArray();
    QBuffer buffer(&data);
    const QSizeF size = QImageReader(&buffer).size();
    const auto side = [&](std::size_t at) { return 1.0 * qFromLittleEndian<quint16>(&bytes[at]); };
    const bool mayBeTga = bytes.size() >= 16 && (bytes[1] == 0 || bytes[1] == 1);
    if (size.width() * size.height() < 1e6 && (!mayBeTga || side(12) * side(14) < 1e6)) {
        decodePicture("a.tga", std::string(bytes));
    }
}

void recover(std::string_view bytes) {
    static const QTemporaryDir home;
    static const QDir folder = [] {
        qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
        QLoggingCategory::setFilterRules("default.warning=false");
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    }();
    folder.mkpath(".");
    put(folder.filePath("a.json"), bytes);
    for (const LostWork& work : findLostWork()) {
        work.font ? use(work.font->descriptor) : use(regrounded(work.preset, {}));
    }
}

const std::map<std::string, void (*)(std::string_view)> kReaders{
    {"capture", replay},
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
    {"baked",
     [](std::string_view bytes) {
         loadEffects(bytes);
         play(loadTuning(bytes));
     }},
    {"picture", decodeSmallPicture},
    {"recovery", recover},
    {"clipboard",
     [](std::string_view bytes) {
         static const Preset preset = withAssignments(Preset(), {{"cues.a={}"}});
         use(withPasted(preset, bytes, "cues.a", "/game").preset);
     }},
    {"exportlist",
     [](std::string_view bytes) {
         static const QTemporaryDir folder;
         const QString file = folder.filePath("list");
         put(file, bytes);
         put(file, ExportList::read(file).text());
         require([&] { return !ExportList::read(file).predatesSources; });
     }},
    {"recording",
     [](std::string_view bytes) {
         const Recording recording = readRecording(bytes);
         require([&] { return readRecording(writeRecording(recording)) == recording; });
     }},
    {"font",
     [](std::string_view bytes) {
         Descriptor font = readBmFont(bytes);
         use(font);
         evenOutDigits(font.font.glyphs);
         dropUnusedKerning(font.font);
         patchBmFont(bytes, font);
     }},
    {"atlasgen",
     [](std::string_view bytes) {
         static const QTemporaryDir empty;
         use(readAtlasGen(bytes, empty.filePath("font")));
     }},
    {"textmeshpro",
     [](std::string_view bytes) {
         static const QTemporaryDir empty;
         use(readTextMeshPro(bytes, empty.filePath("font")).descriptor);
     }},
    {"unity",
     [](std::string_view bytes) {
         static const QTemporaryDir empty;
         QStringList sources;
         bytes.find("!u!128") != std::string_view::npos
             ? use(readUnityFont(bytes, empty.filePath("font"), sources))
             : use(readUnityCurves(bytes, "file"));
     }},
    {"godot", [](std::string_view bytes) { use(readGodotCurves(bytes, "file")); }},
    {"clip", playClip},
    {"model", packModel},
    {"sheet", cutSheet},
    {"grid", cutPicture},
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
