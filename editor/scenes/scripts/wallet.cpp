#include "feelsmith/scenes/scripts/wallet.h"

#include "feelsmith/scenes/picture/draw_world.h"

namespace feelsmith {

void Wallet::open(World& world) {
    m_object = world.create({-18.3F, 9.7F, 0}, true);
    world.effects.setPickupTarget(m_object, true);
}

void Wallet::collect(const Effects& effects) {
    for (const Event& event : effects.events()) {
        coins += event.kind == EventKind::Arrival ? event.amount : 0;
        used = used || effects.tuning().directory.path(event.entry).starts_with("pickups.");
    }
}

void Wallet::draw(const World& world, Painter& painter) const {
    const Canvas canvas = painter.on(world.positions[m_object.index], true);
    painter.box(Order::Hud, canvas, {{-0.9F, -0.8F}, {5, 0.8F}}, rgb(0x10131c, 0.75F), 0.8F);
    drawCoin(painter, Order::Hud, canvas.posed(painter.poseOf(m_object.index)), {}, 0.62F, rgb(0xffd24a));
    painter.text(Order::HudText, canvas, {1, 0}, formatNumber(coins, world.tuning().hud.numbers).view(), 1.3F,
                 {}, 0);
    painter.pickable(canvas, {{-0.9F, -0.8F}, {5, 0.8F}}, "hud");
}

} // namespace feelsmith
