#include "feelsmith/effects/baked.h"
#include "feelsmith/effects/effects.h"

int main() {
    using namespace feelsmith;
    const auto tuning =
        loadEffects(R"({"baked_format": 1, "tables": {}, "fonts": {}, "clip_seconds": {}, "values": {
        "bounces": {"squash": {"scale": [2, 1, 1]}},
        "cues": {"hit": {"steps": {"bounce": {"effect": "bounces.squash"}}}}}})");
    Effects effects(tuning, 1, 1);
    const Handle object = effects.create({});
    effects.play("hit", object);
    for (int tick = 0; tick <= 6; ++tick) {
        effects.step();
    }
    return effects.pose(object).scale.x == 2 ? 0 : 1;
}
