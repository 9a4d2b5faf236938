#include "feelsmith/effects/space.h"

#include <cstring>
#include <utility>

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
    if (batch.material.onHud) {
        for (QuadVertex& vertex : batch.vertices) {
            const Vec2 offset = std::exchange(vertex.offset, {});
            vertex.position = placeOutward(vertex.position + Vec3{offset.x, offset.y, 0}, true, view);
        }
        return;
    }
    // Worked out once, as there may be a great many corners.
    const Vec3 y = outward(Vec3{0, unit, 0});
    const Vec3 z = outward(Vec3{0, 0, unit});
    if (!flat) {
        for (QuadVertex& vertex : batch.vertices) {
            const Vec3 place = vertex.position;
            vertex.position = {place.x * unit, place.y * y.y + place.z * z.y, place.y * y.z + place.z * z.z};
            vertex.offset = vertex.offset * unit;
        }
        return;
    }
    // In 2D the offset goes into the position, along the camera's axes so that text stays upright as it
    // rolls. A vertex's first four numbers are taken as one, which compilers do in one register.
    using Lanes = std::array<float, 4>;
    const Lanes right{view.axes.right.x, view.axes.right.y, view.axes.right.z, 0};
    const Lanes above{view.axes.up.x, view.axes.up.y, view.axes.up.z, 0};
    const Lanes scale{unit, y.y, z.z, 0};
#ifdef __clang__
#pragma clang loop vectorize(disable) // Across vertices it shuffles more than it saves.
#endif
    for (QuadVertex& vertex : batch.vertices) {
        Lanes lanes;
        std::memcpy(&lanes, &vertex, sizeof lanes);
        for (std::size_t i = 0; i < lanes.size(); ++i) {
            lanes[i] = (lanes[i] + (right[i] * vertex.offset.x + above[i] * vertex.offset.y)) * scale[i];
        }
        std::memcpy(static_cast<void*>(&vertex), &lanes, sizeof lanes);
        vertex.offset.y = 0;
    }
}

CameraPose Space::outward(CameraPose camera) const {
    return {outward(camera.offset) * unit, outward(camera.rotation) * sense(), camera.zoom};
}

} // namespace feelsmith
