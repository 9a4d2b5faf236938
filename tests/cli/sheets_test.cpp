#include "feelsmith/effects/effects.h"
#include "feelsmith/effects/effects_tuning.h"
#include "feelsmith/preset/baked_file.h"
#include "support/project.h"
#include "support/sheets.h"

#include <QtTest>

using namespace feelsmith;

namespace {

QString withFlipbook(const QString& members) {
    return "'emitters': {'a': {'count': 1, 'speed': 0, 'size': 4, 'lifetime': 1, " + members +
           "}}, 'cues': {'a': {'steps': {'a': {'effect': 'emitters.a'}}}}";
}

QString withLook(const QString& members) {
    return "'scenes': {'mine': {'stand_ins': {'a': {'look': {" + members + "}}}}}";
}

/// What a game draws of the cue's one particle, from the baked file and the pictures that it names alone.
struct Game {
    explicit Game(const QString& baked)
        : folder(folderOf(baked)), effects(loadEffects(readFile(baked)), 1, 1) {
        effects.play("a", effects.create({}));
    }

    /// The quad's corners, and its pixels.
    std::pair<QRectF, QImage> after(int ticks) {
        for (; ticks > 0; --ticks) {
            effects.step();
        }
        Frame frame;
        effects.draw(frame, {});
        const QuadBatch& batch = frame.quads.batches().front();
        const QImage page =
            loadPicture(absoluteIn(folder, frame.tuning->directory.textures[batch.material.texture].file));
        const auto placeOf = [&](std::size_t corner) {
            const QuadVertex& vertex = batch.vertices[corner];
            return QPointF(vertex.position.x + vertex.offset.x, vertex.position.y + vertex.offset.y);
        };
        const auto pixelOf = [&](std::size_t corner) {
            return QPointF(1.0 * batch.vertices[corner].uv.x * page.width(),
                           1.0 * batch.vertices[corner].uv.y * page.height());
        };
        return {{placeOf(0), placeOf(2)}, page.copy(QRectF(pixelOf(3), pixelOf(1)).toRect())};
    }

    /// The first letter of its colour, at the end of each twentieth of a second but the last.
    QString colours() {
        QString letters;
        for (int sample = 0; sample < 19; ++sample) {
            letters += "?rgby"[kFrameColours.indexOf(after(sample == 0 ? 2 : 3).second.pixelColor(8, 8)) + 1];
        }
        return letters;
    }

    QString folder;
    Effects effects;
};

QString hashOf(const Project& project, const QString& file) {
    return QJsonDocument::fromJson(project.cli("sim --cue a --json " + file).out)["hash"].toString(file);
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void aGamePlaysEachKindOfSheetAsThePreviewDoes_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("colours");
        QTest::newRow("times") << "'picture': 'hero.json'" << "rrggggbbbbbbyyyyyyy";
        QTest::newRow("tag") << "'picture': 'hero.json', 'animation': 'run', 'frame_rate': 6.667"
                             << "ggbbbyyyybbbggbbbyy";
        QTest::newRow("run") << "'picture': 'puff #.png'" << "rrrrrgggggbbbbbyyyy";
        QTest::newRow("spaced") << "'picture': 'spaced.png', 'columns': 4" << "rrrrrgggggbbbbbyyyy";
        QTest::newRow("tight") << "'picture': 'hero.png', 'columns': 4" << "rrrrrgggggbbbbbyyyy";
        QTest::newRow("row") << "'picture': 'square.png', 'columns': 2, 'rows': 2, 'animation': 'row 2'"
                             << "bbbbbbbbbbyyyyyyyyy";
    }
    void aGamePlaysEachKindOfSheetAsThePreviewDoes() {
        QFETCH(const QString, members);
        QFETCH(const QString, colours);
        const Project project;
        writeHero(project.path());
        writePicture(project / "spaced.png", tiledSheet({16, 16}, {4, 1}, 0, 1));
        writePicture(project / "square.png", tiledSheet({16, 16}, {2, 2}));
        for (int index = 0; index < 4; ++index) {
            writePicture(project / QString("puff %1.png").arg(index), filled({16, 16}, kFrameColours[index]));
        }
        project.preset("p.feel.json", withFlipbook(members));
        QCOMPARE(project.findings("p.feel.json"), QStringList());
        QCOMPARE(project.cli("export p.feel.json --to json -o out").status, 0);
        QCOMPARE(project.cli("bake p.feel.json -o p.baked.json").status, 0);
        QCOMPARE(project.cli("bake p.feel.json -o p.baked.json --check").status, 0);
        for (const char* baked : {"out/p.baked.json", "p.baked.json"}) {
            QCOMPARE(Game(project / baked).colours(), colours);
            QCOMPARE(hashOf(project, baked), hashOf(project, "p.feel.json"));
        }
    }

    void aGameDrawsATrimmedFrameUprightAboutItsPivot() {
        const Project project;
        writeFlag(project.path(), ", 'pivot': {'x': 0, 'y': 1}");
        project.preset("p.feel.json", withFlipbook("'picture': 'flag.json'"));
        QCOMPARE(project.cli("export p.feel.json --to json -o out").status, 0);
        const auto [place, pixels] = Game(project / "out/p.baked.json").after(1);
        // A trimmed edge has one clear pixel, which is an eighth of a unit.
        QCOMPARE(place, QRectF(QPointF(1.875, 2.875), QPointF(4, 4)));
        QCOMPARE(pixels.size(), QSize(17, 9));
        QCOMPARE(pixels.pixelColor(1, 0), Qt::red);
        QCOMPARE(pixels.pixelColor(16, 7), Qt::blue);
        QVERIFY(project.read("out/p.baked.json").contains("\"runtime\": 5"));
    }

    void anExportedLookTakesItsPictureAlong() {
        const Project project;
        writeHero(project.path());
        project.preset("p.feel.json", withLook("'file': 'hero.json'"));
        QCOMPARE(project.cli("export p.feel.json --to json -o out").status, 0);
        project.preset("out/q.feel.json",
                       withLook("'file': 'p_assets/pictures/Hero.json', 'animation': 'Run'"));
        QVERIFY(QFile::remove(project / "hero.png"));
        QCOMPARE(project.findings("out/q.feel.json"), QStringList());
        QCOMPARE(project.findings("p.feel.json"),
                 QStringList("missing_asset scenes.mine.stand_ins.a.look.file"));
        QVERIFY(project.refuses("bake p.feel.json -o b.json", {"hero.png", "no such file"}));
    }

    void aMissingAnimationIsNamed() {
        const Project project;
        writeHero(project.path());
        project.preset("p.feel.json", withFlipbook("'picture': 'hero.json', 'animation': 'walk'") + ',' +
                                          withLook("'file': 'hero.json', 'animation': 'fly'"));
        QCOMPARE(project.findings("p.feel.json"),
                 (QStringList{"missing_animation emitters.a.animation",
                              "missing_animation scenes.mine.stand_ins.a.look.animation"}));
        QVERIFY(
            project.cli("check p.feel.json").out.contains(R"(no animation "walk"; it has "idle", "Run")"));

        project.preset("p.feel.json", withLook("'file': 'hero.json'") +
                                          ", 'tracks': {'a': {'channel': 'animation', 'name': 'hurt'}},"
                                          "'cues': {'a': {'steps': {'a': {'effect': 'tracks.a'}}}}");
        QCOMPARE(project.findings("p.feel.json"), QStringList("missing_animation tracks.a.name"));
        project.cli("set p.feel.json tracks.a.name=run");
        QCOMPARE(project.findings("p.feel.json"), QStringList());
    }

    void aDiffSeesTheFilesThatGoWithASheetInAnyRevision() {
        const Project project;
        writeHero(project / "art");
        writePicture(project / "art/puff1.png", filled({8, 8}, Qt::red));
        writePicture(project / "art/puff2.png", filled({8, 8}, Qt::blue));
        project.preset("p.feel.json", withFlipbook("'picture': 'art/puff#.png'") + ',' +
                                          withLook("'file': 'art/hero.json'"));
        QVERIFY(project.git("init").status == 0 && project.commit());
        QCOMPARE(project.cli("diff HEAD:p.feel.json p.feel.json").status, 0);
        writePicture(project / "art/hero.png", filled({64, 16}, Qt::red));
        QVERIFY(QFile::remove(project / "art/puff2.png"));
        const QByteArray changes = project.cli("diff HEAD:p.feel.json p.feel.json").out;
        QVERIFY2(changes.contains("art/hero.json differs") && changes.contains("art/puff#.png differs"),
                 changes);
    }
};

QTEST_GUILESS_MAIN(SheetsTest)
#include "sheets_test.moc"
