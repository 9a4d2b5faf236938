#include "feelsmith/preset/cast.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {
namespace {

using Roles = Fields<Cast>;

Field& declareLength(Roles& roles, double initial) {
    return roles.number(&Cast::seconds, "seconds", initial, {"s", {0.1, 3600}, {1, 30}},
                        "Length of the scene.");
}

void declareStart(Roles& roles) {
    roles.reference(&Cast::startCue, "start_cue", {"cues"}, "Plays at the start, for music or an entrance.");
}

void declareGun(Roles& roles, std::size_t index, const char* key, const char* help) {
    roles.reference([index](Cast& cast) -> Ref& { return cast.guns[index]; }, key, {"guns"}, help);
}

void own(Roles& roles) {
    declareLength(roles, 4).unless("capture");
    roles.inherit<OwnScene>();
}

void range(Roles& roles) {
    roles.reference(&Cast::gun, "gun", {"guns"}, "The gun that fires.");
    roles.reference(&Cast::target, "target", {"targets"}, "The target, which never dies here.");
    roles.number(&Cast::distance, "distance", 10, {"u", {1, 200}, {5, 20}},
                 "From the shooter to the target.");
    declareLength(roles, 4);
}

void arsenal(Roles& roles) {
    for (std::size_t index = 0; index < kGunTypeNames.size(); ++index) {
        declareGun(roles, index, kGunTypeNames[index], "The gun in this lane.");
    }
    roles.reference(&Cast::target, "monster", {"targets"}, "What stands in every lane.");
    roles.reference(&Cast::secondTarget, "tree", {"targets"}, "What stands behind them in every other lane.");
    roles.reference(&Cast::thirdTarget, "ore", {"targets"}, "What stands behind them in the rest.");
    declareLength(roles, 8);
}

void horde(Roles& roles) {
    declareGun(roles, 0, "first_gun", "The first shooter's gun.");
    declareGun(roles, 1, "second_gun", "The second shooter's gun.");
    declareGun(roles, 2, "third_gun", "The third shooter's gun.");
    roles.reference(&Cast::target, "squasher", {"targets"}, "1,000 of every 1,931 targets.");
    roles.reference(&Cast::secondTarget, "stretcher", {"targets"}, "The other 931.");
    declareLength(roles, 12);
}

void boss(Roles& roles) {
    roles.reference(&Cast::gun, "gun", {"guns"}, "The first shooter's gun.");
    declareGun(roles, 0, "second_gun", "The second shooter's gun.");
    roles.reference(&Cast::target, "boss", {"targets"}, "The boss.");
    roles.reference(&Cast::healthBar, "health_bar", {"hud_bars"}, "Shows the boss's health.");
    roles.reference(&Cast::timerBar, "timer_bar", {"hud_bars"}, "Shows the time that is left.");
    declareStart(roles);
    declareLength(roles, 12);
}

void hud(Roles& roles) {
    roles.reference(&Cast::press, "press", {"presses"}, "How buttons go down.");
    roles.reference(&Cast::background, "background", {"hatches"}, "The pattern behind the menu.");
    roles.reference(&Cast::healthBar, "stage_bar", {"hud_bars"}, "Shows the progress through a stage.");
    declareStart(roles);
    roles.reference(&Cast::focusCue, "focus_cue", {"cues"},
                    "Plays on a button when the player moves the focus to it.");
    roles.reference(&Cast::clickCue, "click_cue", {"cues"}, "Plays on a button when it is activated.");
    roles.reference(&Cast::collectCue, "collect_cue", {"cues"},
                    "Plays on the chest when money is collected.");
    roles.reference(&Cast::mergeCue, "merge_cue", {"cues"}, "Plays on the item that two were merged into.");
    roles.reference(&Cast::openCue, "open_cue", {"cues"}, "Plays on the rebirth panel when it opens.");
    roles.reference(&Cast::rebirthCue, "rebirth_cue", {"cues"}, "The transition.");
    roles.reference(&Cast::refusedCue, "refused_cue", {"cues"},
                    "Plays on the panel when the transition is refused.");
    declareLength(roles, 12);
}

void declareLevel(Roles& roles) {
    roles.reference(&Cast::level, "level", {"levels"}, "The level, with its enemies.");
}

template <int kSeconds>
void timedLevel(Roles& roles) {
    declareLevel(roles);
    declareLength(roles, kSeconds);
}

Field builtIn(const char* name, Roles::Declare declareRoles, const char* help) {
    Field field = Roles::record(declareRoles);
    field.key = name;
    field.help = help;
    return field;
}

} // namespace

std::vector<Field> castFields() {
    return {Roles::record(own),
            builtIn("range", range, "One gun fires at one target that never dies."),
            builtIn("arsenal", arsenal, "All seven guns, side by side."),
            builtIn("boss", boss, "A boss with its bars."),
            builtIn("horde", horde, "Three shooters against 1,931 moving targets."),
            builtIn("hud", hud, "Buttons, pickups, merging and the rebirth transition."),
            builtIn("jump", declareLevel, "One tapped and one held jump on flat ground."),
            builtIn("charger", timedLevel<6>, "The hero lures a charger into a wall and stomps it."),
            builtIn("cannon", timedLevel<8>, "A cannon fires at an invulnerable hero."),
            builtIn("flyer", timedLevel<5>, "A flyer dives at a hero who stands below it."),
            builtIn("playground", timedLevel<12>, "The whole level, to play by hand.")};
}

} // namespace feelsmith
