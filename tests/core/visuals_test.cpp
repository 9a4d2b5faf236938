#include "feelsmith/effects/frame/shapes.h"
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
    const auto [least, most] = std::ranges::minmax_element(rig.particles(), {}, of);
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
        QVERIFY(rig.effects.mechanisms().marks.size() <= 13);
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
            const auto leftAt = [&](double age) {
                return glyphQuads(style, {.age = age, .text = "3.12a"}, room)[glyph].place.min.x;
            };
            return (leftAt(fraction * style.lifetime) - leftAt(0)) / style.size * 1000;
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

    void objectsThatLieBehindEachOtherHaveCellsOfTheirOwn() {
        Rig rig;
        rig.play("texts.damage", {.point = Vec3{0, 0, 0}});
        rig.play("texts.damage", {.point = Vec3{0, 0, 40}});
        rig.step();
        QCOMPARE(rig.texts().size(), 2);
    }

    void aStyleIsThrottledOnlyByThoseOfAtLeastItsPriority() {
        Rig rig({"texts.crit.priority=1"});
        for (const char* style : {"texts.damage", "texts.crit", "texts.crit"}) {
            rig.play(style, {.amount = 1.0 + rig.ref(style).id});
        }
        rig.step(9);
        rig.play("texts.crit");
        rig.play("texts.damage");
        rig.step();
        QCOMPARE(rig.ticksOf(EventKind::Text), (QList{0, 0, 9}));
        QCOMPARE(rig.ticksOf(EventKind::Text, Reason::TooSoon), (QList{0, 9}));
    }

    void aNegativeAmountHasOneSign() {
        for (const auto& [prefix, shown] :
             {std::pair("", "-25"), {"-", "-25"}, {"+", "-25"}, {"hp ", "hp -25"}}) {
            Rig rig({std::string("texts.damage.prefix=\"") + prefix + '"'});
            rig.play("texts.damage", {.amount = -25});
            rig.step();
            QCOMPARE(rig.texts(), QStringList{shown});
        }
    }

    void wholePixelTextLiesOnTheScreensPixels() {
        Rig rig({"texts.damage.whole_pixels=true"});
        rig.position() = {0.37F, 0.11F, 0.2F};
        rig.play("texts.damage", {.amount = 123});
        rig.step(9);
        View view = rig.effects.view();
        view.pixels = {777, 501};
        Frame frame;
        rig.effects.draw(frame, view);
        QCOMPARE(frame.quads.quadCount(), 3);
        for (const QuadVertex& corner : frame.quads.batches()[0].vertices) {
            const Vec2 pixel = view.toPixels(
                view.project(corner.position + view.axes.outward({corner.offset.x, corner.offset.y, 0})));
            COMPARE_NEAR(pixel.x, std::round(pixel.x), 1e-2);
            COMPARE_NEAR(pixel.y, std::round(pixel.y), 1e-2);
        }
    }

    void barsKeepTheirBordersAtAnyFill() {
        Rig rig({R"(hud_bars.b={"size": [10, 2], "border": 0.5})"});
        const Handle bar = rig.world.create({}, true);
        const auto fillAt = [&](float ratio) {
            rig.effects.show(bar, keyOf("hud_bars.b"), {ratio});
            const auto quads = rig.quads("hud_bars.b");
            return std::vector(quads.begin() + 9, quads.end());
        };
        for (const float ratio : {0.2F, 0.6F, 1.0F}) {
            const auto slices = fillAt(ratio);
            COMPARE_NEAR(length(slices.at(0).place.size() - Vec2{0.5F, 0.5F}), 0, 1e-6);
            COMPARE_NEAR(length(slices.at(8).place.size() - Vec2{0.5F, 0.5F}), 0, 1e-6);
            COMPARE_NEAR(slices[8].place.max.x - slices[0].place.min.x, 10 * ratio, 1e-6);
        }
        const auto density = [](const Rig::Quad& slice) { return slice.uv.size().x / slice.place.size().x; };
        COMPARE_NEAR(density(fillAt(0.05F)[0]), density(fillAt(1)[0]), 1e-5);
    }

    void aWorldBarStandsOnItsObjectAndIsCutAtItsRatio() {
        Rig rig({R"(bars.b={"size": [4, 0.4], "lift": 0.5, "hide_when_full": true})"});
        rig.position() = {3, 0, 1};
        rig.effects.show(rig.object, keyOf("bars.b"), {.ratio = 1, .size = {1, 2}});
        rig.step();
        QVERIFY(rig.quads("bars.b").empty());
        rig.effects.show(rig.object, keyOf("bars.b"), {.ratio = 0.25F, .size = {1, 2}});
        const auto quads = rig.quads("bars.b");
        QVERIFY(quads.size() == 2 && quads[1].anchor == (Vec3{3, 2.5F, 1}));
        COMPARE_NEAR(quads[1].place.max.x, -1, 1e-5);
        rig.effects.destroy(rig.object);
        QVERIFY(rig.quads("bars.b").empty());
    }

    void patternsScrollAndKeepTheirDensity() {
        Rig rig(
            {R"(scrolls.s={"speed": [0.25, -0.5]})", R"(hatches.h={"cell": [2, 4], "scroll": "scrolls.s"})"});
        rig.effects.show(rig.object, keyOf("hatches.h"), {.size = {10, 10}});
        rig.step(301);
        const Rect uv = rig.quads("hatches.h").at(0).uv;
        COMPARE_NEAR(length(Vec2{uv.min.x, uv.max.y} - Vec2{0.25F, 0.5F}), 0, 1e-5);
        COMPARE_NEAR(length(uv.size() - Vec2{5, -2.5F}), 0, 1e-5);
    }

    void anImpactIsDroppedOnlyWhenTooSoonAndTooNear() {
        Rig rig({"world.impacts_per_tick=3"});
        const auto hit = [&](const char* gun, float x) {
            rig.play("impacts.hit", {.point = Vec3{x, 0, 0}, .weapon = keyOf(gun)});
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
        QVERIFY(spans(rangeOf(burst, [](const Particle& drop) { return drop.variety; }), 0.25F, 0.55F));
        const float width = shapes::withMargin(Vec2{0.75F, 0.75F} * 0.7F).x;
        COMPARE_NEAR(burst.quads("droplets.d").at(0).place.size().x, width, 1e-5);
        burst.step(34);
        QVERIFY(burst.quads("droplets.d").empty() && !burst.particles().empty());
        Rig drip({R"(droplets.d={"mode": "drip", "count": 2000, "range": [10, 10]})"});
        thrown(drip);
        QVERIFY(spans(rangeOf(drip, falling), 0.1F * 320 + 20, 320 + 20));
        QVERIFY(spans(rangeOf(drip, [](const Particle& each) { return static_cast<float>(each.age); }), -0.4F,
                      0));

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
        const Handle first = rig.world.create({}, true);
        const Handle last = rig.world.create({}, true);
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
        QVERIFY(rig.effects.mechanisms().pickups.items()[0].object == first);
    }

    void aTearCoversThePictureAndFollowsTheSeed() {
        const auto bandsWith = [](std::uint64_t seed) {
            Rig rig({}, "shooter", seed);
            rig.play("tears.rebirth");
            rig.step(3);
            QList<float> edgesAndShifts;
            const Screen& screen = rig.frame().channels.screen;
            for (const TearBand& band : std::span(screen.bands).first(screen.bandCount)) {
                edgesAndShifts << band.top << band.shift;
            }
            return edgesAndShifts;
        };
        QCOMPARE(bandsWith(7), bandsWith(7));
        QVERIFY(bandsWith(7) != bandsWith(8));
        QCOMPARE(bandsWith(7).first(), 0.0F);
        QCOMPARE(bandsWith(7).size(), 24);
    }

    void aFullPoolGivesUpItsOldestAndSaysSo() {
        Rig rig({"world.label_pool=2", "world.particle_pool=5",
                 "texts.gem.prefix=", "texts.gem.number=letters", "texts.gem.multiplier=1"});
        for (int each = 1; each <= 7; ++each) {
            rig.play("texts.gem", {.amount = static_cast<double>(each)});
        }
        rig.play("droplets.goo");
        rig.step();
        QCOMPARE(rig.texts(), (QStringList{"6", "7"}));
        QCOMPARE(rig.particles().size(), 5);
        QCOMPARE(rig.count(EventKind::Evicted, Reason::PoolFull), 5 + 1);
    }

    void aPickupThatIsGivenUpStillPays() {
        Rig rig({"world.particle_pool=2"});
        rig.effects.setPickupTarget(rig.world.create({}, true), true);
        rig.play("pickups.coins", {.amount = 30});
        rig.step(120);
        QCOMPARE(rig.count(EventKind::Arrival), 3);
    }

    void theDefaultPoolsHold300KillsInOneTick() {
        for (const char* preset : {"shooter", "heavy", "arcade"}) {
            QVERIFY(shippedPreset(preset).at("world.label_pool") == fieldAt("world.label_pool").initial);
            Effects effects(shippedTuning(preset), 1, 301);
            effects.setPickupTarget(effects.create({}, true), true);
            for (int enemy = 0; enemy < 300; ++enemy) {
                const Handle object = effects.create({3.0F * enemy, 0, 0});
                effects.play("hit", {.object = object, .amount = 5});
                effects.play("death", {.object = object, .amount = 9});
            }
            effects.advance(0.25); // Rewards come a little later.
            QCOMPARE(std::ranges::count(effects.events(), Reason::PoolFull, &Event::reason), 0);
            QCOMPARE(std::ranges::count(effects.labels().items(), effects.tuning().texts.find("money")->self,
                                        &Label::style),
                     300);
        }
    }
};

QTEST_APPLESS_MAIN(VisualsTest)
#include "visuals_test.moc"
