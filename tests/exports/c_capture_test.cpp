#include "feelsmith/preset/baked_file.h"
#include "feelsmith/scenes/take.h"
#include "support/scratch.h"
#include "support/tunings.h"

#include <QtTest>

#include <feelsmith.h>

using namespace feelsmith;

class CCaptureTest : public QObject {
    Q_OBJECT

    const Preset m_preset = shippedPreset("shooter");
    const std::string m_baked = writeBaked(m_preset, standInAssets(m_preset));
    const FsVec3 m_corner{-1, 0, 0};
    const FsVec3 m_opposite{1, 2, 0};
    Scratch m_folder;
    FsWorld m_world = 0;

    /// Returns each tick's hash, a line each.
    QByteArray fight() const {
        FsObject slime = 0;
        FsVec3 place{4, 0, 0};
        fs_add_object(m_world, &place, &slime);
        fs_describe_object(m_world, slime, "Slime", &m_corner, &m_opposite);
        const FsTrigger blow{.object = slime, .amount = 120, .strength = 1, .share = 0.5F};
        QByteArray hashes;
        for (int tick = 0; tick < 60; ++tick) {
            place.x += 0.1F;
            fs_place_object(m_world, slime, &place, nullptr);
            if (tick % 15 == 0) {
                fs_play(m_world, tick == 30 ? "parry" : "hit", &blow);
            }
            fs_step(m_world);
            std::uint64_t hash = 0;
            fs_tick_hash(m_world, &hash);
            hashes += hashText(hash) + '\n';
        }
        return hashes;
    }

private slots:
    void init() { QCOMPARE(fs_create(m_baked.data(), std::ssize(m_baked), 7, 8, &m_world), FS_OK); }
    void cleanup() { fs_destroy(m_world); }

    void aSavedCaptureReplaysToTheSameHashes() {
        QCOMPARE(fs_keep_capture(m_world, 60, 1), FS_OK);
        const QByteArray hashes = fight();
        const QString file = m_folder / "бой.feelcap";
        QCOMPARE(fs_save_capture(m_world, qUtf8Printable(file), nullptr, 0), FS_OK);
        const Ran replay =
            runCli({"sim", m_folder.write("game.baked.json", m_baked), "--input", file, "--hashes"});
        QVERIFY2(replay.status == 0, replay.errors);
        QCOMPARE(replay.out, hashes);

        const char* bytes = nullptr;
        std::int32_t size = fs_capture(m_world, nullptr, 0, &bytes);
        QVERIFY(size > 0 && std::string(bytes, size) == readFile(file));
        size = fs_capture(m_world, "a picture", 9, &bytes);
        const QByteArray content(bytes, size);
        QVERIFY(content.contains("Slime") && content.contains("cues.parry") && content.contains("a picture"));
    }

    void nothingIsKeptUnlessAsked() {
        const char* bytes = nullptr;
        fight();
        QCOMPARE(fs_capture(m_world, nullptr, 0, &bytes), FS_BAD_INPUT);
        QVERIFY(QByteArray(fs_error()).contains("turn capturing on"));
        QCOMPARE(fs_keep_capture(m_world, 10, 0), FS_OK);
        QVERIFY(fs_capture(m_world, nullptr, 0, &bytes) > 0);
        QCOMPARE(fs_keep_capture(m_world, 0, 0), FS_OK);
        QCOMPARE(fs_save_capture(m_world, qUtf8Printable(m_folder / "off.feelcap"), nullptr, 0),
                 FS_BAD_INPUT);
        QVERIFY(!QFile::exists(m_folder / "off.feelcap"));
    }

    void badInputLeavesTheCaptureRunning() {
        QCOMPARE(fs_keep_capture(m_world, 10, 1), FS_OK);
        const char* bytes = nullptr;
        FsObject object = 0;
        fs_add_object(m_world, &m_corner, &object);
        const FsVec3 nowhere{NAN, 0, 0};
        for (const std::int32_t status :
             {fs_keep_capture(m_world, NAN, 1), fs_keep_capture(m_world, 3601, 1),
              fs_keep_capture(m_world, 10, 129),
              fs_describe_object(m_world, object, nullptr, &m_corner, &m_opposite),
              fs_describe_object(m_world, object, "Slime", &nowhere, &m_opposite),
              fs_capture(m_world, nullptr, 5, &bytes), fs_capture(m_world, "", -1, &bytes),
              fs_capture(m_world, nullptr, 0, nullptr), fs_save_capture(m_world, nullptr, nullptr, 0),
              fs_save_capture(m_world, qUtf8Printable(m_folder / "no/folder.feelcap"), nullptr, 0)}) {
            QCOMPARE(status, FS_BAD_INPUT);
        }
        QCOMPARE(fs_describe_object(m_world, 0, "Slime", &m_corner, &m_opposite), FS_STALE_HANDLE);
        QCOMPARE(fs_keep_capture(0, 10, 1), FS_STALE_HANDLE);
        QVERIFY(fs_capture(m_world, nullptr, 0, &bytes) > 0);
    }
};

QTEST_GUILESS_MAIN(CCaptureTest)
#include "c_capture_test.moc"
