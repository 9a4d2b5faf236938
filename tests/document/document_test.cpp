#include "feelsmith/document/workspace.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/preset_json.h"
#include "support/waiting.h"

#include <QtTest>

#include <random>

using namespace feelsmith;

namespace {

const QString kShooter = PRESETS_DIR "/shooter.feel.json";
const std::string kDuration = "bounces.squash.duration";

std::string presetWith(double duration) {
    return R"({"format": 1, "bounces": {"squash": {"duration": )" + std::to_string(duration) + "}}}";
}

double durationIn(const Document& document) {
    return document.preset().get<double>(kDuration);
}

/// An edit of a random kind to a random part of the preset. Some are refused, as a user's would be.
void editAtRandom(Workspace& workspace, std::mt19937& random) {
    std::vector<std::string> paths;
    forEachParameter(workspace.preset(), [&](const std::string& path, auto&&...) { paths.push_back(path); });
    const std::string path = paths[random() % paths.size()];
    const std::string entry = entryAround(path);
    const Field field = workspace.preset().field(path);
    const double share = static_cast<double>(random() % 1000) / 1000;
    const auto action = random() % 12;
    if (action == 0 && !entry.empty()) {
        workspace.editEntry("duplicate", [&] { return withDuplicate(workspace.preset(), entry); });
    } else if (action == 1 && !entry.empty()) {
        workspace.rename(entry, QString("name %1").arg(share * 1000));
    } else if (action == 2 && !entry.empty()) {
        workspace.edit("delete", [&] { return workspace.preset().without(entry); });
    } else if (field.kind == Kind::Number) {
        workspace.set(path, std::lerp(field.quantity.slider.min, field.quantity.slider.max, share));
    } else if (field.kind == Kind::Switch) {
        workspace.set(path, !workspace.preset().get<bool>(path));
    } else if (field.kind == Kind::Curve) {
        workspace.set(path, BakedCurve({{{0, 0}, {share, 2}, {1, 1}}}));
    } else {
        workspace.set(path, field.initial);
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_file;

private slots:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }
    void init() {
        m_file = m_folder.emplace().filePath("game.feel.json");
        writeFile(m_file, presetWith(0.1));
        waitForNextFileTime();
    }

    void aThousandEditsUndoToTheSameBytes() {
        Workspace workspace;
        workspace.open(kShooter);
        workspace.document().save(m_file);
        const std::string original = readFile(m_file);
        std::mt19937 random(7);
        QUndoStack& history = workspace.document().history();
        while (history.count() < 1000) {
            editAtRandom(workspace, random);
        }
        history.setIndex(0);
        workspace.document().save(m_file);
        QVERIFY(readFile(m_file) == original);

        // A line that a save has added stays, with its first value.
        history.setIndex(1000);
        workspace.document().save(m_file);
        QVERIFY(loadPreset(m_file) != readPreset(std::string_view(original)));
        history.setIndex(0);
        workspace.document().save(m_file);
        QVERIFY(loadPreset(m_file) == readPreset(std::string_view(original)));
    }

    void aGestureIsOneStepAndCanBeCancelled() {
        Document document(m_file);
        const auto drag = [&] {
            document.beginGesture();
            for (const double value : {0.2, 0.3, 0.4}) {
                document.edit("drag", document.preset().with(kDuration, value));
            }
        };
        drag();
        document.endGesture(false);
        QCOMPARE(document.history().count(), 0);
        QVERIFY(!document.isModified());
        drag();
        document.endGesture();
        QCOMPARE(document.history().count(), 1);
        document.history().undo();
        QCOMPARE(durationIn(document), 0.1);
    }

    void anUntouchedFileKeepsItsOwnLayout() {
        Document document(m_file);
        document.save(m_file);
        QCOMPARE(readFile(m_file), presetWith(0.1));
    }

    void aTemplateIsNeverOverwritten() {
        Document document(kShooter);
        document.edit("set", document.preset().with(kDuration, 0.5));
        QVERIFY(document.needsPath());
        QVERIFY_THROWS_EXCEPTION(Refusal, document.save(kShooter));
        QVERIFY(document.isModified());
        QCOMPARE(loadPreset(kShooter).get<double>(kDuration), 0.2);
    }

    void aSavedTemplateBringsItsAssetsAndReplacesNone() {
        writeFile(m_folder->filePath("sounds/shot.wav"), "the studio's own");
        Document document(kShooter);
        document.save(m_file);
        QCOMPARE(readFile(m_folder->filePath("sounds/shot.wav")), "the studio's own");
        AssetLibrary library(m_folder->path());
        QVERIFY(library.problems(loadPreset(m_file)).empty());
        for (const AssetUse& use : assetUses(document.preset())) {
            QVERIFY2(library.absolutePath(use.file).startsWith(m_folder->path()), use.file.c_str());
        }
    }

    void assetPathsHoldAfterSaveAsEvenThroughUndo() {
        Document document(kShooter);
        document.edit("set", document.preset().with(kDuration, 0.5));
        document.save(m_file);
        document.save(m_folder->filePath("deep/er/game.feel.json"));
        QCOMPARE(document.preset().get<std::string>("texts.damage.font"), "../../fonts/damage.fnt");
        document.history().undo();
        QCOMPARE(differences(document.saved(), document.preset()).size(), 1U);
        document.history().redo();
        QVERIFY(!document.isModified());
    }

    void aFailedSaveChangesNothing() {
        Document document(m_file);
        document.edit("set", document.preset().with(kDuration, 0.5));
        QVERIFY_THROWS_EXCEPTION(Refusal, document.save(m_file + "/inside a file.feel.json"));
        QCOMPARE(document.path(), m_file);
        QVERIFY(document.isModified());
    }

    void everyReplacedVersionLoadsAsAnUndoStep() {
        Document document(m_file);
        for (const double version : {1.0, 2.0, 3.0}) {
            if (version == 2) {
                QFile::remove(m_file);
                QTRY_VERIFY(document.isMissing());
                QCOMPARE(durationIn(document), 1);
            }
            writeFile(m_file, presetWith(version));
            QTRY_COMPARE(durationIn(document), version);
        }
        QVERIFY(!document.isModified());
        document.history().undo();
        QCOMPARE(durationIn(document), 2);
    }

    void aHalfWrittenFileIsNeverApplied() {
        Document document(m_file);
        QFile file(m_file);
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(presetWith(2).substr(0, 20).c_str());
        QTRY_VERIFY(!document.diskProblem().isEmpty());
        QCOMPARE(durationIn(document), 0.1);
        file.write(presetWith(2).substr(20).c_str());
        file.close();
        QTRY_COMPARE(durationIn(document), 2);
        QCOMPARE(document.history().count(), 1);
        QVERIFY(document.diskProblem().isEmpty());
    }

    void unsavedEditsAreNotReplacedUnasked() {
        Document document(m_file);
        document.edit("set", document.preset().with(kDuration, 0.5));
        writeFile(m_file, presetWith(2));
        QTRY_COMPARE(document.clashes(),
                     QStringList("bounces.squash.duration (yours 0.5 s, the file's 2 s)"));
        QCOMPARE(durationIn(document), 0.5);
        document.settleClashes(Document::Side::Disk);
        QCOMPARE(durationIn(document), 2);
        document.history().undo();
        QCOMPARE(durationIn(document), 0.5);
    }

    void aPastedCueBringsItsEffectsAndTheirFiles() {
        const Preset shooter = loadPreset(kShooter);
        const std::string cue = subjectOf(referencesTo(shooter, "sounds.shot").front());
        const Added added = withPasted({}, copyEntry(shooter, cue, PRESETS_DIR), "", m_folder->path());
        QVERIFY(added.preset.at(cue) == shooter.at(cue));
        QVERIFY(added.preset.find("sounds.shot") != nullptr);
        QVERIFY(AssetLibrary(m_folder->path()).problems(added.preset).empty());
        QCOMPARE(withPasted(shooter, copyEntry(shooter, cue, PRESETS_DIR), "", PRESETS_DIR).path, cue + " 2");
        QVERIFY_THROWS_EXCEPTION(Refusal, withPasted({}, "a shopping list", "", {}));
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
