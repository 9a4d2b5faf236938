#include "driver.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preview/viewport.h"
#include "support/gltf.h"
#include "support/pixels.h"
#include "support/scratch.h"

#include <QQuick3DGeometry>
#include <QQuick3DInstancing>
#include <QQuickItem>
#include <QQuickWindow>

using namespace feelsmith;

namespace {

constexpr const char* kBlue = "0, 0, 1, 1";

/// Around the pixels that are plainly of one colour.
QRect boundsOf(const QImage& image, const QColor& colour) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        bounds |= pixelsOf(image.copy(0, y, image.width(), 1), colour) > 0 ? QRect(0, y, 1, 1) : QRect();
    }
    return bounds;
}

/// A blue cube whose `Rise` lifts it by its own height in a second, and whose other animation halves its
/// height.
GltfMaker animated(const QString& other = "Duck") {
    return GltfMaker()
        .painted(kBlue)
        .add("times", "SCALAR", {0, 1})
        .add("places", "VEC3", {0, 0, 0, 0, 1, 0})
        .add("scales", "VEC3", {1, 0.5, 1}, 2)
        .set("'animations': [" + GltfMaker::animation("Rise", 0, "translation", "@places") + ',' +
             GltfMaker::animation(other, 0, "scale", "@scales") + ']');
}

/// The cube with a texture whose upper half is `upper` and whose lower half is green.
GltfMaker textured(const QColor& upper, const QString& material) {
    QImage image(1, 2, QImage::Format_ARGB32);
    image.setPixelColor(0, 0, upper);
    image.setPixelColor(0, 1, Qt::green);
    return GltfMaker()
        .add("uv", "VEC2", {0, 1, 1, 1, 0, 0, 1, 0}, 2)
        .mesh(", 'TEXCOORD_0': @uv", ", 'material': 0")
        .set("'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}" + material +
             "}],"
             "'textures': [{'source': 0, 'sampler': 0}], 'samplers': [{'magFilter': 9728}],"
             "'images': [{'uri': '" +
             GltfMaker::uriOf(QByteArray::fromStdString(encodePng(image))) + "'}]");
}

} // namespace

class ModelTest : public Driver {
    Q_OBJECT

    /// A model 2 units wide, seen from the side in a view 10 high. `track` plays on it from 1 s on.
    void stage(const GltfMaker& model, const QString& track = "'channel': 'position.x', 'amount': 0") {
        load(QString("{'format': 1, 'tracks': {'a': {'duration': 3, %1}}, 'cues': {'a': {'steps': {'a': "
                     "{'effect': 'tracks.a'}}}},"
                     "'scenes': {'mine': {'view_height': 10, 'floor': false, 'stand_ins': {'a': {'look': "
                     "{'file': 'a.gltf', 'size': 2},"
                     "'schedule': {'a': {'cue': 'cues.a', 'at': 1, 'every': 0}}}}}}}")
                 .arg(track)
                 .replace('\'', '"')
                 .toStdString());
        writeFile(file("a.gltf"), model.text());
        player().setScene("mine");
        QTRY_VERIFY(!notesAt(0).contains("no such file"));
    }

    QImage pictureAt(double seconds) {
        player().settle();
        player().seekTime(seconds);
        return settledPreview();
    }

    /// The objects of the preview that are on show and have this property.
    static QList<QObject*> shownWith(const char* property) {
        QList<QObject*> found;
        for (QWindow* window : QGuiApplication::allWindows()) {
            if (const auto* quick = qobject_cast<QQuickWindow*>(window)) {
                for (QQuickItem* pane : quick->contentItem()->childItems()) {
                    found << pane;
                }
            }
        }
        found.removeIf([&](const QObject* each) {
            return !each->property("visible").toBool() || !each->property(property).isValid();
        });
        return found;
    }

    QString notesAt(double seconds) {
        pictureAt(seconds);
        return shownWith("caption").at(0)->property("caption").toString();
    }

    /// How far what is blue has risen, and its height, in tenths of a unit.
    QPoint shapeAt(double seconds, int restingBottom) {
        const QImage image = pictureAt(seconds);
        const QRect bounds = boundsOf(image, Qt::blue);
        const double tenth = image.height() / 100.0;
        return {qRound((restingBottom - bounds.bottom()) / tenth), qRound(bounds.height() / tenth)};
    }

    /// The colour a little off the middle of what is blue at the start.
    QColor colourAt(double seconds) {
        const QImage start = pictureAt(0);
        const int y = boundsOf(start, Qt::blue).center().y();
        int x = 0;
        while (x < start.width() && pixelsOf(start.copy(x, y, 1, 1), Qt::blue) == 0) {
            ++x;
        }
        return pictureAt(seconds).pixelColor(x + start.height() / 10, y);
    }

private slots:
    void initTestCase() {
        isolate();
        start();
    }
    void cleanupTestCase() { m_window.reset(); }

    void aCuePlaysAnAnimationThatWrapsAndScrubs() {
        stage(animated(), "'channel': 'animation', 'name': 'rise'");
        const int bottom = boundsOf(pictureAt(0.5), Qt::blue).bottom();
        QCOMPARE(shapeAt(0.5, bottom), QPoint(0, 20));
        QCOMPARE(shapeAt(1.75, bottom), QPoint(15, 20));
        const QImage before = pictureAt(1.75);
        QCOMPARE(shapeAt(2.5, bottom), QPoint(10, 20));
        QCOMPARE(shapeAt(1.25, bottom), QPoint(5, 20));
        QCOMPARE(pictureAt(1.75), before);
    }

    void theStateChoosesTheAnimationUntilACueDoes() {
        stage(animated("IDLE"), "'channel': 'animation', 'name': 'rise'");
        const int bottom = boundsOf(pictureAt(0.5), Qt::blue).bottom();
        QCOMPARE(shapeAt(0.5, bottom), QPoint(0, 10));
        QCOMPARE(shapeAt(1.5, bottom), QPoint(10, 20));
    }

    void aMissingAnimationIsNotedWithThoseThatThereAre() {
        stage(animated(), "'channel': 'animation', 'name': 'dance'");
        QVERIFY(!notesAt(0.5).contains("dance"));
        const QString notes = notesAt(1.5);
        QVERIFY2(notes.contains(QRegularExpression("a.gltf.*dance.*Rise.*Duck")), qPrintable(notes));
        QVERIFY(pixelsOf(settledPreview(), Qt::blue) > 500);
    }

    void aRedFlashMakesItRed() {
        stage(animated(), "'channel': 'flash', 'colour': '#ff0000', 'shape': 'decay', 'rate': 0.01");
        const int area = pixelsOf(pictureAt(0.5), Qt::blue);
        QVERIFY(area > 500);
        QCOMPARE(pixelsOf(pictureAt(1.1), Qt::blue), 0);
        QVERIFY(std::abs(pixelsOf(settledPreview(), Qt::red) - area) < area / 20);
    }

    void fadingShowsTheSceneBehindAndNotTheInside() {
        // A red cube inside the blue one, and drawn before it.
        stage(GltfMaker().set("'scenes': [{'nodes': [1, 0]}], 'nodes': [{'mesh': 0}, {'mesh': 1, 'scale': "
                              "[0.9, 0.9, 0.9]}],"
                              "'meshes': [{'primitives': [{'attributes': {'POSITION': @cube}, 'indices': "
                              "@faces, 'material': 0}]},"
                              "           {'primitives': [{'attributes': {'POSITION': @cube}, 'indices': "
                              "@faces, 'material': 1}]}],"
                              "'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [0, 0, 1, 1]}, "
                              "'doubleSided': true},"
                              "              {'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 0, 1]}}]"),
              "'channel': 'opacity', 'amount': -0.5, 'shape': 'decay', 'rate': 0.01");
        const QColor sky = pictureAt(0).pixelColor(5, 5);
        const QColor solid = colourAt(0.5);
        const QColor faded = colourAt(1.1);
        QVERIFY2(std::abs(faded.blue() - (solid.blue() + sky.blue()) / 2) < 4 &&
                     std::abs(faded.red() - sky.red() / 2) < 4,
                 qPrintable(faded.name()));
    }

    void metalAndVertexColoursAreLit() {
        stage(GltfMaker().painted(kBlue));
        QVERIFY(colourAt(0).blue() > 150);
        stage(GltfMaker().add("colours", "VEC3", {0, 0, 1}, 8).mesh(", 'COLOR_0': @colours"));
        QVERIFY(colourAt(0).blue() > 150);
    }

    void texturesShowUprightAndTheirAlphaCutsOrBlends() {
        stage(textured(QColor(255, 0, 0, 0), ""));
        const QImage opaque = pictureAt(0);
        QVERIFY(pixelsOf(opaque, Qt::red) > 500 && pixelsOf(opaque, Qt::green) > 500);
        QVERIFY(boundsOf(opaque, Qt::red).top() < boundsOf(opaque, Qt::green).top());
        const QPoint upper(opaque.width() / 2 + 9, boundsOf(opaque, Qt::red).center().y());
        const QColor sky = opaque.pixelColor(5, 5);

        stage(textured(QColor(255, 0, 0, 100), ", 'alphaMode': 'MASK'"));
        QCOMPARE(pictureAt(0).pixelColor(upper), sky);
        QCOMPARE(boundsOf(settledPreview(), Qt::green), boundsOf(opaque, Qt::green));
        stage(textured(QColor(255, 0, 0, 128), ", 'alphaMode': 'BLEND'"));
        QVERIFY(std::abs(pictureAt(0).pixelColor(upper).red() -
                         (opaque.pixelColor(upper).red() + sky.red()) / 2) < 4);
    }

    void onlyADoubleSidedFaceShowsFromBehind() {
        const auto area = [this](const char* material, const char* node) {
            stage(GltfMaker()
                      .painted(kBlue, material)
                      .changeAccessor("faces", "'count': 6")
                      .set(QString("'nodes': [{'mesh': 0%1}]").arg(node)));
            return pixelsOf(pictureAt(0), Qt::blue);
        };
        QVERIFY(area("", "") > 500);
        QVERIFY(area("", ", 'scale': [-1, 1, 1]") > 500);
        QCOMPARE(area("", ", 'rotation': [0, 1, 0, 0]"), 0);
        QVERIFY(area(", 'doubleSided': true", ", 'rotation': [0, 1, 0, 0]") > 500);
    }

    void aModelOnTheHudIsMeasuredInItsUnits() {
        stage(GltfMaker().painted(kBlue));
        workspace().document().edit(
            "Edit", withAssignments(preset(),
                                    std::vector<std::string>{"scenes.mine.stand_ins.a.hud=true",
                                                             "scenes.mine.stand_ins.a.position=[0, 5, 0]"}));
        const QRect bounds = boundsOf(pictureAt(0), Qt::blue);
        const Lens lens = m_window->preview().viewport().probe().lens;
        QVERIFY(std::abs(bounds.bottom() - lens.toPixels(lens.fromHud({0, 5})).y) < 3);
        QVERIFY(std::abs(bounds.top() - lens.toPixels(lens.fromHud({0, 7})).y) < 3);
    }

    void aCrowdSharesItsPosesAndGivesUpDetail() {
        constexpr int kSide = 60;
        std::vector<float> corners;
        std::vector<quint16> faces;
        for (int i = 0; i < kSide * kSide; ++i) {
            corners.insert(corners.end(), {static_cast<float>(i % kSide) / kSide,
                                           static_cast<float>(i - i % kSide) / (kSide * kSide), 0});
            for (const int step : {0, 1, kSide + 1, 0, kSide + 1, kSide}) {
                if (i % kSide < kSide - 1 && i < kSide * (kSide - 1)) {
                    faces.push_back(i + step);
                }
            }
        }
        loadShooter();
        writeFile(file("a.gltf"), animated("idle")
                                      .add("cube", "VEC3", corners)
                                      .add("faces", "SCALAR", faces)
                                      .painted(kBlue, ", 'doubleSided': true")
                                      .text());
        std::vector<std::string> edits{
            R"(tracks.rise={"channel": "animation", "name": "rise", "duration": 2})",
            R"(cues.hit.steps.rise={"effect": "tracks.rise"})"};
        for (const char* target : {"slime", "jelly"}) {
            edits.push_back("targets." + std::string(target) + ".look.file=a.gltf");
        }
        workspace().document().edit("Edit", withAssignments(preset(), edits));
        player().setScene("horde");
        QVERIFY(pixelsOf(pictureAt(4), Qt::blue) > 20'000);
        qsizetype draws = 0;
        qsizetype instances = 0;
        qsizetype triangles = 0;
        for (const QQuick3DObject* group :
             shownWith("stage").at(0)->property("stage").value<QQuick3DObject*>()->childItems()) {
            for (const QQuick3DObject* part : group->childItems()) {
                if (part->property("surface").isValid() && part->property("visible").toBool()) {
                    int count = 0;
                    part->property("instancing").value<QQuick3DInstancing*>()->instanceBuffer(&count);
                    ++draws;
                    instances += count;
                    triangles += count *
                                 part->property("geometry").value<QQuick3DGeometry*>()->indexData().size() /
                                 12;
                }
            }
        }
        QVERIFY2(
            instances > 1000 && draws > 2 && draws <= 32 && triangles <= 250'000,
            qPrintable(
                QString("%1 instances, %2 draws, %3 triangles").arg(instances).arg(draws).arg(triangles)));
    }

    void anotherPresetsModelOfTheSameNameIsItsOwn() {
        stage(GltfMaker().painted(kBlue));
        QVERIFY(pixelsOf(pictureAt(0), Qt::blue) > 500);
        const QTemporaryDir other;
        writeFile(other.filePath("a.gltf"), GltfMaker().painted("1, 0, 0, 1").text());
        savePreset(other.filePath("b.feel.json"), preset());
        show(other.filePath("b.feel.json"));
        QVERIFY(pixelsOf(pictureAt(0), Qt::red) > 500);
    }

    void anExtensionThatCannotBeReadIsNamedInTheWindow() {
        stage(GltfMaker().set("'extensionsRequired': ['KHR_draco_mesh_compression']"));
        QVERIFY(notesAt(0).contains("KHR_draco_mesh_compression"));
    }
};

QTEST_MAIN(ModelTest)
#include "model_test.moc"
