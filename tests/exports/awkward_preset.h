#pragma once

#include "feelsmith/exports/export_plan.h"
#include "feelsmith/preset/preset_json.h"
#include "support/scratch.h"

/// The shooter, with the curves and names that are hardest on an export.
inline feelsmith::Preset awkwardPreset() {
    std::vector<std::string> additions{
        R"(curves.stairs={"keys": [{"t": -1, "v": 2, "out": "step"}, {"t": 0.51, "v": 5, "out": 3},
            {"t": 2, "v": 0}, {"t": 2, "v": 1, "out": "-step"}, {"t": 3, "v": 4}], "post": "ping_pong"})",
        R"(curves.weighted={"keys": [{"t": 0, "v": 0, "out": 6, "out_weight": 0.7}, {"t": 1, "v": 1, "in_weight": 0.05}]})",
        R"(curves.constant={"keys": [{"t": 0.5, "v": 3}]})",
        R"(curves.springy={"ease": "out_elastic"})",
        R"(custom.tint={"value": "#ff800033"})",
        R"(custom.on={"value": true})"};
    for (const char* name :
         {"class", "a b", "a_b", "A B", "ab", "1st", "跳躍 😀", "Read", "Table", "con", "*/ \"x\\ ?/", "…"}) {
        additions.push_back(std::string("curves.") + name + R"(={"ease": "in_quad"})");
        additions.push_back(std::string("bounces.") + name + "={}");
    }
    return withAssignments(feelsmith::loadPreset(PRESETS_DIR "/shooter.feel.json"), additions);
}

inline feelsmith::Export exportTo(const QString& folder, const feelsmith::Preset& preset,
                                  feelsmith::ExportTarget target) {
    feelsmith::AssetLibrary library(PRESETS_DIR);
    feelsmith::Export made = makeExport(preset, library, {"shooter", target, folder});
    planExport(made).writes.commit();
    return made;
}
