#include "rig.h"

#include <QtTest>

using namespace feelsmith;

namespace {

Trigger at(float x, double amount = 1) {
    return {.amount = amount, .point = Vec3{x, 0, 0}};
}

std::vector<GlyphQuad> quadsOf(const Rig& rig, const Label& label) {
    std::vector<GlyphQuad> room(kMaxLabelGlyphs);
    room.resize(glyphQuads(rig.world.tuning().texts[label.style], label, room).size());
    return room;
}

/// The least and the most of something over all particles.
Vec2 rangeOf(const Rig& rig, float (*of)(const Particle&)) {
    const auto [least, most] = std::ranges::minmax_element(rig.effects.particles(), {}, of);
    return {of(*least), of(*most)};
}

bool spans(Vec2 found, float low, float high) {
    const float slack = (high - low) * 0.02F;
    return found.x >= low - 1e-4F && found.x < low + slack && found.y <= high + 1e-4F &&
           found.y > high - slack;
}

} // namespace

class VisualsTest : public QObject {
    Q_OBJECT

private slots:
    void stylesAreThrottledByTheirOwnCooldown() {
        for (const auto& [style, gap] : {std::pair("texts.damage", 12),
                                         {"texts.crit", 12},
                                         {"texts.money", 20},
                                         {"texts.gem", 1},
                                         {"texts.heal", 1}}) {
            Rig rig({"world.tick_rate=100"});
            for (int tick = 0; tick <= 2 * gap; ++tick) {
                rig.play(style);
                rig.step();
            }
            QCOMPARE(rig.ticksOf(EventKind::Text), (QList{0, gap, 2 * gap}));
        }
    }

    void cellsRoundHalfToEven() {
        QCOMPARE(cellOf(0.75F, 1.5F), 0);
        QCOMPARE(cellOf(2.25F, 1.5F), 2);
        QCOMPARE(cellOf(3.75F, 1.5F), 2);
        Rig rig;
        for (const float x : {0.0F, 0.75F, 0.76F, 2.25F, 3.75F}) {
            rig.play("texts.damage", at(x));
        }
        rig.play("texts.crit", at(0));
        rig.step();
        QCOMPARE(rig.count(EventKind::Text), 3);
        QCOMPARE(rig.count(EventKind::Text, Reason::TooSoon), 3);
    }

    void staleCellsAreCleared() {
        Rig rig;
        for (int tick = 0; tick < 3000; ++tick) {
            rig.play("texts.damage", at(2.0F * tick));
            rig.step();
        }
        QCOMPARE(rig.count(EventKind::Text), 3000);
        QVERIFY(rig.effects.labels().cellCount() <= 13);
    }

    void withNoCameraNothingSpawns() {
        Rig rig;
        rig.effects.setCameraPresent(false);
        rig.play("texts.gem");
        rig.step();
        QCOMPARE(rig.count(EventKind::Text, Reason::NoCamera), 1);
        QVERIFY(rig.effects.labels().items().empty());
    }

    void theNumberBreaksApartAfterItCanBeRead() {
        const Rig rig({R"(texts.damage.scale={"keys": [{"t": 0, "v": 1}]})"});
        const TextStyle& style = *rig.world.tuning().texts.find("damage");
        QCOMPARE(style.textFor(3120).view(), "3.12a");
        const auto driftOf = [&](std::size_t glyph, double fraction) {
            std::array<GlyphQuad, 8> room;
            const float start = glyphQuads(style, "3.12a", 0, room)[glyph].place.min.x;
            return (glyphQuads(style, "3.12a", fraction * style.lifetime, room)[glyph].place.min.x - start) /
                   style.size * 1000;
        };
        COMPARE_NEAR(driftOf(0, 1), -400, 0.01);
        COMPARE_NEAR(driftOf(1, 1), -200, 0.01);
        COMPARE_NEAR(driftOf(4, 1), 400, 0.01);
        QVERIFY(driftOf(4, 0.4) < 30);
    }

    void simultaneousLabelsStack() {
        Rig rig({"texts.damage.cooldown=0", "texts.damage.stack=true"});
        for (int hit = 0; hit < 3; ++hit) {
            rig.play("texts.damage", {.amount = 20});
        }
        for (int tick = 0; tick < 30; ++tick) {
            rig.step();
            const auto labels = rig.effects.labels().items();
            QCOMPARE(labels.size(), 3);
            for (std::size_t upper = 0; upper < 2; ++upper) {
                QVERIFY(quadsOf(rig, labels[upper])[0].place.min.y >=
                        quadsOf(rig, labels[upper + 1])[0].place.max.y - 1e-5F);
            }
        }
    }

    void hitsWithinTheWindowAddUp() {
        Rig rig({"world.tick_rate=100", "texts.damage.cooldown=0", "texts.damage.merge_window=0.3"});
        QStringList shown;
        for (const auto& [amount, wait] : {std::pair(5, 10), {7, 10}, {9, 70}, {4, 1}}) {
            rig.play("texts.damage", {.amount = static_cast<double>(amount)});
            rig.step();
            QCOMPARE(rig.effects.labels().items().size(), 1);
            shown << QString::fromStdString(std::string(rig.effects.labels().items()[0].text.view()));
            rig.step(wait - 1);
        }
        QCOMPARE(shown, (QStringList{"5", "12", "21", "4"}));
    }

    void barsKeepTheirBordersAtAnyFill() {
        const HudBar bar{.size = {10, 2}, .border = 0.5F};
        for (const float ratio : {0.2F, 0.6F, 1.0F}) {
            const auto slices = nineSlice(bar, ratio);
            COMPARE_NEAR(length(slices[0].place.size() - Vec2{0.5F, 0.5F}), 0, 1e-6);
            COMPARE_NEAR(length(slices[8].place.size() - Vec2{0.5F, 0.5F}), 0, 1e-6);
            COMPARE_NEAR(slices[8].place.max.x - slices[0].place.min.x, 10 * ratio, 1e-6);
        }
        const Slice cropped = nineSlice(bar, 0.05F)[0];
        COMPARE_NEAR(cropped.uv.size().x / cropped.place.size().x, (1 / 3.0) / 0.5, 1e-5);
    }

    void patternsScrollAndKeepTheirDensity() {
        QVERIFY((Scroll{.speed = {0.25F, -0.5F}}.offsetAt(5) == Vec2{0.25F, 0.5F}));
        QVERIFY((Hatch{.cell = {2, 4}}.uvSize({10, 10}) == Vec2{5, 2.5F}));
    }

    void anImpactIsDroppedOnlyWhenTooSoonAndTooNear() {
        Rig rig({"world.impacts_per_tick=3"});
        const auto hit = [&](const char* gun, float x) {
            rig.play("impacts.hit", {.point = Vec3{x, 0, 0}, .source = rig.ref(gun)});
        };
        hit("guns.single", 0);
        hit("guns.single", 0.5F);
        hit("guns.laser", 0.5F);
        hit("guns.single", 5);
        hit("guns.single", 9);
        rig.step(10);
        hit("guns.single", 5);
        rig.step();
        QCOMPARE(rig.count(EventKind::Effect), 4);
        QCOMPARE(rig.count(EventKind::Effect, Reason::TooSoon), 1);
        QCOMPARE(rig.count(EventKind::Effect, Reason::TickLimit), 1);
    }

    void dropletsComeThreeWays() {
        const auto thrown = [](Rig& rig) {
            rig.play("droplets.d");
            rig.step();
        };
        const auto sideways = [](const Particle& drop) { return drop.velocity.x * kPixelsPerUnit; };
        const auto falling = [](const Particle& drop) { return -drop.velocity.y * kPixelsPerUnit; };
        Rig burst({R"(droplets.d={"count": 2000, "range": [10, 10]})"});
        thrown(burst);
        QVERIFY(spans(rangeOf(burst, sideways), -0.5F * 320 + 20, 0.5F * 320 + 20));
        QVERIFY(spans(rangeOf(burst, falling), -0.75F * 320 + 20, 0.25F * 320 + 20));
        QVERIFY(spans(rangeOf(burst, [](const Particle& drop) { return drop.resizeTime; }), 0.25F, 0.55F));
        Particle drop = burst.effects.particles()[0];
        COMPARE_NEAR(drop.size(), 0.75 * 0.7, 1e-6);
        drop.age = 0.56F;
        QCOMPARE(drop.size(), 0.0F);

        Rig drip({R"(droplets.d={"mode": "drip", "count": 2000, "range": [10, 10]})"});
        thrown(drip);
        QVERIFY(spans(rangeOf(drip, falling), 0.1F * 320 + 20, 320 + 20));
        QVERIFY(spans(rangeOf(drip, [](const Particle& each) { return each.age; }), -0.4F, 0));

        Rig squirt({R"(droplets.d={"mode": "squirt", "count": 2000})"});
        thrown(squirt);
        QVERIFY(spans(rangeOf(squirt, [](const Particle& each) { return each.start.x * kPixelsPerUnit; }),
                      -2.5F, 2.5F));
        COMPARE_NEAR(rangeOf(squirt, sideways).y - rangeOf(squirt, sideways).x, 20, 0.2);
    }

    void pickupsFlyToTheTargetEnabledLast() {
        Rig rig;
        rig.play("pickups.coins");
        rig.step();
        QCOMPARE(rig.count(EventKind::Effect, Reason::NoTarget), 1);
        const Handle first = rig.effects.create({}, true);
        const Handle last = rig.effects.create({}, true);
        rig.effects.setPickupTarget(first, true);
        rig.effects.setPickupTarget(last, true);
        rig.play("pickups.coins", {.amount = 30});
        rig.step(54);
        QCOMPARE(rig.count(EventKind::Arrival), 3);
        QVERIFY(rig.events(EventKind::Arrival)[0].object == last &&
                rig.events(EventKind::Arrival)[0].amount == 10);
        QCOMPARE(rig.count(EventKind::Sound), 3);
        QVERIFY(rig.effects.pose(last) != Pose() && rig.effects.pose(first) == Pose());
        rig.effects.setPickupTarget(last, false);
        rig.play("pickups.coins");
        rig.step();
        QVERIFY(rig.effects.flights()[0].target == first);
    }

    void aTearCoversThePictureAndFollowsTheSeed() {
        const auto bandsWith = [](std::uint64_t seed) {
            Rig rig({}, "shooter", seed);
            rig.play("tears.rebirth");
            rig.step(3);
            QList<float> edgesAndShifts;
            for (int band = 0; band < 12; ++band) {
                const TearBand found =
                    bandOf(*rig.world.tuning().tears.find("rebirth"), rig.effects.screenRuns()[0], band);
                edgesAndShifts << found.top << found.shift << found.bottom;
            }
            return edgesAndShifts;
        };
        QCOMPARE(bandsWith(7), bandsWith(7));
        QVERIFY(bandsWith(7) != bandsWith(8));
        QCOMPARE(bandsWith(7).first(), 0.0F);
        QCOMPARE(bandsWith(7)[2], bandsWith(7)[3]);
        QCOMPARE(bandsWith(7).last(), 1.0F);
    }

    void fullPoolsDropWithAnEvent() {
        Rig rig({"world.label_pool=2", "world.particle_pool=5"});
        for (int each = 0; each < 3; ++each) {
            rig.play("texts.gem");
        }
        rig.play("droplets.goo");
        rig.step();
        QCOMPARE(rig.count(EventKind::Text, Reason::PoolFull), 1);
        QCOMPARE(rig.count(EventKind::Effect, Reason::PoolFull), 1);
        QCOMPARE(rig.effects.particles().size(), 5);
    }
};

QTEST_APPLESS_MAIN(VisualsTest)
#include "visuals_test.moc"
