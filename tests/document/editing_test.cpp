#include "feelsmith/document/editing/arithmetic.h"
#include "feelsmith/document/editing/easings.h"
#include "feelsmith/document/editing/keys.h"
#include "feelsmith/schema/problem.h"
#include "support/property.h"

using namespace feelsmith;

namespace {

double tenths(int from, int to) {
    return *rc::gen::resize(100, rc::gen::inRange(from, to + 1)) / 10.0;
}

KeyList anyKeys() {
    KeyList list;
    double time = 0;
    while (time <= 1) {
        Key key{time, tenths(-10, 10), tenths(-30, 30), tenths(-30, 30)};
        time += tenths(1, 5);
        key.mode = static_cast<TangentMode>(*rc::gen::resize(100, rc::gen::inRange(0, 7)));
        if (*rc::gen::arbitrary<bool>()) {
            key.inWeight = tenths(1, 5);
            key.outWeight = tenths(1, 5);
        }
        list.keys.push_back(key);
    }
    list.settle();
    return list;
}

double largestGap(const Curve& first, const Curve& second) {
    const Shape a(first);
    const Shape b(second);
    double gap = 0;
    for (int i = 0; i < 997; ++i) {
        const double time = (i + 0.37) / 997;
        gap = std::max(gap, std::abs(a.at(time) - b.at(time)));
    }
    return gap;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void addingAKeyKeepsTheShape() {
        QVERIFY(holds([] {
            const KeyList before = anyKeys();
            KeyList after = before;
            after.insertAt(tenths(-2, 12) + 0.033);
            RC_ASSERT(after.keys.size() == before.keys.size() + 1);
            after.settle();
            RC_ASSERT(largestGap({before.keys}, {after.keys}) < 1e-8);
        }));
    }

    void flippingTwiceRestoresTheShape() {
        QVERIFY(holds([] {
            const KeyList before = anyKeys();
            KeyList after = before;
            after.selectAll();
            const CurvePoint factor = *rc::gen::arbitrary<bool>() ? CurvePoint{-1, 1} : CurvePoint{1, -1};
            after.scale({0.5, 0.5}, factor);
            after.scale({0.5, 0.5}, factor);
            RC_ASSERT(largestGap({before.keys}, {after.keys}) < 1e-8);
        }));
    }

    void everyEasingBecomesKeysOfTheSameShape() {
        for (const std::string& easing : easingLibrary()) {
            const std::vector<Key> keys = editableKeys({.ease = easing});
            QVERIFY2(largestGap({.ease = easing}, {keys}) < 0.003, easing.c_str());
            QVERIFY2(keys.size() <= 32, easing.c_str());
        }
        QCOMPARE(editableKeys({.ease = "linear"}), (std::vector<Key>{{0, 0, 1, 1}, {1, 1, 1, 1}}));
        QCOMPARE(editableKeys({.ease = "out_back"}).size(), 2U);
    }

    void tangentModesFollowTheirRules() {
        KeyList list{{{0, 0}, {0.5, 0.1}, {1, 1}}, {1}};
        const auto slopesFor = [&](TangentMode mode) {
            list.setMode(mode);
            return std::pair(list.keys[1].in, list.keys[1].out);
        };
        QCOMPARE(slopesFor(TangentMode::Linear), std::pair(0.2, 1.8));
        QCOMPARE(slopesFor(TangentMode::Smooth), std::pair(1.0, 1.0));
        QCOMPARE(slopesFor(TangentMode::Auto), std::pair(0.4, 0.4));
        QCOMPARE(slopesFor(TangentMode::Step), std::pair(0.4, kStep));
        QCOMPARE(slopesFor(TangentMode::Flat), std::pair(0.0, 0.0));
        list.setMode(TangentMode::Auto);
        list.move({0, 2}); // Now the highest key, so flat.
        QCOMPARE(list.keys[1].out, 0);
    }

    void theSelectionFollowsAKeyPastItsNeighbour() {
        KeyList list{{{0, 0}, {0.2, 5}, {0.4, 0}, {1, 1}}, {1}};
        list.move({0.4, 0});
        QCOMPARE(list.selectedKeys(), (std::vector<Key>{{0.6, 5}}));
    }

    void anEasingKeepsAFadeFalling() {
        const Shape fade(withEasing({{{0, 1}, {1, 0}}}, "in_quad"));
        QCOMPARE(fade.at(0), 1);
        QVERIFY(std::abs(fade.at(0.5) - 0.75) < 1e-3);
        QCOMPARE(withEasing({{{0, 0}, {1, 1}}}, "in_quad").ease, "in_quad");
    }

    void easingsAreFoundInPastedText() {
        QCOMPARE(easingIn("easeOutBack"), "out_back");
        QCOMPARE(easingIn(" EASE-IN-OUT;\r\n"), "ease-in-out");
        QCOMPARE(easingIn("transition: top 1s Cubic-Bezier(.3, 0, 0, 1);"), "cubic-bezier(.3, 0, 0, 1)");
        QCOMPARE(easingIn("cubic-bezier(3, 0, 0, 1)"), "");
        QCOMPARE(easingIn("please"), "");
    }

    void typedNumbers_data() {
        QTest::addColumn<QString>("unit");
        QTest::addColumn<double>("expected");
        const auto row = [](const char* typed, const char* unit, double value) {
            QTest::newRow(typed) << unit << value;
        };
        row("0,25", "", 0.25);
        row("0,125", "", 0.125);
        row("*=1.2", "", 0.24);
        row("+= 0.1", "", 0.3);
        row("/2", "", 0.1);
        row("-0.5", "", -0.5);
        row("−2", "", -2);
        row("1/4+1", "", 1.25);
        row("120ms", "s", 0.12);
        row(" 120 MS ", "s", 0.12);
        row("-=50ms", "s", 0.15);
        row("6 ticks", "s", 0.1);
        row("0.3 s", "s", 0.3);
        row("40°", "°", 40);
        row("1.5×", "×", 1.5);
        row("25%", "of 1", 0.25);
        row("-20 dB", "gain", 0.1);
        row("+=20dB", "gain", 2);
        row("1e-3", "s", 0.001);
    }
    void typedNumbers() {
        QFETCH(QString, unit);
        QFETCH(double, expected);
        QVERIFY(readTypedNumber(QTest::currentDataTag(), {0.2, unit}) == expected);
    }

    void unclearNumbersAreRefused() {
        for (const char* typed : {"", "soon", "1/0", "1,500", "1.2.3", "120ms", "1 000", "1,2,3"}) {
            QVERIFY_THROWS_EXCEPTION(Refusal, readTypedNumber(typed, {}));
        }
    }
};

QTEST_APPLESS_MAIN(EditingTest)
#include "editing_test.moc"
