#include "support/oversized.h"

#include <QtTest>

using namespace feelsmith;

/// Whatever goes wrong, the user's file is whole: the old one or the new one.
class SafetyTest : public QObject {
    Q_OBJECT

    const std::string m_original = readFile(PRESETS_DIR "/shooter.feel.json");

    static QStringList edit(const QString& file) { return {"set", file, "bounces.squash.duration=0.5"}; }

private slots:
    void everyLimitIsRefusedByName() {
        const Scratch folder;
        for (const Oversized& input : oversizedInputs(folder)) {
            const Ran ran = runCli(input.arguments);
            QVERIFY2(ran.status == 2 && ran.errors.contains(input.limit),
                     input.name.toUtf8() + ": " + ran.errors.left(300));
        }
        QVERIFY(!QFile::exists(folder / "out.feel.json"));
    }

    void aKilledSaveLeavesOneVersionOrTheOther() {
        const Scratch folder;
        const QString file = folder.write("a.feel.json", m_original);
        QCOMPARE(runCli(edit(file)).status, 0);
        const std::string edited = readFile(file);
        // The delay homes in on the moment of the save: later after a kill before it, earlier after one past
        // it.
        double microseconds = 5000;
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 200; ++round) {
            writeFile(file, m_original);
            QProcess process;
            process.start(PROGRAMS_DIR "/feelsmith-cli", edit(file));
            if (!process.waitForStarted() ||
                !process.waitForFinished(static_cast<int>(microseconds / 1000))) {
                process.kill();
                process.waitForFinished();
            }
            const bool saved = fileHolds(file, edited);
            QVERIFY(saved || fileHolds(file, m_original));
            ++outcomes[saved ? 1 : 0];
            microseconds *= saved ? 0.95 : 1.1;
        }
        QVERIFY(outcomes[0] > 0 && outcomes[1] > 0);
    }

    void anyNameAndAnyLineEndingWork() {
        const Scratch folder;
        const QString name = "ゲーム ünï 😀/a&b %1 #x.feel.json";
        const QString file = folder.write(
            name,
            "\xEF\xBB\xBF{\r\n\"format\": 1,\r\n\"sounds\": {\"s\": {\"clip\": \"звук\\\\é.wav\"}}\r\n}\r\n");
        writeFile(folderOf(file) + "/звук/é.wav", readFile(PRESETS_DIR "/sounds/hit.wav"));
        QCOMPARE(runProgram("env", {"LC_ALL=C", PROGRAMS_DIR "/feelsmith-cli", "bake", name}, folder.path())
                     .status,
                 0);
        const QStringList command{"export", file, "--to", "cpp", "-o", folder / "вывод"};
        QCOMPARE(runCli(command).status, 0);
        QCOMPARE(runCli(command + QStringList{"--check"}).status, 0);
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldFile() {
        const Scratch folder;
        const QString file = folder.write("a.feel.json", m_original);
        // A limit on the size of files fails a write part-way, as a full disk does.
        const Ran ran = runProgram("sh", QStringList{"-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh",
                                                     PROGRAMS_DIR "/feelsmith-cli"} +
                                             edit(file));
        QVERIFY2(ran.status == 2 && ran.errors.contains("a.feel.json: cannot be written"), ran.errors);
        QVERIFY(fileHolds(file, m_original));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.feel.json"});
    }

    void whatIsReadOnlyIsLeftAlone() {
        const Scratch folder;
        const QString file = folder.write("a.feel.json", m_original);
        for (const QString& locked : {file, folder.path()}) {
            const QFile::Permissions before = QFile::permissions(locked);
            QFile::setPermissions(locked, QFile::ReadOwner | QFile::ExeOwner);
            const bool isLocked = !QFileInfo(locked).isWritable();
            const Ran ran = runCli(edit(file));
            QFile::setPermissions(locked, before);
            if (!isLocked) {
                QSKIP("Nothing is read-only for this user");
            }
            QVERIFY(ran.status == 2 && ran.errors.contains("cannot be written") &&
                    fileHolds(file, m_original));
        }
    }

    void aRewriteKeepsLinksAndPermissions() {
        const Scratch folder;
        const QString real = folder.write("real.json", m_original);
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner);
        const QFile::Permissions before = QFile::permissions(real);
        QVERIFY(QFile::link(real, folder / "link.json"));
        QCOMPARE(runCli(edit(folder / "link.json")).status, 0);
        QVERIFY(QFileInfo(folder / "link.json").isSymLink() && !fileHolds(real, m_original));
        QCOMPARE(QFile::permissions(real), before);
        QCOMPARE(runCli({"bake", real, "-o", folder / "link.json"}).status, 2);
    }
#endif
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "safety_test.moc"
