// Prints `PRESET SCENE HASH` for every scene that a preset casts: scene_hashes PRESET BAKED [PRESET BAKED…]
// The curves are baked here, from the preset; the baked file only lends the metrics of its fonts and clips.

#include "feelsmith/preset/baked_file.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/scenes/take.h"

#include <fstream>
#include <iostream>
#include <sstream>

using namespace feelsmith;

namespace {

Json jsonIn(const char* file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return parseJson(text.str());
}

} // namespace

int main(int argc, char** argv) {
    for (int argument = 1; argument + 1 < argc; argument += 2) {
        const auto tuning =
            bake(readPreset(jsonIn(argv[argument])), readBaked(jsonIn(argv[argument + 1])).assets);
        for (const SceneInfo& scene : scenesOf(*tuning)) {
            if (scene.missingRole.empty()) {
                std::cout << argv[argument] << ' ' << scene.name << ' '
                          << hashText(record({tuning, scene.name}).hash) << '\n';
            }
        }
    }
}
