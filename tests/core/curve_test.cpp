#include "feelsmith/curve/css_easing.h"
#include "feelsmith/curve/four_tables.h"
#include "feelsmith/curve/penner.h"
#include "feelsmith/curve/table.h"
#include "feelsmith/math/functions.h"
#include "support/near.h"
#include "support/property.h"

#include <QtTest>

using namespace feelsmith;

namespace {

double eased(const char* ease, double time) {
    return Shape({.ease = ease}).at(time);
}

Curve randomCurve() {
    Curve curve;
    const auto number = [](int reach) { return *rc::gen::inRange(-reach * 100, reach * 100) / 100.0; };
    for (int count = *rc::gen::inRange(1, 8); count > 0; --count) {
        const double time = (curve.keys.empty() ? number(3) : curve.keys.back().t) + std::abs(number(1));
        Key& key = curve.keys.emplace_back(
            Key{time, number(5), number(9), *rc::gen::inRange(0, 5) == 0 ? kStep : number(9)});
        key.outWeight = *rc::gen::arbitrary<bool>() ? std::optional(std::abs(number(1))) : std::nullopt;
    }
    return curve;
}

} // namespace

class CurveTest : public QObject {
    Q_OBJECT

private slots:
    void exactFunctionsAgreeWithTheLibrary() {
        for (int step = -2000; step <= 2000; ++step) {
            const double x = step * 0.0137;
            COMPARE_NEAR(exact::sin(x), std::sin(x), 1e-12);
            COMPARE_NEAR(exact::cos(x), std::cos(x), 1e-12);
            COMPARE_NEAR(exact::exp(x) / std::exp(x), 1, 1e-12);
        }
    }

    void hermiteKeysMakeAParabola() {
        const std::vector<Key> lob{{0, 0, 0, 4}, {1, 0, -4, 0}};
        COMPARE_NEAR(evaluate(lob, 0.5), 1, 1e-12);
        COMPARE_NEAR(evaluate(lob, 0.25), 0.75, 1e-12);
        QCOMPARE(evaluate(lob, -3), 0);
    }

    void weightsOfAThirdChangeNothing() {
        const std::vector<Key> plain{{0, 1, 0, 3}, {2, 4, -1, 0}};
        const std::vector<Key> weighted{{0, 1, 0, 3, {}, 1.0 / 3}, {2, 4, -1, 0, 1.0 / 3}};
        COMPARE_NEAR(evaluate(weighted, 0.7), evaluate(plain, 0.7), 1e-12);
    }

    void ofKeysThatShareATimeTheLastWins() {
        const Table table = bakeTable({{{0, 0}, {0.5, 1}, {0.5, 5}, {1, 5}}});
        QCOMPARE(table.at(0.5), 5.0F);
        COMPARE_NEAR(table.at(0.4999), 1, 1e-3);
    }

    void oneKeyIsAConstant() {
        const BakedCurve constant(Curve{{{2, 7}}});
        QCOMPARE(constant(0.3F), 7.0F);
        QCOMPARE(constant.table().start, 2);
        QCOMPARE(constant.maxError(), 0);
    }

    void entriesSpanBothEnds() {
        const BakedCurve square(Curve{.ease = "in_quad"});
        COMPARE_NEAR(square.table().samples[32], 0.257999, 1e-6);
        QCOMPARE(square.table().samples[63], 1.0F);
        COMPARE_NEAR(square.table().at(0.99), 0.980159, 1e-6);
        COMPARE_NEAR(square.maxError(), 0.000063, 1e-6);
    }

    void aStepSurvivesBaking() {
        for (const double step : {kStep, -kStep}) {
            const BakedCurve curve(Curve{{{0, 0, 0, step}, {0.5, 1}, {1, 1}}});
            for (int i = 0; i < kTableSize; ++i) {
                QCOMPARE(curve.table().samples[i], i < 32 ? 0.0F : 1.0F);
            }
            QCOMPARE(curve(0.499F), 0.0F);
            QCOMPARE(curve(0.5F), 1.0F);
            QCOMPARE(curve.maxError(), 0);
        }
    }

    void oneTableWouldMissABouncesPeak() {
        const Table whole = bakeTable({{{0, 0, 0, 2}, {0.5, 1, 2, -2}, {1, 0, -2, 0}}});
        COMPARE_NEAR(whole.at(0.5), 0.984, 0.001);
    }

    void pennerEasingsHaveTheirKnownValues() {
        QCOMPARE(pennerEasings().size(), 31);
        for (const PennerEasing& easing : pennerEasings()) {
            QCOMPARE(easing.at(0), 0);
            QCOMPARE(easing.at(1), 1);
        }
        COMPARE_NEAR(eased("out_back", 0.5), 1.0876975, 1e-7);
        COMPARE_NEAR(eased("in_out_back", 0.25), -0.09968184, 1e-7);
        COMPARE_NEAR(eased("out_bounce", 0.5), 0.765625, 1e-12);
        COMPARE_NEAR(eased("out_elastic", 0.1), 1.25, 1e-12);
        COMPARE_NEAR(eased("in_expo", 0.5), 0.03125, 1e-12);
        COMPARE_NEAR(eased("in_out_sine", 0.25), 0.14644661, 1e-8);
    }

    void cssEasingsFollowTheirRules() {
        COMPARE_NEAR(eased("ease", 0.5), 0.8024034, 1e-6);
        COMPARE_NEAR(eased(" Cubic-Bezier( .42,0 , .58,1 ) ", 0.5), 0.5, 1e-9);
        COMPARE_NEAR(eased("cubic-bezier(0, 1, 1, 0)", 0.5), 0.5, 1e-6);
        QCOMPARE(eased("steps(4)", 0.49), 0.25);
        QCOMPARE(eased("steps(4, jump-start)", 0), 0.25);
        QCOMPARE(eased("steps(3, jump-none)", 0.5), 0.5);
        QCOMPARE(eased("steps(3, jump-both)", 0.5), 0.5);
        COMPARE_NEAR(eased("linear(0, 0.25, 1)", 0.75), 0.625, 1e-12);
        COMPARE_NEAR(eased("linear(0, 0.5 25% 75%, 1)", 0.5), 0.5, 1e-12);
        COMPARE_NEAR(eased("linear(0 20%, 1 60%)", 1), 2, 1e-12);
        QCOMPARE(eased("linear(0, 0.2 50%, 0.9 30%, 1)", 0.5), 0.9);
        for (const char* wrong :
             {"cubic-bezier(2, 0, 1, 1)", "cubic-bezier(0, 0, 1)", "steps(0)", "steps(1, jump-none)",
              "steps(2.5)", "steps(99999)", "linear(1)", "linear(0, x)", "ease(", "()"}) {
            QVERIFY2(!cssEasingKeys(wrong), wrong);
        }
    }

    void interleavedTablesGiveTheSameBits() {
        QVERIFY(holds([] {
            const std::array curves{BakedCurve(randomCurve()), BakedCurve(Curve{.ease = "out_elastic"}),
                                    BakedCurve(Curve{.ease = "ease"}), BakedCurve(Curve{{{0, 3}}})};
            const float fraction = *rc::gen::resize(100, rc::gen::inRange(-100, 1100)) / 1000.0F;
            RC_ASSERT((FourTables(curves).at(fraction) ==
                       FourTables::Row{curves[0](fraction), curves[1](fraction), curves[2](fraction),
                                       curves[3](fraction)}));
        }));
    }

    void noLookupIsWorseThanTheStatedError() {
        QVERIFY(holds([] {
            const Curve curve = randomCurve();
            const BakedCurve baked(curve);
            const Table& table = baked.table();
            const double allowed = baked.maxError() * 1.02 + 1e-5;
            for (int probe = 0; probe <= 500; ++probe) {
                const double time = table.start + (table.end - table.start) * probe / 500;
                RC_ASSERT(std::abs(table.at(time) - evaluate(curve.keys, time)) <= allowed);
            }
        }));
    }
};

QTEST_APPLESS_MAIN(CurveTest)
#include "curve_test.moc"
