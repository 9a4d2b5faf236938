#include "feelsmith/document/editing/handing_down.h"
#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/recovery.h"
#include "feelsmith/document/workspace.h"
#include "support/project.h"
#include "support/waiting.h"

#include <QtTest>

using namespace feelsmith;

class VariantsTest : public QObject {
    Q_OBJECT

    Document& open(const QString& name) {
        m_workspace->open(*m_project / name);
        return m_workspace->document();
    }
    static double number(const Document& document, const char* path) {
        return document.preset().get<double>(path);
    }
    static void save(Document& document) { document.save(document.path()); }

    static constexpr const char* kBase = "base.feel.json";
    static constexpr const char* kVariant = "sub/v.feel.json";
    static constexpr const char* kDelay = "cues.light.steps.s.delay";
    std::unique_ptr<Project> m_project;
    std::unique_ptr<Workspace> m_workspace;
    QTemporaryDir m_home;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_home.path().toUtf8()); }

    void init() {
        m_project = std::make_unique<Project>();
        m_project->preset(kBase, "'bounces': {'a': {'duration': 0.3}}, 'sounds': {'x': {'clip': 'x.wav'}}, "
                                 "'cues': {'light': {'steps': {'s': {'effect': 'bounces.a'}}}}");
        m_project->preset(kVariant, "'extends': '../base.feel.json', 'bounces': {'a': {'duration': 0.5}}, "
                                    "'cues': {'light': {'steps': {'s': {'chance': 0.5}}}}");
        m_workspace = std::make_unique<Workspace>();
    }

    void cleanup() { m_workspace.reset(); }

    void aChangeToTheBaseShowsAtOnceAndGoesWithIt() {
        m_project->preset("middle.feel.json", "'extends': 'sub/v.feel.json'");
        m_project->preset("last.feel.json", "'extends': 'middle.feel.json'");
        const Document& last = open("last.feel.json");
        Document& base = open(kBase);
        QVERIFY(m_workspace->set(kDelay, 0.25));
        QCOMPARE(number(last, kDelay), 0.25);
        QVERIFY(!last.isModified());
        const Document& variant = open(kVariant);
        QCOMPARE(number(variant, kDelay), 0.25);
        m_workspace->close(base);
        QCOMPARE(number(variant, kDelay), 0.0);
        QCOMPARE(number(last, kDelay), 0.0);

        QCOMPARE(m_project->cli("set base.feel.json cues.light.steps.s.delay=2").status, 0);
        QTRY_COMPARE(number(last, kDelay), 2.0);
        QVERIFY(!last.isModified() && !variant.isModified());
    }

    void undoInAVariantLeavesTheBasesChangesAlone() {
        Document& variant = open(kVariant);
        QVERIFY(m_workspace->set("cues.light.steps.s.strength", 2.0));
        open(kBase);
        QVERIFY(m_workspace->rename("cues.light", "soft") &&
                m_workspace->set("cues.soft.steps.s.delay", 1.0));
        variant.history().undo();
        QCOMPARE(number(variant, "cues.soft.steps.s.strength"), 1.0);
        QCOMPARE(number(variant, "cues.soft.steps.s.chance"), 0.5);
        QCOMPARE(number(variant, "cues.soft.steps.s.delay"), 1.0);
        variant.history().redo();
        QCOMPARE(number(variant, "cues.soft.steps.s.strength"), 2.0);

        m_workspace->close(m_workspace->document());
        QCOMPARE(number(variant, "cues.light.steps.s.strength"), 2.0);
        QCOMPARE(number(variant, "cues.light.steps.s.chance"), 0.5);
    }

    void aRenameInTheBaseOpensTheVariantsThatMustFollow() {
        m_project->preset("untouched.feel.json", "'extends': 'base.feel.json'");
        Document& base = open(kBase);
        QVERIFY(m_workspace->rename("bounces.a", "soft"));
        QCOMPARE(m_workspace->documents().size(), 2U);
        Document& variant = *m_workspace->documentAt(*m_project / kVariant);
        QVERIFY(variant.isModified() && &m_workspace->document() == &base);
        save(base);
        save(variant);
        const Preset saved = loadPreset(variant.path());
        QCOMPARE(saved.get<double>("bounces.soft.duration"), 0.5);
        QVERIFY(saved.find("bounces.a") == nullptr);
    }

    void undoingADeletionInTheBaseBringsTheOverridesBack() {
        const Document& variant = open(kVariant);
        Document& base = open(kBase);
        QVERIFY(m_workspace->edit("Delete", [&] { return base.preset().without("bounces.a"); }));
        QVERIFY(variant.preset().find("bounces.a") == nullptr && variant.isModified());
        base.history().undo();
        QCOMPARE(number(variant, "bounces.a.duration"), 0.5);
        QVERIFY(!variant.isModified());
    }

    void aDragAwayAndBackStatesNothing() {
        const Document& variant = open(kVariant);
        QVERIFY(m_workspace->set(kDelay, 1.0) && m_workspace->set(kDelay, 0.0));
        QVERIFY(!variant.isModified());
    }

    void applyingToTheBaseBringsWhatTheValueNeeds() {
        Document& variant = open(kVariant);
        const std::vector<std::string> edits{R"(sounds.own={"clip": "own.wav"})",
                                             R"(cues.light.steps.t={"effect": "sounds.own"})"};
        QVERIFY(m_workspace->edit("Add", [&] { return withAssignments(variant.preset(), edits); }));
        const Preset before = variant.preset();
        QVERIFY(m_workspace->applyToBase("cues.light"));
        QVERIFY(variant.preset() == before && variant.preset().stated().find("cues") == nullptr);
        QVERIFY(variant.preset().stated().find("sounds") == nullptr);
        Document& base = *m_workspace->documentAt(*m_project / kBase);
        QCOMPARE(base.preset().get<std::string>("sounds.own.clip"), "sub/own.wav");
        QCOMPARE(base.preset().get<std::string>("sounds.x.clip"), "x.wav");
        QCOMPARE(number(base, "cues.light.steps.s.chance"), 0.5);
        QCOMPARE(number(base, "bounces.a.duration"), 0.3);

        QVERIFY(m_workspace->set("cues.light.steps.s.effect", std::string("sounds.own")));
        QVERIFY(refusalFrom([&] { save(variant); }).contains("save the base first"));
        save(base);
        save(variant);
        QVERIFY(loadPreset(variant.path()) == variant.preset());
    }

    void anOverrideMovesToTheEntryThatItIsLike() {
        const Added heavy = withVariantOf(loadPreset(*m_project / kBase), "cues.light");
        const Preset separate = withSeparateEffect(heavy.preset, heavy.path + ".steps.s");
        const std::string effect = effectOf(separate, heavy.path + ".steps.s");
        QCOMPARE(separate.with("bounces.a.duration", 2.0).get<double>(effect + ".duration"), 2.0);

        const Preset edited = heavy.preset.with(heavy.path + ".steps.s.delay", 1.0);
        const Preset applied = appliedToModel(edited, heavy.path, "cues.light");
        QCOMPARE(applied.get<double>(kDelay), 1.0);
        QVERIFY(overridesIn(applied, heavy.path).empty() && applied.at(heavy.path) == edited.at(heavy.path));
    }

    void aNewVariantSavesShortInAnyFolder() {
        open(kBase);
        m_workspace->startVariant();
        Document& variant = m_workspace->document();
        QVERIFY(m_workspace->set(kDelay, 1.0));
        QVERIFY(refusalFrom([&] { variant.save(*m_project / kBase); }).contains("extends that one"));
        variant.save(*m_project / "far/away/new.feel.json");
        QCOMPARE(
            m_project->read("far/away/new.feel.json").simplified(),
            "{ \"format\": 1, \"extends\": \"../../base.feel.json\", \"cues\": { \"light\": { \"steps\": { "
            "\"s\": { \"delay\": 1 } } } } }");
        variant.history().undo();
        QCOMPARE(variant.preset().get<std::string>("sounds.x.clip"), "../../x.wav");
    }

    void aShippedVariantIsSavedToStandAlone() {
        m_workspace->open(PRESETS_DIR "/heavy.feel.json");
        Document& heavy = m_workspace->document();
        QVERIFY(heavy.preset().base().preset && m_workspace->set("bounces.squash.duration", 0.77));
        heavy.save(*m_project / "mine/heavy.feel.json");
        heavy.history().undo();
        save(heavy);
        const QByteArray text = m_project->read("mine/heavy.feel.json");
        QVERIFY(!text.contains("extends") && !text.contains("../") && !text.contains(PRESETS_DIR));
        QCOMPARE(m_project->cli("diff mine/heavy.feel.json", {PRESETS_DIR "/heavy.feel.json"}).status, 0);
    }

    void aBaseThatGoesLosesNothing() {
        Document& variant = open(kVariant);
        QVERIFY(m_workspace->set(kDelay, 1.0));
        const Preset edited = variant.preset();
        QVERIFY(QFile::rename(*m_project / kBase, *m_project / "moved"));
        QTRY_VERIFY(variant.diskProblem().contains("../base.feel.json"));
        QVERIFY(variant.preset() == edited);

        QVERIFY(variant.findChild<RecoveryCopy*>()->writeNow());
        const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/recovery");
        QVERIFY(
            QFile::copy(copies.filePath(copies.entryList({"*.json"}).at(0)), copies.filePath("lost.json")));
        Workspace later;
        later.recover(findLostWork().at(0));
        QCOMPARE(number(later.document(), kDelay), 1.0);
        QCOMPARE(later.preset().get<std::string>("cues.light.steps.s.effect"), "bounces.a");

        save(variant);
        QVERIFY(QFile::rename(*m_project / "moved", *m_project / kBase));
        QTRY_VERIFY(variant.diskProblem().isEmpty());
        QVERIFY(loadPreset(variant.path()) == edited);
    }
};

QTEST_GUILESS_MAIN(VariantsTest)
#include "variants_test.moc"
