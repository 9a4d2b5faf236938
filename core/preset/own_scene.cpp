#include "feelsmith/preset/own_scene.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Drive>& fields) {
    fields.reference(&Drive::curve, "curve", {"curves"}, "The curve; its time is in seconds.");
    fields.choice(&Drive::channel, "channel",
                  {"x", "y", "z", "rotation", "scale", "scale_x", "scale_y", "opacity"},
                  "Position and rotation (degrees) are added; scale and opacity multiply.");
    fields.number(&Drive::amount, "amount", 1, {"×", {-1e4, 1e4}, {-10, 10}},
                  "Multiplies the curve's value.");
    fields.number(&Drive::start, "start", 0, seconds(0, 5), "When in the scene the curve begins.");
    fields.number(&Drive::speed, "speed", 1, factor(0.1, 4), "How fast the curve plays.");
    fields.flag(&Drive::loop, "loop", true, "Repeat the curve in place of holding its last value.");
}

void declare(Fields<StandIn>& fields) {
    fields.choice(&StandIn::shape, "shape", {"slime", "hero", "box", "tree"}, "Its built-in look.");
    fields.vector(&StandIn::position, "position", {0, 0, 0}, distance(-15, 15), "Where it stands.");
    fields.colour(&StandIn::colour, "colour", "#7ddc6b", "Colour of the built-in look.");
    fields.reference(&StandIn::clickCue, "click_cue", {"cues"}, "Plays on it when it is clicked.");
    fields.group(&StandIn::look, "look", "Your own art for it.");
    fields.collection(&StandIn::schedule, "schedule", "Cues that play on it at set times.");
    fields.collection(&StandIn::drives, "drives", "Free curves that move it.");
}

void declare(Fields<Beat>& fields) {
    fields.reference(&Beat::cue, "cue", {"cues"}, "The cue to play.");
    fields.number(&Beat::at, "at", 0.25, seconds(0, 5), "When it first plays.");
    fields.number(&Beat::every, "every", 1, seconds(0, 5), "Time until it plays again; 0 for once only.");
    fields.number(&Beat::strength, "strength", 1, factor(0, 3), "Scales every step of the cue.");
}

void declare(Fields<OwnScene>& fields) {
    fields.choice(&OwnScene::view, "view", {"side", "game"},
                  "Look straight on, as in a 2D game, or through the preset's camera.");
    fields.number(&OwnScene::viewHeight, "view_height", 12, {"u", {0.1, 1000}, {4, 40}},
                  "Height of what the camera sees.");
    fields.asset(&OwnScene::backdrop, "backdrop", AssetKind::Picture,
                 "A picture behind everything, such as a screenshot of your game.");
    fields.number(&OwnScene::amount, "amount", 120, {"", {-1e300, 1e300}, {0, 10000}},
                  "The number that floating text shows.");
    fields.collection(&OwnScene::standIns, "stand_ins", "Things to play cues on.");
}

} // namespace feelsmith
