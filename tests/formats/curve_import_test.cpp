#include "feelsmith/curve/penner.h"
#include "feelsmith/formats/curves/fit.h"
#include "feelsmith/formats/curves/import.h"
#include "support/property.h"
#include "support/scratch.h"

using namespace feelsmith;

namespace {

const std::string kPrefab = R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!4 &7 stripped
Transform:
  m_PrefabInstance: {fileID: 0}
--- !u!114 &-6765863253257214307
MonoBehaviour:
  m_GameObject: {fileID: 12}
  jumpCurve:
    serializedVersion: 2
    m_Curve:
    - {time: 0, value: .15, inSlope: 0, outSlope: 2, weightedMode: 2, inWeight: 0.9, outWeight: 0.5}
    - {time: 1, value: 1, inSlope: 0, outSlope: -Infinity}
    - {time: 2, value: 0, inSlope: Infinity, outSlope: 0}
    m_PreInfinity: 0
    m_PostInfinity: 1
  empty:
    m_Curve: []
--- !u!1 &12
GameObject:
  m_Name: "Hero v1.2 \u8DF3"
)";

const std::string kClip = R"(%YAML 1.1
--- !u!74 &7400000
AnimationClip:
  m_Name: Hop
  m_ScaleCurves:
  - curve:
      m_Curve:
      - {time: 0, value: {x: 1, y: 2}, inSlope: {x: 0, y: 0}, outSlope: {x: 0, y: 0}}
    path: Root/Body
  m_EditorCurves:
  - curve:
      m_Curve:
      - {time: 0, value: 1, inSlope: 0, outSlope: 0}
    attribute: m_LocalScale.x
    path: Root/Body
  m_EulerEditorCurves:
  - curve:
      m_Curve:
      - {time: 0, value: 90, inSlope: 0, outSlope: 0}
    attribute: localEulerAnglesBaked.z
    path:
)";

const std::string kScene = R"([gd_scene load_steps=3 format=3]

[sub_resource type="Curve" id="Curve_a"]
_data = [Vector2(0, 0.25), 0.0, 3.5, 0, 0,
  Vector2(60, 1), -1e-05, 0.0, 0, 0]

[sub_resource type="Curve2D" id="Path"]
_data = {"points": PackedVector2Array(0, 0)}

[sub_resource type="CurveTexture" id=4]
curve = SubResource("Curve_a")

[node name="Sparks" type="GPUParticles2D"]
scale_curve = SubResource( 4 )
)";

std::vector<ImportedCurve> imported(const std::string& text) {
    const Scratch folder;
    return importCurves(folder.write("file.asset", text));
}

/// As a share of the curve's range.
double worstError(const Curve& curve) {
    const Shape shape(curve);
    const Fit fit = fitHermite(curve);
    double worst = 0;
    double least = shape.at(0);
    double most = least;
    for (int probe = 0; probe <= 5000; ++probe) {
        const double time = shape.start() + (shape.end() - shape.start()) * probe / 5000;
        worst = std::max(worst, std::abs(evaluate(fit.keys, time) - shape.at(time)));
        least = std::min(least, shape.at(time));
        most = std::max(most, shape.at(time));
    }
    return worst / std::max(most - least, 1e-5);
}

} // namespace

class CurveImportTest : public QObject {
    Q_OBJECT

private slots:
    void keepsWeightsStepsAndWraps() {
        for (const std::string& text :
             {kPrefab,
              "\xEF\xBB\xBF" + QByteArray::fromStdString(kPrefab).replace("\n", "\r\n").toStdString()}) {
            const auto curves = imported(text);
            QCOMPARE(curves.size(), 1U);
            QCOMPARE(curves[0].name, "Hero v1 2 跳 jump");
            const Curve expected{{{0, 0.15, 0, 2, {}, 0.5}, {1, 1, 0, -kStep}, {2, 0, kStep, 0}},
                                 "",
                                 Wrap::PingPong,
                                 Wrap::Loop};
            QVERIFY(curves[0].curve == expected);
        }
    }

    void aClipGivesEachComponentOnce() {
        QStringList names;
        for (const ImportedCurve& curve : imported(kClip)) {
            names << QString::fromStdString(curve.name) + " = " + QString::number(curve.curve.keys.front().v);
        }
        QCOMPARE(names, (QStringList{"Hop Body scale x = 1", "Hop Body scale y = 2", "Hop euler z = 90"}));
    }

    void godotCurvesAreNamedAfterTheirUser() {
        const auto curves = imported(kScene);
        QCOMPARE(curves.size(), 1U);
        QCOMPARE(curves[0].name, "Sparks scale");
        QVERIFY(curves[0].curve.keys == (std::vector<Key>{{0, 0.25, 0, 3.5}, {60, 1, -1e-5, 0}}));
    }

    void aTakenNameGetsASuffix() {
        const auto curves = imported(kScene);
        const Preset once = withCurves(Preset(), curves).preset;
        QCOMPARE(withCurves(once, curves).paths.front(), "curves.Sparks scale 2");
    }

    void badFilesSayWhereAndWhy() {
        const auto refusal = [](const std::string& text, const char* from, const char* to) {
            return refusalFrom(
                [&] { imported(QByteArray::fromStdString(text).replace(from, to).toStdString()); });
        };
        QVERIFY(refusal(kPrefab, "value: 1,", "value: NaN,")
                    .contains("file.asset: line 13: a key needs a number"));
        QVERIFY(refusal(kPrefab, "outSlope: 0}", "outSlope: [").contains("the YAML is broken"));
        QVERIFY(refusal(kScene, "0.0, 0, 0]", "0.0]").contains("line 3"));
        QVERIFY(refusal(kPrefab, "m_Curve", "m_Other").contains("no curve"));
        QVERIFY(refusal("hello", "", "").contains("neither"));
    }

    void everyEasingFitsWithinATenthOfAPercent() {
        for (const PennerEasing& easing : pennerEasings()) {
            const std::string name(easing.name);
            QVERIFY2(worstError({.ease = name}) < 0.001, name.c_str());
        }
        QVERIFY(worstError({.ease = "cubic-bezier(0, 1.4, 0.2, 1)"}) < 0.001);
        QCOMPARE(worstError({.ease = "steps(4)"}), 0.0);
    }

    void weightedKeysFitWithinATenthOfAPercent() {
        QVERIFY(holds([] {
            const auto between = [](int low, int high) {
                return *rc::gen::resize(100, rc::gen::inRange(low, high)) / 100.0;
            };
            Curve curve;
            for (int index = 0; index < 3; ++index) {
                curve.keys.push_back({index * 0.7, between(-100, 100), between(-500, 500), between(-500, 500),
                                      between(0, 95), between(0, 95)});
            }
            RC_ASSERT(worstError(curve) < 0.001);
        }));
    }
};

QTEST_GUILESS_MAIN(CurveImportTest)
#include "curve_import_test.moc"
