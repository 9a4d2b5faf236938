#include "feelsmith/math/words.h"
#include "feelsmith/preset/baked_file.h"
#include "support/property.h"
#include "support/refusal.h"
#include "support/tunings.h"

#include <QtTest>

using namespace feelsmith;

namespace {

Preset parse(const std::string& members) {
    return readPreset(std::string_view("{\"format\": 1" + (members.empty() ? "" : ", " + members) + "}"));
}

int differingLines(const std::string& a, const std::string& b) {
    const auto before = split(a, "\n");
    const auto after = split(b, "\n");
    int count = before.size() == after.size() ? 0 : 1000;
    for (std::size_t line = 0; line < std::min(before.size(), after.size()); ++line) {
        count += before[line] != after[line] ? 1 : 0;
    }
    return count;
}

void checkDeclaration(const Field& field) {
    const Quantity& quantity = field.quantity;
    QVERIFY2(!field.help.empty(), field.key.c_str());
    if (field.kind == Kind::Number || field.kind == Kind::Integer || field.kind == Kind::Vector) {
        QVERIFY2(quantity.limits.min <= quantity.slider.min && quantity.slider.min < quantity.slider.max &&
                     quantity.slider.max <= quantity.limits.max,
                 field.key.c_str());
    }
    std::ranges::for_each(field.fields, checkDeclaration);
}

const char* const kCurve =
    R"({"keys": [{"t": 0, "v": 0, "out": "-step", "in_weight": 0.2, "mode": "broken"}, {"t": 1, "v": 2}], "pre": "loop", "post": "ping_pong"})";

} // namespace

class PresetTest : public QObject {
    Q_OBJECT

private slots:
    void everyDeclarationHasHelpAndASliderWithinItsLimits() {
        std::ranges::for_each(presetSchema().fields, checkDeclaration);
    }

    void shippedPresetsAreCanonical() {
        for (const std::string& name : kShippedPresets) {
            QVERIFY2(writePreset(shippedPreset(name)) == shippedText(name), name.c_str());
        }
    }

    void oneEditChangesOneLine() {
        const std::string after = writePreset(shippedPreset("shooter", {"bounces.squash.duration=0.15"}));
        QCOMPARE(differingLines(shippedText("shooter"), after), 1);
        QVERIFY(after.find("\"duration\": 0.15,\n") != std::string::npos);
    }

    void whatIsLeftOutTakesItsDefault() {
        const Preset preset = parse(R"("bounces": {"b": {}, "a": {"duration": 0.5}})");
        QCOMPARE(preset.get<double>("bounces.b.duration"), 0.2);
        QCOMPARE(preset.get<Group>("bounces").members().front().name, "a");
        QVERIFY(preset.get<Group>("guns").members().empty());
    }

    void aSaveKeepsWhatIsStatedAndAddsWhatChanged() {
        const auto saved = [](const Preset& preset) { return writeJsonLine(parseJson(writePreset(preset))); };
        const Preset preset =
            parse(R"("$schema": "s.json", "bounces": {"a": {"duration": 0.2}, "b": {}}, "curves": {})");
        const std::string head = R"({"$schema": "s.json", "format": 1, "bounces": )";
        QCOMPARE(saved(preset), head + R"({"a": {"duration": 0.2}, "b": {}}, "curves": {}})");
        QCOMPARE(saved(preset.with("bounces.b.duration", 0.2)), saved(preset));
        QCOMPARE(saved(preset.with("bounces.b.duration", 1.0).without("bounces.a")),
                 head + R"({"b": {"duration": 1}}, "curves": {}})");
        QCOMPARE(saved(preset.renamed("bounces.a", "c")),
                 head + R"({"b": {}, "c": {"duration": 0.2}}, "curves": {}})");
        QCOMPARE(saved(Preset().with("hero.gravity", 1.0)), R"({"format": 1, "hero": {"gravity": 1}})");
    }

    void manyEntriesAreRenamedTogether() {
        const Preset preset = parse(R"("bounces": {"a": {}, "b": {"duration": 1}},
            "cues": {"c": {"steps": {"s": {"effect": "bounces.b"}}}})");
        const std::vector<Rename> renames{{"bounces.a", "bounces.z"},
                                          {"bounces.b", "bounces.y"},
                                          {"cues.c", "cues.d"},
                                          {"cues.c.steps.s", "cues.c.steps.t"}};
        QVERIFY(preset.renamed(renames) == parse(R"("bounces": {"z": {}, "y": {"duration": 1}},
            "cues": {"d": {"steps": {"t": {"effect": "bounces.y"}}}})"));
        QVERIFY(refusalFrom([&] {
                    preset.renamed(
                        std::vector<Rename>{{"bounces.a", "bounces.x"}, {"bounces.b", "bounces.x"}});
                }).contains("both"));
    }

    void curvesKeepEveryDetail() {
        const Preset preset = parse(std::string(R"("curves": {"c": )") + kCurve + "}");
        const Curve curve =
            readPreset(std::string_view(writePreset(preset))).get<BakedCurve>("curves.c").curve();
        QVERIFY((curve == Curve{{{0, 0, 0, -kStep, 0.2, {}, TangentMode::Broken}, {1, 2}},
                                "",
                                Wrap::Loop,
                                Wrap::PingPong}));
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        const auto read = [](QString text) {
            return readPreset(std::string_view(text.replace('\'', '"').toStdString()));
        };
        const Preset clean =
            read("{'format': 1, 'guns': {'É': {'type': 'laser', 'colour': '#aabbcc'}}, 'scenes': {'range': "
                 "{'gun': 'guns.É'}},"
                 "'sounds': {'s': {'clip': 'a/b.wav'}}, 'curves': {'c': {'ease': 'out_back'}}}");
        const Preset messy =
            read(QChar(0xFEFF) + QString("{\r\n\t'Scenes' : {'range': {'GUN': 'Guns.É'}},\r\n"
                                         "'guns': {'É': {'Colour': '#AABBCC', 'type': 'Laser'}}, 'sounds': "
                                         "{'s': {'clip': 'a\\\\b.wav'}},"
                                         "'curves': {'c': {'Ease': ' Out_Back'}}, 'Format': 1.0}"));
        QVERIFY(clean == messy);
    }

    void badInputNamesItsPlaceAndTheRightForm_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* members, const char* message) {
            QTest::newRow(name) << members << message;
        };
        row("syntax", "\n\n\"bounces\": {,}", "line 3: this is not valid JSON");
        row("comma", R"("bounces": {"a": {"duration": 0,25}})", "decimal comma");
        row("last comma", "\"curves\": {},", "remove the comma");
        row("comment", "/* mine */", "remove the comment");
        row("type", R"("bounces": {"a": {"duration": "long"}})",
            R"(bounces.a.duration: the text "long" is of the wrong type; use a number from 0.001 to 3600 (s))");
        row("range", R"("bounces": {"a": {"duration": -1}})", "bounces.a.duration: -1 is out of range");
        row("fraction", R"("world": {"tick_rate": 59.94})", "whole number");
        row("vector", R"("bounces": {"a": {"scale": [1, 1]}})", "bounces.a.scale: it must be [x, y, z]");
        row("misspelt", R"("bounces": {"a": {"duraton": 1}})",
            R"(bounces.a.duraton: unknown key; did you mean "duration"?)");
        row("duplicate key", R"("bounces": {"a": {"duration": 1, "duration": 2}})",
            "bounces.a.duration: this key is a duplicate");
        row("two things with one name", R"("enemies": {"a": {}, "a": {}})",
            "enemies.a: this name is a duplicate");
        row("name", R"("bounces": {"a.b": {}})", "cannot be a name");
        row("dangling", R"("guns": {"single": {}}, "scenes": {"range": {"gun": "guns.singel"}})",
            R"(did you mean "guns.single"?)");
        row("wrong collection", R"("cues": {"a": {}}, "scenes": {"range": {"gun": "cues.a"}})",
            "is not an entry of guns");
        row("level camera", R"("camera": {"pitch": 0})", "camera.pitch: 0 is out of range");
        row("empty collider", R"("enemies": {"a": {"collider": [0, 1]}})",
            "enemies.a.collider: 0 is out of range");
        row("ease", R"("curves": {"c": {"ease": "outback"}})", R"(did you mean "out_back"?)");
        row("order", R"("curves": {"c": {"keys": [{"t": 1, "v": 0}, {"t": 0, "v": 0}]}})",
            "key 2: it is earlier");
        row("custom", R"("custom": {"c": {"value": 5, "min": 0, "max": 1}})",
            "custom.c.value: 5 is out of range");
    }

    void badInputNamesItsPlaceAndTheRightForm() {
        QFETCH(QString, members);
        QFETCH(QString, message);
        const QString refusal = refusalFrom([&] { parse(members.toStdString()); });
        QVERIFY2(refusal.contains(message), qPrintable(refusal));
    }

    void allProblemsComeAtOnce() {
        const QString refusal = refusalFrom([] {
            parse(
                R"("bonces": {}, "world": {"tick_rate": true}, "camera": {"pitch": 0, "follow": "follows.x"})");
        });
        QCOMPARE(refusal.count('\n'), 3);
    }

    void aNewerFormatAsksForAnUpdate() {
        QVERIFY(refusalFrom([] {
                    readPreset(std::string_view(R"({"format": 2, "unheard_of": 1})"));
                }).endsWith("update Feelsmith"));
    }

    void limitsAreNamed() {
        QVERIFY(refusalFrom([] {
                    readPreset(std::string_view(std::string(kMaxPresetBytes + 1, ' ')));
                }).contains("16 MB"));
        QVERIFY(refusalFrom([] { parse("\"curves\": " + std::string(100000, '[')); }).contains("64 deep"));
        const auto withKeys = [](std::size_t count) {
            Preset().with("curves.c", BakedCurve(Curve{std::vector<Key>(count)}));
        };
        QCOMPARE(refusalFrom([&] { withKeys(10000); }), "");
        QVERIFY(refusalFrom([&] { withKeys(10001); }).contains("10,000"));
    }

    void assignmentsTakeWhatPeopleType() {
        const Preset preset = shippedPreset(
            "shooter", {"bounces.squash.duration=0,25", "texts.damage.prefix=x", "Audio.Muted=TRUE",
                        "scenes.range.gun=guns.mine", R"(guns.mine={"damage": 3})"});
        QCOMPARE(preset.get<double>("bounces.squash.duration"), 0.25);
        QCOMPARE(preset.get<std::string>("texts.damage.prefix"), "x");
        QVERIFY(preset.get<bool>("audio.muted"));
        QCOMPARE(preset.get<double>("guns.mine.damage"), 3);
        QVERIFY(refusalFrom([] {
                    shippedPreset("shooter", {"guns.single.damage=1,200"});
                }).contains("ambiguous"));
        QVERIFY(refusalFrom([] {
                    shippedPreset("shooter", {"bounces.sqash.duration=1"});
                }).contains(R"(did you mean "squash"?)"));
    }

    void referencesFollowARenameAndEmptyOnDelete() {
        const Preset shooter = shippedPreset("shooter");
        const Preset renamed = shooter.renamed("bounces.squash", "<b>flat</b>");
        QCOMPARE(renamed.get<std::string>("cues.squash.steps.bounce.effect"), "bounces.<b>flat</b>");
        QVERIFY(renamed.renamed("bounces.<b>flat</b>", "squash") == shooter);
        QCOMPARE(shooter.without("guns.single").get<std::string>("scenes.range.gun"), "");
        QVERIFY(refusalFrom([&] { shooter.renamed("bounces.squash", "stretch"); }).contains("taken"));
        QCOMPARE(freeName(shooter, "bounces", "squash"), "squash 2");
    }

    void customValuesBringTheirOwnDeclaration() {
        const Preset preset = parse(
            R"("custom": {"n": {"value": 2, "min": 1, "max": 3, "unit": "m"}, "on": {"value": true}, "c": {"value": )"
            "\"#102030\"}}");
        QCOMPARE(preset.field("custom.n.value").quantity.unit, "m");
        QCOMPARE(preset.field("custom.on.value").kind, Kind::Switch);
        QCOMPARE(preset.field("custom.c.value").kind, Kind::Colour);
        QCOMPARE(std::get<double>(tuningOf(preset)->custom.find("n")->value), 2);
    }

    void anyNumberInRangeSurvivesASave() {
        QVERIFY(holds([] {
            const double damage =
                std::ldexp(*rc::gen::inRange<std::int64_t>(0, 1LL << 53), *rc::gen::inRange(-200, 200));
            const Preset preset = parse(R"("guns": {"g": {}})").with("guns.g.damage", damage);
            RC_ASSERT(readPreset(std::string_view(writePreset(preset))) == preset);
        }));
    }

    void aBakedFileBakesToItself() {
        const Preset preset = shippedPreset("shooter", {std::string("curves.stepped=") + kCurve});
        const std::string text = writeBaked(preset, standInAssets(preset));
        const Baked baked = readBaked(parseJson(text));
        QVERIFY(writeBaked(baked.preset, baked.assets) == text);
        QVERIFY(baked.preset.get<BakedCurve>("curves.stepped").table() ==
                preset.get<BakedCurve>("curves.stepped").table());
        QVERIFY(refusalFrom([&] { readPreset(std::string_view(text)); }).contains("baked file"));
    }

    void aDamagedBakedFileIsRefusedOrWhole() {
        const Preset preset = parse(R"("texts": {"t": {"font": "f"}})");
        const std::string text = writeBaked(preset, standInAssets(preset));
        QVERIFY(holds([&] {
            std::string damaged = text;
            const std::size_t place = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
            damaged.erase(place, *rc::gen::inRange<std::size_t>(1, 40));
            std::shared_ptr<const Tuning> tuning;
            const QString refusal = refusalFrom([&] { tuning = loadTuning(damaged); });
            RC_ASSERT((tuning ? tuning->world.tickRate >= 10 : !refusal.isEmpty()));
        }));
    }
};

QTEST_APPLESS_MAIN(PresetTest)
#include "preset_test.moc"
