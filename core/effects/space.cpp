#include "feelsmith/effects/space.h"

namespace feelsmith {

Vec3 Space::outward(Vec3 vector) const {
    switch (up) {
    case Up::Y:
        return {vector.x, vector.y, vector.z * sense()};
    case Up::Z:
        return {vector.x, -vector.z * sense(), vector.y};
    case Up::MinusY:
        break;
    }
    return {vector.x, -vector.y, -vector.z * sense()};
}

Vec3 Space::inward(Vec3 vector) const {
    return up == Up::Z ? Vec3{vector.x, vector.z, -vector.y * sense()} : outward(vector);
}

View Space::inward(View view) const {
    view.focus = inward(view.focus) * (1 / unit);
    view.axes = {direction(inward(view.axes.right)), direction(inward(view.axes.up))};
    view.axes.forward = cross(view.axes.right, view.axes.up);
    view.height /= unit;
    view.distance /= unit;
    return view;
}

View Space::outward(View view) const {
    view.focus = outward(view.focus) * unit;
    view.axes = {outward(view.axes.right), outward(view.axes.up), outward(view.axes.forward)};
    view.height *= unit;
    view.distance *= unit;
    return view;
}

Vec3 Space::placeInward(Vec3 place, bool onHud, const View& view) const {
    if (!onHud) {
        return inward(place) * (1 / unit);
    }
    const Vec2 hud = view.toHud(view.fromPixels({place.x, place.y}));
    return hudInPixels ? Vec3{hud.x, hud.y, 0} : place;
}

Vec3 Space::placeOutward(Vec3 place, bool onHud, const View& view) const {
    if (!onHud || !hudInPixels) {
        return wayOutward(place, onHud, view);
    }
    const Vec2 pixel = view.toPixels(view.fromHud({place.x, place.y}));
    return {pixel.x, pixel.y, 0};
}

Vec3 Space::wayOutward(Vec3 way, bool onHud, const View& view) const {
    if (!onHud) {
        return outward(way) * unit;
    }
    return hudInPixels ? Vec3{way.x, -way.y, 0} * (view.hudScale() * view.pixels.y / 2) : way;
}

void Space::poseOutward(PosedObject& posed, Vec3 facing, bool onHud, const View& view) const {
    Pose& pose = posed.pose;
    posed.position = placeOutward(posed.position, onHud, view);
    pose.offset = wayOutward(pose.offset, onHud, view);
    if (flat || onHud) {
        // Seen from behind, a turn about its own Z goes the other way round.
        const float side = (facing.x < 0 ? -1.0F : 1.0F) * (onHud ? (hudInPixels ? -1.0F : 1.0F) : sense());
        pose.rotation = pose.rotation * Vec3{side, 1, side};
        pose.turn = pose.rotation == Vec3() ? Quaternion() : quaternionOf(pose.rotation);
        return;
    }
    const auto onModel = [&](Vec3 own) { return outward(toWorld(own, inward(front))); };
    const Vec3 scale = onModel(pose.scale) * onModel(kUnitScale);
    const Vec3 axis = onModel({pose.turn.x, pose.turn.y, pose.turn.z}) * sense();
    pose.scale = scale;
    pose.rotation = onModel(pose.rotation) * sense();
    pose.turn = {axis.x, axis.y, axis.z, pose.turn.w};
}

void Space::quadsOutward(QuadBatch& batch, const View& view) const {
    const bool onHud = batch.material.onHud;
    for (QuadVertex& vertex : batch.vertices) {
        if (flat || onHud) {
            vertex.position += Vec3{vertex.offset.x, vertex.offset.y, 0};
            vertex.offset = {};
        }
        vertex.position = placeOutward(vertex.position, onHud, view);
        vertex.offset = vertex.offset * unit;
    }
}

CameraPose Space::outward(CameraPose camera) const {
    return {outward(camera.offset) * unit, outward(camera.rotation) * sense(), camera.zoom};
}

} // namespace feelsmith
