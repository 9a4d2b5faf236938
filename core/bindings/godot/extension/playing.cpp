#include "playing.h"

namespace feelsmith::godot {
namespace {

struct Options {
    FsTrigger trigger{.strength = 1, .share = 1};
    std::string words;
    Id source{};
    std::vector<std::string> unknown;

    void take(const std::string& key, const Variant& value) {
        const std::string_view name = key;
        if (name == "amount") {
            trigger.amount = value.number();
        } else if (name == "source") {
            source = objectOf(value.id()) != nullptr ? value.id() : Id::None;
        } else if (name == "strength") {
            trigger.strength = value.single();
        } else if (name == "share") {
            trigger.share = value.single();
        } else if (name == "direction") {
            trigger.direction = value.vector3();
        } else if (name == "point") {
            trigger.point = value.vector3();
            trigger.has_point = value.isNull() ? 0 : 1;
        } else if (name == "words") {
            words = value.text();
        } else if (name == "held") {
            trigger.held = value.flag() ? 1 : 0;
        } else if (name == "weapon") {
            trigger.weapon = static_cast<std::uint64_t>(value.integer());
        } else {
            unknown.push_back(key);
        }
    }
};

/// In the world.
FsVec3 pointOn(const Actor& actor, Vec3 own) {
    Object node = actor.node;
    if (actor.kind == Actor::Kind::Node3D) {
        const Transform3D global = engine().global3D(node);
        return plain(global.origin + global.along(own));
    }
    const Vec2 point = engine().global2D(node)({own.x, own.y});
    return {point.x, point.y, 0};
}

} // namespace

std::optional<FsPlay> playOn(FsWorld world, Cast& cast, const std::string& cue, Id node,
                             const Variant& options, bool isPrepared) {
    Options given;
    options.forEachMember([&](const Variant& key, const Variant& value) { given.take(key.text(), value); });
    FsTrigger& trigger = given.trigger;
    Actor* target = cast.find(node);
    Actor* source = cast.find(given.source);
    const bool isKnown =
        node == Id::None || (target != nullptr && (trigger.has_point != 0 || target->middle));
    if (!isPrepared && (!isKnown || (source == nullptr && given.source != Id::None) ||
                        fs_child_depth(world, cue.c_str()) > 0)) {
        return {};
    }
    for (const std::string& name : given.unknown) {
        complain("there is no option \"" + name +
                     "\"; use amount, source, strength, share, direction, point, words, held, weapon",
                 "play");
    }
    trigger.words = given.words.c_str();
    if (target != nullptr) {
        trigger.object = target->object;
        cast.wake(*target);
        if (const Vec3 middle = target->middle.value_or(Vec3()); trigger.has_point == 0 && middle != Vec3()) {
            trigger.point = pointOn(*target, middle);
            trigger.has_point = 1;
        }
    }
    if (source != nullptr) {
        trigger.source = source->object;
        cast.wake(*source);
    }
    FsPlay made = 0;
    checked(fs_start(world, cue.c_str(), &trigger, &made));
    for (Actor* actor : {target, source}) {
        if (actor != nullptr) {
            cast.involve(*actor, made);
        }
    }
    return made;
}

} // namespace feelsmith::godot
