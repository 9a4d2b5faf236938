#include "feelsmith/widgets/inspector/sections.h"

#include "feelsmith/document/editing/steps.h"

#include <QObject>

namespace feelsmith {
namespace {

/// A section runs from each of its first keys, in the order of declaration, up to another's.
struct Heading {
    std::string_view collection; ///< Or a record at the top.
    const char* title;
    std::array<std::string_view, 2> firstKeys;
};

constexpr auto kHeadings = std::to_array<Heading>({
    {"emitters", "How many", {"count"}},
    {"emitters", "Look", {"sprite"}},
    {"emitters", "Where they start", {"shape"}},
    {"emitters", "Flight", {"speed"}},
    {"texts", "Words", {"font", "suffix"}},
    {"texts", "Motion", {"lifetime", "toss"}},
    {"texts", "Crowding", {"cooldown"}},
    {"texts", "Pixels", {"nearest"}},
    {"hero", "Jump", {"jump_speed", "coyote_time"}},
    {"hero", "In the air", {"fall_gravity", "air_acceleration"}},
    {"hero", "Run", {"run_speed"}},
    {"hero", "Camera", {"look_ahead"}},
    {"hero", "Cues", {"jump_cue"}},
    {"hero", "Body", {"size"}},
    {"stand_ins", "Place", {"position"}},
    {"stand_ins", "Built-in look", {"shape", "colour"}},
    {"stand_ins", "At the pointer", {"click_cue"}},
    {"stand_ins", "Bars and pickups", {"shows"}},
});

} // namespace

std::vector<Section> sectionsOf(std::string_view path) {
    std::vector<Heading> headings;
    std::ranges::copy_if(kHeadings, std::back_inserter(headings), [&](const Heading& each) {
        return each.collection == (isEntry(path) ? nameOf(parentOf(path)) : path);
    });
    std::vector<Section> sections(std::max<std::size_t>(headings.size(), 1));
    std::size_t current = 0;
    for (const Field& field : fieldAt(path).fields) {
        for (std::size_t index = 0; index < headings.size(); ++index) {
            sections[index].title = QObject::tr(headings[index].title);
            current = std::ranges::count(headings[index].firstKeys, field.key) > 0 ? index : current;
        }
        if (!field.isGroup()) {
            sections[current].fields.push_back(&field);
        }
    }
    return sections;
}

bool isRarelyWanted(const std::string& path, const Value& value) {
    const std::string_view key = nameOf(path);
    if (stepAround(path) != parentOf(path) || stepAround(path).empty() || key == "on" || key == "delay" ||
        key == "clock" || key == "stagger") {
        return false;
    }
    // The lanes show these.
    return key == "order" || key == "mute" || (key == "effect") != (value == fieldAt(path).initial);
}

} // namespace feelsmith
