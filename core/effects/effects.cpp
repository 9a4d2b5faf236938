#include "feelsmith/effects/effects.h"

#include "feelsmith/effects/drawing.h"
#include "feelsmith/schema/problem.h"

namespace feelsmith {

Effects::Effects(std::shared_ptr<const EffectsTuning> tuning, std::uint64_t seed, int objectCapacity,
                 const Space& space)
    : m_world(std::move(tuning), seed, objectCapacity), m_space(space), m_converts(space != Space()) {
    set(Setting::Flat, space.flat ? 1 : 0);
}

Vec3 Effects::inward(Vec3 place, bool onHud) const {
    return rounded(m_converts ? m_space.placeInward(place, onHud, m_world.view()) : place);
}

Vec3 Effects::directionInward(Vec3 way, bool onHud) const {
    return onHud ? way * Vec3{1, m_space.hudInPixels ? -1.0F : 1.0F, 1} : m_space.inward(way);
}

Handle Effects::create(Vec3 position, bool onHud) {
    return submit(command::Create{inward(position, onHud), onHud});
}

void Effects::place(Handle object, Vec3 position) {
    submit(command::Place{object, inward(position, isOnHud(object))});
}

void Effects::place(std::span<const Handle> objects, std::span<const Vec3> positions) {
    if (!m_converts && !m_listener) {
        placeAll(m_world, objects, positions);
        if (m_witness) {
            m_witness->sawPlaced(objects, positions);
        }
        return;
    }
    for (std::size_t i = 0; i < objects.size(); ++i) {
        place(objects[i], positions[i]);
    }
}

void Effects::face(Handle object, Vec3 facing) {
    submit(command::Face{object, directionInward(facing, isOnHud(object))});
}

void Effects::show(Handle object, EntryKey gauge, Reading reading) {
    const Vec3 unit = m_space.wayOutward({1, 0, 0}, isOnHud(object), m_world.view());
    reading.size = reading.size * (1 / unit.x);
    if (unit.x != 1) { // As a place is, so that no unit changes a hash.
        const Vec3 size = rounded({reading.size.x, reading.size.y, 0});
        reading.size = {size.x, size.y};
    }
    submit(command::Show{object, gauge, reading});
}

PlayHandle Effects::play(EntryKey effect, const Trigger& trigger) {
    if (isDirect() && !trigger.point) {
        return execute(m_world, effect, trigger);
    }
    command::Play play{effect, trigger};
    const bool onHud = isOnHud(trigger.object);
    if (m_converts) {
        play.trigger.direction = directionInward(trigger.direction, onHud);
    }
    if (trigger.point) {
        play.trigger.point = inward(*trigger.point, onHud);
    }
    return submit(play);
}

void Effects::describe(Handle object, Words name, Vec3 corner, Vec3 opposite) {
    const bool onHud = isOnHud(object);
    const Vec3 a = inward(corner, onHud) - inward({}, onHud);
    const Vec3 b = inward(opposite, onHud) - inward({}, onHud);
    submit(command::Describe{object,
                             name,
                             {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)},
                             {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}});
}

std::string Effects::capture(std::string_view picture) const {
    if (!m_witness) {
        throw Refusal("", "no capture is being kept; turn capturing on first");
    }
    return m_witness->file(m_world, picture);
}

void Effects::apply(const GameCommand& command) {
    std::visit([this](const auto& each) { submit(each); }, command);
}

void Effects::outward(PosedObject& posed, Vec3 facing, const View& view) const {
    m_space.poseOutward(posed, facing, m_world.objects.onHud[posed.object.index] != 0, view);
}

PosedObject Effects::posed(Handle object) const {
    if (!alive(object)) {
        return {};
    }
    PosedObject posed{object, m_world.objects.positions[object.index], m_world.poseOf(object.index, ahead())};
    if (m_converts) {
        outward(posed, m_world.objects.facings[object.index], m_world.view());
    }
    return posed;
}

void Effects::draw(Frame& frame, const View& view, const Comfort& comfort) const {
    drawFrame(m_world, m_converts ? m_space.inward(view) : view, ahead(), comfort, frame);
    if (frame.tuning != m_world.tuning) {
        frame.tuning = m_world.tuning;
    }
    frame.events.assign(events().begin(), events().end());
    frame.pushes.assign(pushes().begin(), pushes().end());
    for (QuadBatch& batch : frame.quads.batches()) {
        if (m_converts || batch.material.onHud) {
            m_space.quadsOutward(batch, frame.view);
        }
    }
    if (!m_converts) {
        return;
    }
    for (PosedObject& posed : frame.poses) {
        outward(posed, m_world.objects.facings[posed.object.index], frame.view);
    }
    for (Afterimage& image : frame.afterimages) {
        outward(image.past, image.facing, frame.view);
        image.facing = m_space.outward(image.facing);
    }
    for (Event& event : frame.events) {
        event.position = m_space.placeOutward(event.position, isOnHud(event.object), frame.view);
    }
    for (Push& push : frame.pushes) {
        push.way = m_space.wayOutward(push.way, isOnHud(push.object), frame.view);
        push.soFar *= m_space.wayOutward({1, 0, 0}, isOnHud(push.object), frame.view).x;
    }
    frame.channels.camera = m_space.outward(frame.channels.camera);
    frame.view = m_space.outward(frame.view);
}

void Effects::hashTick(Hasher& hash) const {
    thread_local Frame frame;
    View view = m_world.view();
    view.pixels = View().pixels;
    drawFrame(m_world, view, {}, {}, frame, /*forHash=*/true); // A crowd's bars would take most of the time.
    hashPicture(frame, tuning().directory, hash);
    hashEvents(events(), tuning().directory, hash);
    for (const Push& push : pushes()) {
        hash(push.object.index, push.way);
    }
    hash(clock().world);
}

} // namespace feelsmith
