#include "support/project.h"

#include <QtTest>

using namespace feelsmith;

class VariantsTest : public QObject {
    Q_OBJECT

    QByteArray get(const QString& arguments) { return m_project->cli("get " + arguments).out.trimmed(); }
    QJsonValue json(const QString& command, const char* key) {
        return QJsonDocument::fromJson(m_project->cli(command + " --json").out)[key];
    }
    bool ran(const QString& command) {
        const Ran result = m_project->cli(command);
        return result.status == 0 || (qWarning("%s%s", result.out.data(), result.errors.data()), false);
    }
    /// Each change as `path stated` or `path inherited`.
    QStringList changes(const QString& presets) {
        QStringList found;
        for (const QJsonValue each : json("diff " + presets, "changes").toArray()) {
            found << each["path"].toString() + (each["inherited"].toBool() ? " inherited" : " stated");
        }
        found.sort();
        return found;
    }
    /// Commits the family, and then one edit on each of two branches; ours is checked out.
    void branch(const std::function<void()>& ours, const std::function<void()>& theirs) {
        QVERIFY(m_project->git("init -b ours").status == 0 && ran("git-setup") && m_project->commit());
        m_project->git("checkout -b theirs");
        theirs();
        QVERIFY(m_project->commit() && m_project->git("checkout ours").status == 0);
        ours();
        QVERIFY(m_project->commit());
    }

    std::unique_ptr<Project> m_project;

private slots:
    void init() {
        m_project = std::make_unique<Project>();
        m_project->preset("base.feel.json",
                          "'bounces': {'a': {'duration': 0.3, 'scale': [2, 2, 2]}}, 'cues': {'light': "
                          "{'steps': {'s': {'effect': 'bounces.a'}}}, 'heavy': {'like': 'light'}}");
        m_project->preset("sub/v.feel.json",
                          "'extends': '../base.feel.json', 'bounces': {'a': {'duration': 0.5}}");
        QVERIFY(ran("format base.feel.json sub/v.feel.json"));
    }

    void setWritesOnlyTheVariant() {
        const QByteArray base = m_project->read("base.feel.json");
        QVERIFY(ran("set sub/v.feel.json cues.light.steps.s.delay=0,25 cues.boss.like=heavy "
                    "cues.heavy.steps.s.strength=2"));
        QCOMPARE(get("sub/v.feel.json cues.boss.steps.s.delay"), "0.25");
        QCOMPARE(get("sub/v.feel.json cues.boss.like"), "\"heavy\"");
        QCOMPARE(get("sub/v.feel.json extends"), "\"../base.feel.json\"");
        QCOMPARE(m_project->read("base.feel.json"), base);
        QVERIFY(!m_project->read("sub/v.feel.json").contains("scale"));
        QVERIFY(ran("revert sub/v.feel.json bounces.a.duration") &&
                ran("set sub/v.feel.json cues.heavy=null"));
        QCOMPARE(get("sub/v.feel.json bounces.a.duration"), "0.3");
        QCOMPARE(get("sub/v.feel.json cues.boss.steps.s.strength"), "2");
        QCOMPARE(m_project->cli("get sub/v.feel.json cues.heavy").status, 2);
    }

    void aVariantMayBeTypedAsPeopleType() {
        m_project->write("sub/w.feel.json",
                         "\xEF\xBB\xBF{\r\n\"Extends\": \" ..\\\\base.feel.json\", \"format\": 1,\r\n"
                         "\"cues\": {\"x\": {\"LIKE\": \"Cues.heavy\"}}}");
        QCOMPARE(get("sub/w.feel.json cues.x.steps.s.effect"), "\"bounces.a\"");
    }

    void aMissingBaseOrACircleIsNamed() {
        QVERIFY(
            m_project->refuses("set base.feel.json extends=sub/v.feel.json", {"circle: base → v → base"}));
        QVERIFY(m_project->refuses("extend base.feel.json base.feel.json", {"circle"}));
        QVERIFY(m_project->refuses("flatten sub/v.feel.json -o base.feel.json", {"base.feel.json"}));
        m_project->preset("base.feel.json", "'bounces': {'a': {'duration': -1}}");
        QVERIFY(
            m_project->refuses("format sub/v.feel.json",
                               {"v.feel.json: extends: the base ../base.feel.json: bounces.a.duration: -1"}));
        QFile::remove(*m_project / "base.feel.json");
        for (const QString command : {"format", "bake", "check", "flatten", "sim --cue light"}) {
            QVERIFY(m_project->refuses(command + " sub/v.feel.json", {"extends", "../base.feel.json"}));
        }
    }

    void aMistypedRemovalIsFound() {
        m_project->preset("w.feel.json",
                          "'extends': 'base.feel.json', 'cues': {'heavy': null, 'lihgt': null}");
        QCOMPARE(m_project->findings("w.feel.json").filter("idle_removal"), {"idle_removal cues.lihgt"});
    }

    void assetsHoldAcrossFoldersAndTheBakedFileStandsAlone() {
        m_project->copy(PRESETS_DIR, "shared feel");
        m_project->preset("levels/one/v.feel.json", "'extends': '../../shared feel/heavy.feel.json'");
        const QJsonValue hash = json("sim \"shared feel/heavy.feel.json\" --scene range", "hash");
        QVERIFY(hash.isString() &&
                get("levels/one/v.feel.json sounds.shot.clip").contains("../../shared feel/sounds"));
        QCOMPARE(json("sim levels/one/v.feel.json --scene range", "hash"), hash);
        QVERIFY(ran("flatten levels/one/v.feel.json -o flat.feel.json") &&
                ran("diff levels/one/v.feel.json flat.feel.json"));
        QVERIFY(!m_project->read("flat.feel.json").contains("extends"));
        QCOMPARE(json("sim flat.feel.json --scene range", "hash"), hash);
        QVERIFY(ran("extend flat.feel.json \"shared feel/heavy.feel.json\""));
        QCOMPARE(m_project->read("flat.feel.json").count('\n'), 4);

        QVERIFY(ran("export levels/one/v.feel.json --to json -o game"));
        QVERIFY(ran("set \"shared feel/shooter.feel.json\" custom.new={}"));
        QCOMPARE(m_project->cli("export levels/one/v.feel.json --to json -o game --check").status, 1);
        QVERIFY(QDir(*m_project / "shared feel").removeRecursively());
        QCOMPARE(json("sim game/v.baked.json --scene range", "hash"), hash);
    }

    void aDiffTellsInheritedFromStated() {
        QVERIFY(m_project->git("init").status == 0 && m_project->commit());
        QVERIFY(ran("set base.feel.json bounces.a.scale=[3,3,3] bounces.a.duration=0.9"));
        QVERIFY(ran("set sub/v.feel.json cues.light.steps.s.delay=1"));
        QCOMPARE(changes("HEAD:sub/v.feel.json sub/v.feel.json"),
                 QStringList({"bounces.a.scale inherited", "cues.heavy.steps.s.delay inherited",
                              "cues.light.steps.s.delay stated"}));
        const QByteArray text = m_project->cli("diff HEAD:sub/v.feel.json sub/v.feel.json").out;
        QVERIFY2(text.contains("inherited from base") && text.contains("inherited from light"), text);
        QVERIFY(
            m_project->cli("diff base.feel.json sub/v.feel.json").out.contains("extends nothing → ../base"));
    }

    void anInheritedChangeClashesWithNothing() {
        branch([&] { QVERIFY(ran("set base.feel.json cues.heavy.steps.s.delay=2")); },
               [&] {
                   QVERIFY(
                       ran("set base.feel.json cues.light.steps.s.delay=1 cues.light.steps.s.chance=0.5"));
               });
        QCOMPARE(m_project->git("merge theirs").status, 0);
        QCOMPARE(get("base.feel.json cues.heavy.steps.s.delay"), "2");
        QCOMPARE(get("base.feel.json cues.heavy.steps.s.chance"), "0.5");
        QCOMPARE(m_project->read("base.feel.json").count("chance"), 1);
    }

    void gitMergesAVariantTogetherWithItsBase() {
        branch([&] { QVERIFY(ran("set sub/v.feel.json bounces.a.scale=[4,4,4]")); },
               [&] {
                   for (const QString file : {"base.feel.json", "sub/v.feel.json"}) {
                       m_project->write(file, m_project->read(file).replace("a\"", "soft\"").toStdString());
                   }
                   QVERIFY(ran("set base.feel.json flashes.new={}"));
                   QVERIFY(ran(
                       "set sub/v.feel.json cues.light.steps.f={} cues.light.steps.f.effect=flashes.new"));
               });
        const Ran merged = m_project->git("merge theirs");
        QVERIFY2(merged.status == 0, merged.out + merged.errors);
        QCOMPARE(get("sub/v.feel.json bounces.soft.scale"), "[4, 4, 4]");
        QCOMPARE(get("sub/v.feel.json bounces.soft.duration"), "0.5");
        QCOMPARE(get("sub/v.feel.json cues.heavy.steps.f.effect"), "\"flashes.new\"");
        QVERIFY(!m_project->read("sub/v.feel.json").contains("\"a\""));
    }

    void anEditToWhatTheyRemovedAtItsSourceIsAConflict() {
        branch([&] { QVERIFY(ran("set base.feel.json cues.heavy.steps.s.delay=2")); },
               [&] { QVERIFY(ran("set base.feel.json cues.light.steps.s=null")); });
        const Ran merged = m_project->git("merge theirs");
        QVERIFY2(merged.status == 1 && merged.out.contains("conflict at cues.heavy.steps.s"), merged.out);
        QCOMPARE(get("base.feel.json cues.heavy.steps.s.effect"), "\"bounces.a\"");
        QCOMPARE(get("base.feel.json cues.light.steps"), "{}");
    }

    void anEditJoinsWithAFlattening() {
        for (const QString name : {"sub/ours.feel.json", "sub/theirs.feel.json"}) {
            QFile::copy(*m_project / "sub/v.feel.json", *m_project / name);
        }
        QVERIFY(ran("set sub/ours.feel.json cues.light.steps.s.delay=1") &&
                ran("flatten sub/theirs.feel.json"));
        QVERIFY(ran("merge sub/v.feel.json sub/ours.feel.json sub/theirs.feel.json -o out.feel.json"));
        QCOMPARE(get("out.feel.json extends"), "\"\"");
        QVERIFY(ran("diff sub/ours.feel.json out.feel.json"));
    }
};

QTEST_GUILESS_MAIN(VariantsTest)
#include "variants_test.moc"
