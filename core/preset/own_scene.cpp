#include "feelsmith/preset/own_scene.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

void Drive::start(Mechanisms& world, const Occasion& occasion) const {
    world.tracks.start(*this, world, occasion);
}

void Drive::apply(const MotionState& /*state*/, Mix& mix) const {
    const FreeCurve* shape = mix.world.tuning->curves.find(curve);
    if (shape == nullptr) {
        return;
    }
    const Table& table = shape->curve.table();
    const double span = table.end - table.start;
    const double along = std::max(mix.age - startTime, 0.0) * speed;
    const double rounds = loop && span > 0 ? std::floor((along + kTickSlack) / span) : 0;
    const float value = table.at(table.start + along - rounds * span) * amount;
    Pose& pose = *mix.pose;
    const std::array added{&pose.offset.x, &pose.offset.y, &pose.offset.z, &pose.rotation.z};
    if (channel <= Channel::Rotation) {
        *added[static_cast<std::size_t>(channel)] += value;
    } else if (channel == Channel::Opacity) {
        pose.tint.a *= std::clamp(value, 0.0F, 1.0F);
    } else {
        pose.scale *= {channel != Channel::ScaleY ? value : 1, channel != Channel::ScaleX ? value : 1,
                       channel == Channel::Scale ? value : 1};
    }
}

void declare(Fields<Drive>& fields) {
    fields.reference(&Drive::curve, "curve", {"curves"}, "The curve; its time is in seconds.");
    fields.choice(&Drive::channel, "channel",
                  {"x", "y", "z", "rotation", "scale", "scale_x", "scale_y", "opacity"},
                  "Position and rotation (degrees) are added; scale and opacity multiply.");
    fields.number(&Drive::amount, "amount", 1, {"×", {-1e4, 1e4}, {-10, 10}},
                  "Multiplies the curve's value.");
    fields.number(&Drive::startTime, "start", 0, seconds(0, 5), "When in the scene the curve begins.");
    fields.number(&Drive::speed, "speed", 1, factor(0.1, 4), "How fast the curve plays.");
    fields.flag(&Drive::loop, "loop", true, "Repeat the curve in place of holding its last value.");
}

void declare(Fields<StandIn>& fields) {
    using T = StandIn;
    fields.choice(&T::shape, "shape", {"slime", "hero", "box", "tree", "panel", "none"},
                  "Its built-in look. On the HUD, all but none are panels.");
    fields.vector(&T::position, "position", {0, 0, 0}, distance(-15, 15),
                  "Where it stands, from its parent if it has one.");
    fields
        .text(&T::parent, "parent", 1024,
              "The stand-in that it moves, scales and fades with, and whose child it is to a cue.")
        .namesIn = "stand_ins";
    fields.choice(&T::facing, "facing", {"right", "left"},
                  "The way that it looks. Draw your art facing right.");
    fields.number(&T::scale, "size", 1, factor(0.2, 4), "Scales it, and the lengths of what plays on it.");
    fields
        .number(&T::order, "order", 0, count("", {-1000, 1000}, 10),
                "Of sprites at the same depth, and on the HUD, a higher one is drawn in front.")
        .quantity.slider.min = -10;
    fields.flag(&T::onHud, "hud", false,
                "It lies on the HUD, which is 40 by 22.5 units about its middle, and keeps real time. So do "
                "its children.");
    fields.colour(&T::colour, "colour", "#7ddc6b", "Colour of the built-in look.").unless("shape", {"none"});
    fields.vector(&T::panelSize, "panel_size", {8, 2.4}, extent(0.5, 40), "Width and height of the panel.")
        .when("shape", {"panel"});
    fields.text(&T::caption, "caption", 256, "Written on the panel, in the HUD's font.")
        .when("shape", {"panel"});
    fields.reference(&T::gauge, "shows", {"bars", "hud_bars", "counters", "hatches"},
                     "A bar, counter or pattern that the game would show on it.");
    fields.number(&T::ratio, "ratio", 0.7, share(), "How full a bar is.").when("shows");
    fields.flag(&T::collects, "collects", false, "Pickups fly to it.");
    fields.reference(&T::clickCue, "click_cue", {"cues"}, "Plays on it when it is clicked.");
    fields.reference(&T::hoverCue, "hover_cue", {"cues"},
                     "Plays on it when the pointer comes over it, and is stopped when that leaves.");
    fields.reference(&T::pressCue, "press_cue", {"cues"},
                     "Plays on it, held, from when it is pressed until it is let go.");
    fields.reference(&T::releaseCue, "release_cue", {"cues"}, "Plays on it when it is let go.");
    fields.group(&T::look, "look", "Your own art for it.");
    fields.collection(&T::schedule, "schedule", "Cues that play on it at set times.").emblem.title = "beat";
    fields.collection(&T::drives, "drives", "Free curves that move it.");
}

void declare(Fields<SceneValue>& fields) {
    fields.number(&SceneValue::value, "value", 1, {"", {-1e4, 1e4}, {0, 1}}, "What the game sets it to.");
    fields.reference(&SceneValue::curve, "curve", {"curves"},
                     "Multiplies that over the scene; its time is in seconds.");
}

void declare(Fields<Beat>& fields) {
    fields.reference(&Beat::cue, "cue", {"cues"}, "The cue to play.");
    fields.number(&Beat::at, "at", 0.25, seconds(0, 5),
                  "When it first plays: on the game clock, or on the HUD in real time.");
    fields.number(&Beat::every, "every", 1, seconds(0, 5), "Time until it plays again; 0 for once only.");
    fields.number(&Beat::strength, "strength", 1, factor(0, 3), "Scales every step of the cue.");
    fields
        .text(&Beat::source, "source", 1024,
              "The stand-in that causes it. The blow goes from there to this one.")
        .namesIn = "stand_ins";
    fields.number(&Beat::stopAfter, "stop_after", 0, seconds(0, 5),
                  "It is held, and stopped this long after it began; at 0 it plays out.");
    fields.text(&Beat::words, "words", 47, "What its floating text shows in place of the amount.");
}

void declare(Fields<OwnScene>& fields) {
    fields.asset(
        &OwnScene::capture, "capture", AssetKind::Capture,
        "Real play that your game has saved, to replay. Stand-ins then lend their looks to the objects "
        "of their names.");
    fields
        .choice(&OwnScene::view, "view", {"side", "game"},
                "Look straight on, as in a 2D game, or through the preset's camera.")
        .unless("capture");
    fields
        .number(&OwnScene::viewHeight, "view_height", 12, {"u", {0.1, 1000}, {4, 40}},
                "Height of what the camera sees.")
        .unless("capture");
    fields.asset(&OwnScene::backdrop, "backdrop", AssetKind::Picture,
                 "A picture behind everything, such as a screenshot of your game.");
    fields
        .number(&OwnScene::amount, "amount", 120, {"", {-1e300, 1e300}, {0, 10000}},
                "The number that floating text shows.")
        .unless("capture");
    fields.collection(&OwnScene::standIns, "stand_ins", "Things to play cues on.");
    fields.flag(&OwnScene::floor, "floor", true, "Draw a floor at height 0.")
        .unless("backdrop")
        .unless("capture");
    fields.flag(&OwnScene::paused, "paused", false, "Pause the game, as behind a menu. The HUD goes on.")
        .unless("capture");
    fields
        .collection(&OwnScene::values, "values",
                    "A value that the game sets by this name, for cues to follow.")
        .unless("capture");
}

} // namespace feelsmith
