#include "feelsmith/scenes/picture/draw_world.h"

namespace feelsmith {

void drawRumble(Vec2 motors, Painter& painter) {
    const float aspect = painter.picture.lens.aspect();
    for (int wave = 0; wave < 6; ++wave) {
        const int rank = wave / 2;
        const float x = (aspect - 0.12F + 0.04F * static_cast<float>(rank)) * (wave % 2 == 0 ? 1.0F : -1.0F);
        if (const float reach = (x < 0 ? motors.x : motors.y) * (0.15F + 0.12F * static_cast<float>(rank));
            reach > 0) {
            painter.line(Order::Cover, painter.screen(), {x, -reach}, {x, reach}, 0.016F,
                         rgb(0x7cd4ff, 0.9F));
        }
    }
}

void drawCoin(Painter& painter, Order order, const Canvas& canvas, Vec2 centre, float radius, Colour colour) {
    painter.disc(order, canvas, centre, radius, washed(colour, rgb(0x7a3c00, 0.45F)));
    painter.disc(order, canvas, centre + Vec2{0, radius * 0.06F}, radius * 0.8F, colour);
    painter.box(order, canvas, Rect::around(centre, Vec2{0.24F, 0.9F} * radius),
                washed(colour, rgb(0xffffff, 0.6F)), radius);
}

void drawFloor(Painter& painter, Rect ground) {
    painter.block(Mesh::Floor, {ground.min.x, -1.2F, ground.min.y}, {ground.max.x, 0, ground.max.y},
                  rgb(0x454e74));
}

} // namespace feelsmith
