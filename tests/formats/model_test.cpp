#include "feelsmith/assets/asset_library.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/models/posing.h"
#include "feelsmith/formats/models/read_model.h"
#include "support/gltf.h"
#include "support/refusal.h"

#include <QtTest>

#include <meshoptimizer.h>

#include <fstream>

using namespace feelsmith;

namespace {

/// The corner of the cube that is at (0.5, 1, 0.5) at rest, to three places.
QString cornerOf(const ModelData& model, const char* animation = "", float seconds = 0) {
    const QVector3D place = ModelPose(model, animationNamed(model, animation), seconds)
                                .verticesOf(model.parts.at(0))
                                .at(7)
                                .position;
    const auto text = [](float value) { return QString::number(qRound(value * 1000) / 1000.0); };
    return text(place.x()) + ' ' + text(place.y()) + ' ' + text(place.z());
}

/// The cube, bound evenly to a hip and a hand under a rig. `bind` is the matrix that undoes `rig`.
GltfMaker skinned(const QString& rig, const std::vector<float>& bind) {
    return GltfMaker()
        .add<quint16>("joints", "VEC4", {0, 1, 9, 9}, 8)
        .add("weights", "VEC4", {0.5, 0.5, 0, 0}, 8)
        .add("binds", "MAT4", bind, 2)
        .add("times", "SCALAR", {0, 1})
        .add("keys", "VEC3", {1, 1, 1, 3, 3, 3})
        .mesh(", 'JOINTS_0': @joints, 'WEIGHTS_0': @weights")
        .set(
            "'nodes': [{" + rig +
            ", 'children': [1, 3]}, {'children': [2]}, {}, {'mesh': 0, 'skin': 0, 'translation': [9, 9, 9]}],"
            "'skins': [{'joints': [1, 2], 'inverseBindMatrices': @binds}],"
            "'animations': [" +
            GltfMaker::animation("Armature|Grow", 2, "scale", "@keys") + "]");
}

GltfMaker skinnedAt(float scale) {
    const float undo = 1 / scale;
    return skinned(QString("'scale': [%1, %1, %1]").arg(scale),
                   {undo, 0, 0, 0, 0, undo, 0, 0, 0, 0, undo, 0, 0, 0, 0, 1});
}

/// The cube as gltfpack writes it: whole numbers, compressed, behind a buffer that has no bytes.
GltfMaker packed(int stride = 8) {
    std::vector<quint16> corners;
    for (const int corner : {0, 1, 2, 3, 4, 5, 6, 7}) {
        for (const int bit : {1, 2, 4, 8}) {
            corners.push_back((corner & bit) != 0 ? 1000 : 0);
        }
    }
    QByteArray bytes(static_cast<qsizetype>(meshopt_encodeVertexBufferBound(8, 8)), 0);
    meshopt_encodeVertexVersion(0);
    bytes.resize(static_cast<qsizetype>(meshopt_encodeVertexBuffer(
        reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), corners.data(), 8, 8)));
    return GltfMaker()
        .changeAccessor("cube", "'componentType': 5123")
        .changeView(
            "cube",
            QString(
                "'buffer': 2, 'byteLength': 64, 'byteStride': 8, 'extensions': {'EXT_meshopt_compression':"
                "{'buffer': 1, 'byteLength': %1, 'byteStride': %2, 'count': 8, 'mode': 'ATTRIBUTES'}}")
                .arg(bytes.size())
                .arg(stride))
        .set("'buffers': [{'byteLength': 1, 'uri': '" + GltfMaker::uriOf(bytes) +
             "'}, {'byteLength': 64}],"
             "'extensionsRequired': ['KHR_mesh_quantization', 'EXT_meshopt_compression'],"
             "'nodes': [{'mesh': 0, 'translation': [-0.5, 0, -0.5], 'scale': [0.001, 0.001, 0.001]}]");
}

/// One target, which is sparse and lifts the last corner by 2.
GltfMaker morphing() {
    return GltfMaker()
        .add<quint16>("place", "SCALAR", {7})
        .add("lift", "VEC3", {0, 2, 0})
        .add("times", "SCALAR", {0, 1})
        .changeAccessor(
            "lift", "'bufferView': null, 'count': 8, 'sparse': {'count': 1, 'values': {'bufferView': @lift},"
                    "'indices': {'bufferView': @place, 'componentType': 5123}}")
        .mesh("", ", 'targets': [{'POSITION': @lift}]")
        .set("'nodes': [{'mesh': 0, 'weights': [0.25]}], 'animations': [" +
             GltfMaker::animation("smile", 0, "weights", "@times") + "]");
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const std::string& text) {
        const QString path = m_folder.filePath("model.gltf");
        std::ofstream(path.toStdString(), std::ios::binary) << text; // writeFile would wait for the disk.
        return path;
    }
    ModelData load(const GltfMaker& maker) { return loadModel(saved(maker.text())); }

private slots:
    void keysAreSteppedBlendedAndSplined() {
        const ModelData model = load(
            GltfMaker()
                .add("times", "SCALAR", {1, 3})
                .add("places", "VEC3", {0, 0, 0, 8, 0, 0})
                .add("spline", "VEC3", {9, 9, 9, 0, 0, 0, 0, 4, 0, 0, 0, 4, 8, 0, 0, 9, 9, 9})
                .add("turns", "VEC4", {0, 0, 0, 1, 0, -0.8660254F, 0, -0.5F}) // 120°, written the long way.
                .set("'animations': [" + GltfMaker::animation("Step", 0, "translation", "@places", "STEP") +
                     ',' + GltfMaker::animation("Line", 0, "translation", "@places") + ',' +
                     GltfMaker::animation("Curve", 0, "translation", "@spline", "CUBICSPLINE") + ',' +
                     GltfMaker::animation("Turn", 0, "rotation", "@turns") + ']'));
        QCOMPARE(model.animations.at(0).seconds, 3);
        QCOMPARE(cornerOf(model, "step", 2.9F), "0.5 1 0.5");
        QCOMPARE(cornerOf(model, "step", 3), "8.5 1 0.5");
        QCOMPARE(cornerOf(model, "LINE", 0), "0.5 1 0.5");
        QCOMPARE(cornerOf(model, "LINE", 1.5), "2.5 1 0.5");
        QCOMPARE(cornerOf(model, "curve", 1.5), "1.75 2.125 0.125");
        QCOMPARE(cornerOf(model, "turn", 2.5), "0.5 1 -0.5");
    }

    void aRigIsTheSameAtAnyScaleOrTurn() {
        for (const GltfMaker& rig : {skinnedAt(1), skinnedAt(0.01F), skinnedAt(2),
                                     skinned("'rotation': [0.7071068, 0, 0, 0.7071068]",
                                             {1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1})}) {
            const ModelData model = load(rig);
            QVERIFY((model.high - model.low - QVector3D(1, 1, 1)).length() < 1e-4);
            QCOMPARE(cornerOf(model), "0.5 1 0.5");
            QCOMPARE(cornerOf(model, "grow", 1), "1 2 1");
        }
    }

    void morphTargetsHaveTheirWeightsAtRestAndAnimate() {
        const ModelData model = load(morphing());
        QCOMPARE(model.high.y(), 1.5);
        QCOMPARE(cornerOf(model, "smile", 0.75), "0.5 2.5 0.5");
    }

    void quantizedAndCompressedMeshesAreRead() {
        const ModelData model = load(packed());
        QCOMPARE(cornerOf(model), "0.5 1 0.5");
        QVERIFY(model.omissions.empty());
    }

    void aModelWithNoSceneShowsAllItsNodes() {
        QCOMPARE(cornerOf(load(GltfMaker().set("'scenes': []"))), "0.5 1 0.5");
    }

    void whatCannotBeShownIsNamed() {
        const auto omitted = [this](const GltfMaker& maker) {
            return QString::fromStdString(load(maker).omissions.at(0));
        };
        QVERIFY(omitted(GltfMaker()
                            .changeAccessor("faces", "'bufferView': null")
                            .set("'extensionsRequired': ['KHR_draco_mesh_compression']"))
                    .contains("KHR_draco_mesh_compression"));
        QVERIFY(omitted(GltfMaker()
                            .changeAccessor("cube", "'bufferView': null")
                            .mesh("", ", 'extensions': {'KHR_draco_mesh_compression': {'bufferView': 0}}"))
                    .contains("KHR_draco_mesh_compression"));
        QVERIFY(omitted(GltfMaker().mesh("", ", 'mode': 1")).contains("lines"));
        GltfMaker textured =
            GltfMaker()
                .mesh("", ", 'material': 0")
                .set("'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}],"
                     "'images': [{'name': 'skin', 'bufferView': 0}], 'textures': [{'source': 0}]");
        QVERIFY(omitted(textured).contains("skin"));
        textured.set("'textures': [{'extensions': {'KHR_texture_basisu': {'source': 0}}}], "
                     "'extensionsRequired': ['KHR_texture_basisu']");
        QVERIFY(omitted(textured).contains("KHR_texture_basisu"));
        QCOMPARE(cornerOf(load(textured)), "0.5 1 0.5");
    }

    void aBrokenModelIsRefusedWithItsFault() {
        const std::vector<std::pair<GltfMaker, const char*>> cases{
            {GltfMaker().set("'asset': {}"), "not a glTF 2"},
            {GltfMaker().set("'nodes': [{}]"), "no mesh"},
            {GltfMaker().set("'nodes': [{'mesh': 4}]"), "meshes"},
            {GltfMaker().set("'nodes': [{'mesh': 0, 'children': [1]}, {'children': [0]}]"), "inside itself"},
            {GltfMaker().set("'nodes': [{'mesh': 0, 'children': [1, 1]}, {}]"), "two parents"},
            {GltfMaker().set("'nodes': [{'mesh': 0, 'scale': [1e300, 1, 1]}]"), "not finite"},
            {GltfMaker().set("'buffers': [{'byteLength': 4, 'uri': 'gone.bin'}]"), "gone.bin"},
            {GltfMaker().changeView("cube", "'byteOffset': 4000000000"), "past its data"},
            {GltfMaker().changeView("cube", "'buffer': 3"), "buffers"},
            {GltfMaker().changeAccessor("cube", "'byteOffset': 4"), "past its data"},
            {GltfMaker().changeAccessor("cube", "'count': 4611686018427387904"), "past its data"},
            {GltfMaker().changeAccessor("cube", "'bufferView': null, 'count': 4000000000"), "too large"},
            {GltfMaker().changeAccessor("cube", "'count': 7"), "names a vertex"},
            {GltfMaker().changeAccessor("cube", "'type': 'VEC2'"), "wrong type"},
            {skinnedAt(1).set("'skins': [{'joints': [1]}]"), "names a joint"},
            {skinnedAt(1).changeAccessor("binds", "'count': 1"), "fewer matrices"},
            {skinnedAt(1).changeAccessor("weights", "'count': 3"), "differ in length"},
            {skinnedAt(1).changeAccessor("keys", "'count': 1"), "fewer values"},
            {morphing().changeView("place", "'byteOffset': 2"), "past its data"},
            {packed(7), "meshopt"},
            {packed(16), "meshopt"}};
        for (const auto& [maker, fault] : cases) {
            const QString path = saved(maker.text());
            const QString refusal = refusalFrom([&] { loadModel(path); });
            QVERIFY2(refusal.contains(fault) && refusal.contains("model.gltf"),
                     qPrintable(fault + (": " + refusal)));
            QVERIFY(!AssetLibrary().problem(AssetKind::PictureOrModel, path.toStdString()).empty());
        }
    }

    /// Each number of each file in turn becomes one that is out of place.
    void noNumberInAFileCanCrashTheReader() {
        static const QRegularExpression number(R"((?<=[:,\[])[-0-9.e]+)");
        int refused = 0;
        int shown = 0;
        for (const GltfMaker& maker : {skinnedAt(2), morphing(), packed()}) {
            const QString text = QString::fromStdString(maker.text());
            for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
                for (const char* other : {"-2", "0", "1", "3", "2147483647", "1e30", "{}"}) {
                    const QString path =
                        saved(QString(text)
                                  .replace(match.capturedStart(), match.capturedLength(), other)
                                  .toStdString());
                    const QString refusal = refusalFrom([&] {
                        const ModelData model = loadModel(path);
                        for (const ModelData::Part& part : coarseParts(model, 0.5)) {
                            const ModelPose pose(
                                model, model.animations.empty() ? nullptr : model.animations.data(), 0.5);
                            QCOMPARE(pose.verticesOf(part).size(), part.vertices.size());
                        }
                    });
                    ++(refusal.isEmpty() ? shown : refused);
                }
            }
        }
        QVERIFY(refused > 100 && shown > 100);
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "model_test.moc"
