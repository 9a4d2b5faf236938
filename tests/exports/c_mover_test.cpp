#include "feelsmith/preset/baked_file.h"
#include "support/near.h"
#include "support/tunings.h"

#include <QtTest>

#include <feelsmith.h>

using namespace feelsmith;

class CMoverTest : public QObject {
    Q_OBJECT

    static std::string bakedHero(const std::vector<std::string>& edits = {}) {
        const Preset preset = shippedPreset("platformer", edits);
        return writeBaked(preset, standInAssets(preset));
    }

    FsWorld m_world = 0;

private slots:
    void init() {
        const std::string baked = bakedHero();
        const FsSpace space{.right_handed = 1, .up = FS_UP_Z, .unit = 100};
        QCOMPARE(fs_create_in(&space, baked.data(), std::ssize(baked), 1, 8, &m_world), FS_OK);
    }
    void cleanup() { fs_destroy(m_world); }

    void aMoverJumpsInTheGamesSpaceAndFollowsAReload() {
        FsMover mover{.run = {0, 1, 0}, .jump_held = 1, .grounded = 1};
        std::array<FsFeat, FS_MAX_FEATS> feats{};
        QCOMPARE(fs_move(m_world, &mover, 1.0 / 60, feats.data(), FS_MAX_FEATS), 1);
        FsKey jump = 0;
        fs_key(m_world, "cues.jump", &jump);
        QVERIFY(feats[0].kind == FS_FEAT_JUMP && feats[0].cue == jump && feats[0].direction.z == 1);
        COMPARE_NEAR(mover.velocity.z, 1787.5, 0.01);
        COMPARE_NEAR(mover.velocity.y, 150, 0.01);

        const std::string edited = bakedHero({"hero.gravity=100"});
        fs_reload(m_world, edited.data(), std::ssize(edited));
        mover.grounded = 0;
        QCOMPARE(fs_move(m_world, &mover, 1.0 / 60, nullptr, 0), 0);
        COMPARE_NEAR(mover.velocity.z, 1787.5 - 120, 0.01);
    }

    void badInputChangesNothing() {
        FsMover mover{.jump_held = 1, .grounded = 1};
        QCOMPARE(fs_move(m_world, nullptr, 0.01, nullptr, 0), FS_BAD_INPUT);
        QCOMPARE(fs_move(m_world, &mover, NAN, nullptr, 0), FS_BAD_INPUT);
        QCOMPARE(fs_move(m_world, &mover, 0.01, nullptr, 1), FS_BAD_INPUT);
        QCOMPARE(fs_move(0, &mover, 0.01, nullptr, 0), FS_STALE_HANDLE);
        mover.run.x = INFINITY;
        QCOMPARE(fs_move(m_world, &mover, 0.01, nullptr, 0), FS_BAD_INPUT);
        mover.run.x = 0;
        QCOMPARE(mover.velocity.z, 0.0F);
        QCOMPARE(fs_move(m_world, &mover, 0.01, nullptr, 0), 1); // The press is still to come.
    }
};

QTEST_APPLESS_MAIN(CMoverTest)
#include "c_mover_test.moc"
