#include "feelsmith/effects/effects.h"
#include "feelsmith/preset/assets.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/tuning.h"

int main() {
    using namespace feelsmith;
    const Preset preset =
        readPreset(std::string_view(R"({"format": 1, "bounces": {"squash": {"scale": [2, 1, 1]}},
        "cues": {"hit": {"steps": {"bounce": {"effect": "bounces.squash"}}}}})"));
    Effects effects(bake(preset, {}), 1, 1);
    const Handle object = effects.create({});
    effects.play("hit", object);
    for (int tick = 0; tick <= 6; ++tick) {
        effects.step();
    }
    return effects.pose(object).scale.x == 2 ? 0 : 1;
}
