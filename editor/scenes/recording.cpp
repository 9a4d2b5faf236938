#include "feelsmith/scenes/recording.h"

#include "feelsmith/math/words.h"
#include "feelsmith/schema/field.h"
#include "feelsmith/schema/json.h"

#include <algorithm>
#include <array>

namespace feelsmith {
namespace {

// In the order of their enums.
const std::vector<std::string> kButtons{"pointer", "left", "right", "up", "down", "jump"};
const std::vector<std::string> kActions{"press", "release", "move"};

double numberAt(const Json& object, const char* key, const std::string& place, Range range) {
    const Json* json = object.find(key);
    const double* number = json != nullptr ? json->as<double>() : nullptr;
    if (number == nullptr || !range.contains(*number)) {
        throw Refusal(place, quote(key) + " must be a number from " + numberText(range.min) + " to " +
                                 numberText(range.max));
    }
    return *number;
}

template <class Enum>
Enum wordAt(const Json& object, const char* key, const std::string& place,
            const std::vector<std::string>& words) {
    const std::string word = lowercase(trim(object.textOf(key)));
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) {
        throw Refusal(place,
                      quote(word) + " is not a choice for " + quote(key) + "; " + suggestion(word, words));
    }
    return static_cast<Enum>(found - words.begin());
}

auto coordinatesOf(auto& input) {
    return std::array{std::pair("x", &input.point.x), std::pair("y", &input.point.y),
                      std::pair("z", &input.point.z), std::pair("hud_x", &input.hud.x),
                      std::pair("hud_y", &input.hud.y)};
}

} // namespace

std::string writeRecording(const Recording& recording) {
    Json::Array inputs;
    for (const Input& input : recording.inputs) {
        Json::Object object{{"time", input.time},
                            {"button", kButtons[static_cast<std::size_t>(input.button)]},
                            {"action", kActions[static_cast<std::size_t>(input.action)]}};
        if (input.button == Button::Pointer) {
            for (const auto& [key, coordinate] : coordinatesOf(input)) {
                object.emplace_back(key, widen(*coordinate));
            }
        }
        if (!input.standIn.empty()) {
            object.emplace_back("stand_in", input.standIn);
        }
        if (input.tilt != 1) {
            object.emplace_back("tilt", widen(input.tilt));
        }
        inputs.emplace_back(std::move(object));
    }
    return writeJson(Json::Object{{"recording_format", kRecordingFormat},
                                  {"scene", recording.scene},
                                  {"seconds", recording.seconds},
                                  {"inputs", std::move(inputs)}});
}

Recording readRecording(std::string_view text) {
    const Json json = parseJson(text);
    const Json* inputs = json.find("inputs");
    if (json.find("recording_format") == nullptr || inputs == nullptr ||
        inputs->as<Json::Array>() == nullptr) {
        throw Refusal("", "this is not a recording; play a scene by hand in the editor and save that");
    }
    if (numberAt(json, "recording_format", "", {1, 1e9}) > kRecordingFormat) {
        throw Refusal("recording_format", "this recording is from a newer Feelsmith; update to read it");
    }
    Recording recording{json.textOf("scene"), numberAt(json, "seconds", "", {0, kMaxSeconds})};
    for (const Json& item : *inputs->as<Json::Array>()) {
        const std::string place = "input " + std::to_string(recording.inputs.size() + 1);
        const double earliest = recording.inputs.empty() ? 0 : recording.inputs.back().time;
        Input input{.time = numberAt(item, "time", place, {earliest, kMaxSeconds}),
                    .button = wordAt<Button>(item, "button", place, kButtons),
                    .action = wordAt<Action>(item, "action", place, kActions),
                    .standIn = item.textOf("stand_in")};
        if (input.button == Button::Pointer) {
            for (const auto& [key, coordinate] : coordinatesOf(input)) {
                *coordinate = static_cast<float>(numberAt(item, key, place, {-1e6, 1e6}));
            }
        }
        if (item.find("tilt") != nullptr) {
            input.tilt = static_cast<float>(numberAt(item, "tilt", place, {0, 1}));
        }
        recording.inputs.push_back(std::move(input));
    }
    return recording;
}

} // namespace feelsmith
