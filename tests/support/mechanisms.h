#pragma once

#include "support/tunings.h"

/// A preset whose scene `all` plays every track channel, and whatever else the shipped presets leave out.
inline feelsmith::Preset mechanismsPreset() {
    using namespace feelsmith;
    Preset preset = readPreset(std::string_view(R"({
      "format": 1,
      "audio": {"voice_limit": 3},
      "hud": {"font": "hud.fnt"},
      "curves": {"rise": {"ease": "linear"}, "late": {"ease": "in_quad"}},
      "cues": {
        "all": {"steps": {
          "either": {"effect": "cues.either", "repeat": 4, "interval": 0.1},
          "row": {"effect": "tracks.turn", "on": "children", "stagger": 0.1, "hide_until_start": true},
          "push": {"effect": "tracks.push", "repeat": 2},
          "ring": {"effect": "tracks.ring"}, "streak": {"effect": "tracks.streak"}, "fade": {"effect": "tracks.fade"}, "quake": {"effect": "tracks.quake"},
          "stop": {"effect": "hit_stops.short", "delay": 0.3, "repeat": 6, "interval": 0.08},
          "shake": {"effect": "shakes.far"}, "signal": {"effect": "signals.done"},
          "rubble": {"effect": "emitters.rubble"}, "halo": {"effect": "emitters.halo"},
          "ribbon": {"effect": "ribbons.tail"}, "ghosts": {"effect": "afterimages.ghosts"},
          "number": {"effect": "texts.number"}, "loud": {"effect": "texts.loud", "delay": 0.05},
          "coins": {"effect": "pickups.coins"}, "hum": {"effect": "sounds.hum"},
          "knock": {"effect": "sounds.knock", "repeat": 5, "interval": 0.1}, "bell": {"effect": "sounds.bell", "delay": 0.35}}},
        "either": {"pick": "one", "steps": {"a": {"effect": "signals.done"}, "b": {"effect": "flashes.white"}}},
        "channels": {},
        "flash": {"steps": {"flash": {"effect": "flashes.white"}}},
        "pulse": {"loop": true, "period": 0.2, "follows": "danger", "calm_period": 0.4, "steps": {"turn": {"effect": "tracks.turn"}}}},
      "flashes": {"white": {}}, "hit_stops": {"short": {"duration": 0.06}}, "shakes": {"far": {"reach": 30}}, "signals": {"done": {}},
      "tracks": {
        "turn": {"channel": "rotation", "amount": 30, "along": "blow", "pivot": [1, 0, 0]},
        "push": {"channel": "position", "amount": 4, "duration": 0.6},
        "streak": {"channel": "stretch", "duration": 0.6},
        "ring": {"channel": "scale.y", "shape": "spring"}, "fade": {"channel": "opacity", "amount": -0.5, "shape": "decay"},
        "quake": {"channel": "camera.position", "shape": "noise", "loop": true, "fade_out": 0.2, "reach": 30}},
      "emitters": {
        "rubble": {"shape": "box", "lifetime": 1, "rate": 20, "duration": 0.3, "per_unit": 2, "gravity": 60, "floor": true, "stay": 0.2,
                   "noise": 0.3, "picture": "sheet.png", "columns": 2, "rows": 2, "turn": "velocity", "stretch": 0.05},
        "halo": {"shape": "circle", "spin": 90, "sprite": "star", "count": 3}},
      "ribbons": {"tail": {}}, "afterimages": {"ghosts": {}},
      "texts": {
        "number": {"font": "text.fnt", "number": "full", "big_amount": 5000, "wave": 0.2, "tremble": 0.05, "letter_delay": 0.03, "roll": 0.2,
                   "toss": 1, "fall": 1, "follow": true, "grouping": ",", "suffix": "!"},
        "loud": {"font": "text.fnt", "priority": 1}},
      "counters": {"total": {"style": "texts.number"}, "spare": {"style": "texts.loud"}}, "bars": {"health": {}},
      "pickups": {"coins": {"picture": "sheet.png", "columns": 2, "rows": 2, "arrival_cue": "cues.flash"}},
      "buses": {"ambience": {"ducked_by": "buses.effects"}, "effects": {}},
      "sounds": {
        "hum": {"clip": "hum.wav", "loop": true, "fade_in": 0.1, "bus": "buses.ambience", "priority": 9},
        "knock": {"clip": "a.wav", "variants": {"b": {"clip": "b.wav"}}, "min_interval": 0, "bus": "buses.effects", "pitch_step": 0.1, "pan": 1, "range": 40},
        "bell": {"clip": "bell.wav", "priority": 1}},
      "scenes": {"all": {"seconds": 2.5, "amount": 1234.567, "values": {"danger": {"curve": "curves.rise"}}, "stand_ins": {
        "a": {"position": [2, 0, 0], "shows": "bars.health", "look": {"file": "sheet.png", "cell": [32, 16], "rows": "idle, run"},
              "hover_cue": "cues.flash", "press_cue": "cues.pulse", "release_cue": "cues.flash",
              "schedule": {"all": {"cue": "cues.all", "at": 0.1, "every": 0, "source": "b", "stop_after": 1},
                           "channels": {"cue": "cues.channels", "at": 0.1, "every": 0, "stop_after": 1}}},
        "b": {"position": [-3, 0, 0], "look": {"file": "sheet.png"}, "schedule": {"pulse": {"cue": "cues.pulse", "at": 0, "every": 0, "stop_after": 1}}},
        "c": {"parent": "a", "position": [1, 2, 0]}, "d": {"parent": "a", "position": [-1, 2, 0]},
        "purse": {"hud": true, "shape": "panel", "position": [-12, 8, 0], "shows": "counters.total", "collects": true}}}}
    })"));
    std::vector<std::string> tracks;
    for (const auto& channel : fieldAt("tracks.NAME.channel").options) {
        const std::string name = "on_" + std::to_string(tracks.size() / 2);
        tracks.push_back("tracks." + name + R"(={"channel": ")" + std::string(channel) +
                         R"(", "amount": -0.3, "name": "run", "bus": "buses.effects"})");
        const std::string step = R"(={"effect": "tracks.)" + name + "\"}";
        tracks.push_back(std::string("cues.channels.steps.").append(name).append(step));
    }
    return withAssignments(preset, tracks);
}
