#include "feelsmith/preset/baked_file.h"
#include "feelsmith/preset/differences.h"
#include "feelsmith/preset/lineage.h"
#include "support/property.h"
#include "support/refusal.h"
#include "support/tunings.h"

#include <random>

using namespace feelsmith;

namespace {

/// Single quotes stand for double ones.
Preset read(std::string members, const std::optional<Preset>& base = {}) {
    std::ranges::replace(members, '\'', '"');
    const std::string text =
        std::string("{\"format\": 1, ") + (base ? "\"extends\": \"base\", " : "") + members + '}';
    return readPreset(std::string_view(text), [&](const std::string&) { return base.value(); });
}

Preset reread(const Preset& preset) {
    return readPreset(std::string_view(writePreset(preset)),
                      [&](const std::string&) { return *preset.base().preset; });
}

Base baseOf(const Preset& preset) {
    return {"base", std::make_shared<const Preset>(preset)};
}

Preset variantOf(const Preset& base) {
    return base.stating({}, baseOf(base));
}

/// What the file says, on one line with no quotes or blanks.
QString says(const Preset& preset) {
    return QString::fromStdString(writePreset(preset))
        .remove(QRegularExpression("[\\s\"]"))
        .remove("format:1,")
        .remove("extends:base,");
}

Preset hits() {
    return read(R"('bounces': {'a': {'duration': 0.3}, 'b': {'like': 'a', 'scale': [2, 2, 2]}},
        'curves': {'one': {'ease': 'out_back'}, 'two': {'like': 'one'}},
        'cues': {'light': {'steps': {'s': {'effect': 'bounces.a', 'delay': 0.1}, 't': {'like': 's', 'chance': 0.5}}},
                 'heavy': {'like': 'light', 'steps': {'s': {'strength': 2}}},
                 'boss': {'like': 'cues.heavy', 'steps': {'t': null, 'u': {'effect': 'bounces.b'}}}})");
}

std::vector<std::string> entriesIn(const Preset& preset) {
    std::set<std::string> entries;
    forEachParameter(preset, [&](const std::string& path, auto&&...) {
        for (std::string entry = entryAround(path); !entry.empty(); entry = entryAround(parentOf(entry))) {
            entries.insert(entry);
        }
    });
    return {entries.begin(), entries.end()};
}

using Action = std::function<Preset(const Preset&)>;

/// Something that a designer might do to this preset; it may be refused.
Action randomAction(const Preset& preset, std::mt19937& random, bool withLikes) {
    const std::vector<std::string> entries = entriesIn(preset);
    const std::string name = "n" + std::to_string(random() % 3);
    if (entries.empty()) {
        return [name](const Preset& each) { return each.with("cues." + name, fieldAt("cues.a").initial); };
    }
    const std::string& entry = entries[random() % entries.size()];
    const std::string sibling = joinPath(parentOf(entry), name);
    const auto others = preset.get<Group>(parentOf(entry)).members();
    const std::string other = random() % 4 == 0 ? "" : others[random() % others.size()].name;
    std::vector<std::string> numbers;
    forEachParameter(preset, [&](const std::string& path, const Field& field, const Value&) {
        if (isWithin(path, entry) && field.kind == Kind::Number && numbers.size() < 3) {
            numbers.push_back(path);
        }
    });
    const std::string path = numbers.empty() ? "hero.coyote_time" : numbers[random() % numbers.size()];
    const double value = 0.25 * static_cast<double>(1 + random() % 3);
    switch (random() % (withLikes ? 8 : 6)) {
    case 0:
        return [=](const Preset& each) { return each.without(entry); };
    case 1:
        return [=](const Preset& each) { return each.renamed(entry, name); };
    case 2:
        return [=](const Preset& each) { return each.with(sibling, each.at(entry)); };
    case 6:
        return [=](const Preset& each) { return withLike(each, entry, other); };
    case 7:
        return [=](const Preset& each) { return reverted(each, path); };
    default:
        return [=](const Preset& each) { return each.with(path, value); };
    }
}

std::optional<Preset> tried(const Action& action, const Preset& preset) {
    try {
        return action(preset);
    } catch (const Refusal&) {
        return {};
    }
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void anEntryTakesAllThatItDoesNotState() {
        const Preset preset = hits();
        QCOMPARE(preset.get<double>("bounces.b.duration"), 0.3);
        QVERIFY(preset.at("curves.two") == preset.at("curves.one"));
        QCOMPARE(preset.get<double>("cues.boss.steps.s.delay"), 0.1);
        QCOMPARE(preset.get<double>("cues.boss.steps.s.strength"), 2.0);
        QCOMPARE(preset.get<double>("cues.heavy.steps.t.strength"), 2.0); // Like the heavy cue's own step.
        QVERIFY(preset.find("cues.boss.steps.t") == nullptr && preset.find("cues.heavy.steps.u") == nullptr);
        QCOMPARE(originOf(preset, "cues.boss.steps.s.delay").path, "cues.light.steps.s.delay");
        QCOMPARE(originOf(preset, "cues.boss.steps.s.chance").path, "");
        QVERIFY(reread(preset).statesTheSame(preset));
    }

    void aStepAddedToOneReachesAll() {
        const Preset preset = withAssignments(hits(), {{R"(cues.light.steps.new={"effect": "bounces.b"})"}});
        QCOMPARE(preset.get<std::string>("cues.boss.steps.new.effect"), "bounces.b");
        QCOMPARE(says(preset).count("new"), 1);
    }

    void entriesFollowWhatAVariantChangesInTheirModel() {
        const Preset variant = read("'cues': {'light': {'steps': {'s': {'delay': 0.4}}}}", hits());
        QCOMPARE(variant.get<double>("cues.boss.steps.s.delay"), 0.4);
        const Origin origin = originOf(variant, "cues.boss.steps.s.strength");
        QCOMPARE(origin.file + ' ' + origin.path, "base cues.heavy.steps.s.strength");
    }

    void aVariantStatesOnlyWhatDiffers() {
        const Preset variant =
            variantOf(hits()).with("bounces.a.duration", 0.2).without("cues.light.steps.t");
        QCOMPARE(says(variant), "{cues:{light:{steps:{t:null}}},bounces:{a:{duration:0.2}}}");
        QVERIFY(variant.find("cues.heavy.steps.t") == nullptr);
        QVERIFY(reverted(reverted(variant, "bounces.a.duration"), "cues.light.steps.t").stated().isEmpty());
    }

    void aRenamedEntryStillInherits() {
        const Preset variant = variantOf(hits()).renamed("curves.one", "first");
        QCOMPARE(says(variant), "{curves:{first:{like:one},one:null}}");
        const Preset base = withAssignments(hits(), {{R"(curves.one={"ease": "linear"})"}});
        QVERIFY(overBase(variant, baseOf(base)).at("curves.first") == base.at("curves.one"));
        QVERIFY(variant.renamed("curves.first", "one").stated().isEmpty());
    }

    void renamingAndDeletingReachThoseThatAreAlike() {
        const Preset renamed = hits().renamed("cues.light.steps.s", "z").renamed("cues.heavy", "strong");
        QCOMPARE(renamed.get<double>("cues.boss.steps.z.strength"), 2.0);
        QVERIFY(says(renamed).contains("like:cues.strong") && says(renamed).contains("t:{like:z,"));
        QCOMPARE(says(renamed).count("delay"), 1);

        const Preset rest = hits().without("cues.heavy");
        QVERIFY(rest.at("cues.boss") == hits().at("cues.boss"));
        QCOMPARE(likeOf(rest, "cues.boss"), "light");
        QVERIFY(hits().without("cues.light.steps.s").find("cues.heavy.steps.s") == nullptr);
    }

    void aVariantFollowsItsBaseThroughRenamesAndDeletions() {
        const Preset variant = read(
            "'bounces': {'a': {'duration': 1}}, 'cues': {'own': {'steps': {'x': {'effect': 'bounces.a'}}}}",
            hits());
        const Preset renamed = withBaseRenames(variant, {{{"bounces.a", "bounces.c"}}});
        QCOMPARE(says(renamed), "{cues:{own:{steps:{x:{effect:bounces.c}}}},bounces:{c:{duration:1}}}");
        const Preset bereft = overBase(variant, baseOf(hits().without("bounces.a")));
        QCOMPARE(says(bereft), "{cues:{own:{steps:{x:{effect:}}}}}");
    }

    void badInheritanceIsNamed_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* members, const char* message) {
            QTest::newRow(message) << members << message;
        };
        row("'cues': {'light': {}, 'a': {'like': 'lihgt'}}",
            "cues.a.like: \"lihgt\" is not an entry of cues; did you mean \"light\"?");
        row("'cues': {'a': {'like': 'b'}, 'b': {'like': 'a'}}", "in a circle: a → b → a");
        row("'cues': {'a': {'like': 'a'}}", "in a circle: a → a");
        row("'cues': {'a': {'like': 'bounces.a'}}", "is of another collection");
        row("'cues': {'a': {'like': 3}}", "cues.a.like: 3 is of the wrong type");
        row("'cues': {'a': null}", "cues.a: null is of the wrong type");
        row("'world': {'like': 'hud'}", "world.like: unknown key");
        row("'scenes': {'range': {}, 'own': {'like': 'range'}}", "cannot be alike");
        row("'extends': ['a', 'b']", "the path of one preset");
    }

    void badInheritanceIsNamed() {
        QFETCH(QString, members);
        QFETCH(QString, message);
        const QString refusal = refusalFrom([&] { read(members.toStdString()); });
        QVERIFY2(refusal.contains(message), qPrintable(refusal));
    }

    void aSmallFileCannotAskForTheWorld() {
        std::string chain = "'bounces': {'n0': {}";
        std::string steps;
        std::string copies;
        for (int i = 1; i < 3000; ++i) {
            const std::string name = "'n" + std::to_string(i) + "'";
            chain += ", " + name + ": {'like': 'n" + std::to_string(i - 1) + "'}";
            steps += ", " + name + ": {}";
            copies += ", " + name + ": {'like': 'big'}";
        }
        QVERIFY(refusalFrom([&] { read(chain + '}'); }).contains("limit of 32"));
        QVERIFY(refusalFrom([&] {
                    read("'cues': {'big': {'steps': {'n0': {}" + steps + "}}" + copies + '}');
                }).contains("4,000,000 values"));
    }

    void aVariantEqualsItsBaseWithItsEditsApplied() {
        QVERIFY(holds([](unsigned seed) {
            std::mt19937 random(seed);
            Preset alone = seed % 4 == 0 ? Preset(shippedPreset("sword").root()) : Preset(hits().root());
            Preset variant = variantOf(alone);
            for (int i = 0; i < 8; ++i) {
                const Action action = randomAction(alone, random, false);
                const auto next = tried(action, alone);
                alone = next.value_or(alone);
                variant = next ? action(variant) : variant;
                RC_ASSERT(variant == alone);
            }
            RC_ASSERT(reread(variant) == alone);
        }));
    }

    void whateverIsEditedSavesAndFlattensWhole() {
        QVERIFY(holds([](unsigned seed) {
            std::mt19937 random(seed);
            Preset preset = hits();
            for (int i = 0; i < 24; ++i) {
                const Action action = randomAction(preset, random, true);
                preset = i % 10 == 5 ? variantOf(preset) : tried(action, preset).value_or(preset);
                const Preset again = reread(preset);
                RC_ASSERT(again == preset && again.statesTheSame(preset));
            }
            const Preset flat = reread(regrounded(preset, {}));
            RC_ASSERT(!flat.base().preset);
            RC_ASSERT(writeBaked(flat, {}) == writeBaked(preset, {}));
            RC_ASSERT(reread(regrounded(preset, baseOf(hits()))) == preset);
        }));
    }
};

QTEST_APPLESS_MAIN(VariantsTest)
#include "variants_test.moc"
