#include "rehearsal.h"

#include "feelsmith/exports/export_plan.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/scenes/take.h"
#include "support/mechanisms.h"
#include "support/sheets.h"

#include <QTest>

using namespace feelsmith;

namespace {

constexpr int kTicks = 48;
constexpr std::array kPictured{2, 8, 20, 40};
constexpr View kView{
    .focus = {0, 3, 0}, .height = 12, .pixels = {Rehearsal::kSize.width(), Rehearsal::kSize.height()}};

QJsonArray listOf(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

/// Writes down the commands of an audition as a game would give them.
struct Scribe {
    const Directory& directory;
    int tick = 0;
    std::vector<QJsonObject> objects;
    QJsonArray plays;

    QString pathOf(EntryKey key) const {
        return QString::fromStdString(directory.paths[directory.find(key).id]);
    }

    void operator()(const command::Create& made) {
        objects.push_back({{"position", listOf(made.position)}, {"hud", made.onHud}});
    }
    void operator()(const command::Adopt& kin) { objects[kin.child.index]["parent"] = kin.parent.index; }
    void operator()(const command::Collect& target) { objects[target.object.index]["collects"] = true; }
    void operator()(const command::Show& shown) {
        const Reading& reading = shown.reading;
        objects[shown.object.index]["shows"] =
            QJsonObject{{"path", pathOf(shown.gauge)},
                        {"ratio", reading.ratio},
                        {"size", QJsonArray{reading.size.x, reading.size.y}},
                        {"amount", reading.amount},
                        {"caption", QString::fromStdString(std::string(reading.caption.view()))}};
    }
    void operator()(const command::Play& play) {
        const Trigger& trigger = play.trigger;
        plays << QJsonObject{{"tick", tick},
                             {"cue", pathOf(play.effect).section('.', 1)},
                             {"object", trigger.object.index},
                             {"source", trigger.source.index},
                             {"amount", trigger.amount},
                             {"direction", listOf(trigger.direction)},
                             {"point", listOf(trigger.point.value_or(Vec3()))}};
    }
    void operator()(const auto& /*other*/) {}
};

} // namespace

Rehearsal::Rehearsal(bool flat) : m_flat(flat), m_assets(m_presets.path()) {
    m_presets.copyShippedPresets();
    m_presets.copy(PRESETS_DIR "/fonts");
    for (const auto& [name, from] : {std::pair("text.fnt", "fonts/damage.fnt"),
                                     {"sheet.png", "art/coin.png"},
                                     {"hum.wav", "sounds/heartbeat.wav"},
                                     {"a.wav", "sounds/hit.wav"},
                                     {"b.wav", "sounds/chop.wav"},
                                     {"bell.wav", "sounds/gem.wav"}}) {
        m_presets.write(name, readFile(m_presets / from));
    }
    m_presets.write("mechanisms.feel.json", writePreset(mechanismsPreset()));

    writeHero(m_presets.path());
    writeFlag(m_presets.path(), ", 'pivot': {'x': 0, 'y': 1}");
    // They are turned, since renderers differ on a whole edge that runs through the middles of pixels.
    writeQuoted(
        m_presets / "sheets.feel.json",
        "{'format': 1, 'emitters': {"
        "'tag': {'picture': 'hero.json', 'animation': 'Run', 'count': 6, 'lifetime': 1, 'size': 1.5,"
        "  'size_variation': 0.9, 'turn': 'random'},"
        "'grid': {'picture': 'hero.png', 'columns': 4, 'random_frame': true, 'count': 4,"
        "  'lifetime': 1, 'size': 1, 'turn': 'random'},"
        "'flag': {'picture': 'flag.json', 'count': 1, 'speed': 0, 'lifetime': 1, 'size': 4, 'spin': 90}},"
        "'cues': {'all': {'steps': {'a': {'effect': 'emitters.tag'},"
        "'b': {'effect': 'emitters.grid'}, 'c': {'effect': 'emitters.flag'}}}}}");

    parity::Preview preview(m_assets, kSize);
    if (QTest::qWaitForWindowExposed(preview.window())) {
        audition("mechanisms", {"all", "channels"}, preview);
        audition("arcade", {"hit", "blast", "collect", "rebirth"}, preview);
        audition("sheets", {"all"}, preview);
        audition("sword", {"swing"}, preview);
        audition("low-health", {"low_health"}, preview);
    }
}

void Rehearsal::audition(const QString& name, const std::vector<std::string>& cues,
                         parity::Preview& preview) {
    const Preset preset = withAssignments(loadPreset(m_presets / (name + ".feel.json")),
                                          std::vector<std::string>{"camera.zoom=1"});
    m_loaded.emplace(name, preset);
    const auto tuning = bake(preset, m_assets.resolve(preset));
    for (const std::string& cue : cues) {
        Scribe scribe{tuning->directory};
        Playthrough playthrough(
            {.tuning = tuning,
             .seconds = 1,
             .audition = Audition{.cue = "cues." + cue},
             .listener = [&](const GameCommand& command) { std::visit(scribe, command); }});
        auto& effects = const_cast<Effects&>(playthrough.world().effects);
        parity::showEveryGauge(effects);
        effects.apply(command::Set{command::Set::Setting::Flat, m_flat ? 1.0 : 0.0});
        effects.look(kView);
        Take& take = m_takes.emplace_back();
        QJsonArray pictured;
        for (; scribe.tick < kTicks; ++scribe.tick) {
            playthrough.step();
            Hasher hash;
            effects.hashTick(hash);
            take.hashes << QString::fromStdString(hashText(hash.value()));
            if (std::ranges::count(kPictured, scribe.tick) > 0) {
                take.pictures[scribe.tick] = preview.grab(playthrough);
                pictured << scribe.tick;
            }
        }
        QJsonArray objects;
        std::ranges::copy(scribe.objects, std::back_inserter(objects));
        take.script = {{"id", name + '-' + cue.c_str()},
                       {"baked", name + ".baked.json"},
                       {"seed", static_cast<int>(playthrough.setup().seed)},
                       {"ticks", kTicks},
                       {"pictures", pictured},
                       {"objects", objects},
                       {"plays", scribe.plays}};
    }
}

QJsonObject Rehearsal::exportTo(const QString& folder, ExportTarget target) {
    for (const auto& [name, preset] : m_loaded) {
        planExport(makeExport(preset, m_assets, {name, target, folder})).writes.commit();
    }
    QJsonArray takes;
    for (const Take& take : m_takes) {
        takes << take.script;
    }
    return {{"pixels", QJsonArray{kSize.width(), kSize.height()}},
            {"sky", QColor::fromRgbF(parity::kSky.r, parity::kSky.g, parity::kSky.b).name()},
            {"focus", listOf(kView.focus)},
            {"height", kView.height},
            {"takes", takes}};
}

QString Rehearsal::objectionTo(const QString& results, parity::Tolerance tolerance) const {
    QStringList objections;
    parity::Difference worst;
    for (const Take& take : m_takes) {
        const QString id = take.script["id"].toString();
        QFile file(results + '/' + id + ".hashes");
        const QStringList hashes =
            QString(file.open(QIODevice::ReadOnly) ? file.readAll() : "").split('\n', Qt::SkipEmptyParts);
        if (hashes != take.hashes) {
            objections << QString("%1: the hashes differ from tick %2")
                              .arg(id)
                              .arg(std::ranges::mismatch(take.hashes, hashes).in1 - take.hashes.begin());
        }
        for (const auto& [tick, picture] : take.pictures) {
            const QString stem = QString("%1-%2").arg(id).arg(tick);
            const QImage inGame = QImage(results + '/' + stem + ".png").convertToFormat(QImage::Format_RGB32);
            const parity::Difference found = parity::compare(picture, inGame, tolerance.levels);
            worst.take(found);
            if (found.strays > tolerance.strays) {
                picture.save(stem + "-preview.png");
                inGame.save(stem + "-game.png");
                objections << QString("%1 pixels differ; see %2-*.png")
                                  .arg(found.strays)
                                  .arg(QDir::current().filePath(stem));
            }
        }
    }
    qInfo("%zu cues: at worst %d strays, and %d levels elsewhere", m_takes.size(), worst.strays,
          worst.levels);
    return worst.drawn > 100 ? objections.join('\n') : "the preview drew nothing";
}
