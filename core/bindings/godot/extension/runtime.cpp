#include "runtime.h"

#include "feelsmith/schema/problem.h"
#include "playing.h"

#include <algorithm>
#include <map>

namespace feelsmith::godot {
namespace {

Actor& actorOf(Runtime& runtime, const Variant& node) {
    Actor* actor = runtime.cast.find(node.id());
    return actor != nullptr ? *actor : throw std::runtime_error("the node has not been added");
}

/// Takes the baked text, whether it is 2D, the unit, the front, the seed, the capacity and the path to
/// follow. Returns why it failed, or nothing.
Variant open(Instance& instance, const Arguments& given) {
    const std::string baked = given[0].content();
    const bool flat = given[1].flag();
    const FsSpace space{flat ? 1 : 0,       1, flat ? FS_UP_MINUS_Y : FS_UP_Y, given[2].single(),
                        given[3].vector3(), 1};
    FsWorld world = 0;
    if (fs_create_in(&space, baked.data(), static_cast<std::int32_t>(baked.size()), given[4].integer(),
                     static_cast<std::int32_t>(given[5].integer()), &world) < 0) {
        return std::string(fs_error());
    }
    instance = std::make_unique<Runtime>(world, space, given[5].integer(), LiveFile(given[6].text(), baked));
    return std::string();
}

/// Returns whether the tuning changed, or else why the file is refused.
Variant follow(Runtime& runtime, const Arguments& /*given*/) {
    const bool isNew = runtime.file.reload(runtime.world);
    return runtime.file.problem().empty() ? Variant(isNew) : Variant(runtime.file.problem());
}

/// Takes the seconds and the megabytes. Returns true.
Variant keepCapture(Runtime& runtime, const Arguments& given) {
    checked(fs_keep_capture(runtime.world, given[0].number(), static_cast<std::int32_t>(given[1].integer())));
    return runtime.cast.captures = true;
}

/// Takes the node, its name, and two opposite corners of its box.
Variant describe(Runtime& runtime, const Arguments& given) {
    const FsVec3 corner = given[2].vector3();
    const FsVec3 opposite = given[3].vector3();
    return fs_describe_object(runtime.world, actorOf(runtime, given[0]).object, given[1].text().c_str(),
                              &corner, &opposite) == FS_OK;
}

/// Takes the path and the picture. Returns true.
Variant saveCapture(Runtime& runtime, const Arguments& given) {
    const std::string picture = given[1].content();
    checked(fs_save_capture(runtime.world, given[0].text().c_str(), picture.data(),
                            static_cast<std::int32_t>(picture.size())));
    return true;
}

Variant contents(Runtime& runtime, const Arguments& /*given*/) {
    return runtime.reporter.contents();
}

Variant has(Runtime& runtime, const Arguments& given) {
    return runtime.cast.find(given[0].id()) != nullptr;
}

/// Takes the node, whether it is on the HUD, and its sprite.
Variant add(Runtime& runtime, const Arguments& given) {
    runtime.cast.wake(runtime.cast.add(given[0].id(), given[1].flag(), given[2].id()));
    return true;
}

Variant remove(Runtime& runtime, const Arguments& given) {
    if (Actor* actor = runtime.cast.find(given[0].id())) {
        runtime.poser.release(*actor);
        runtime.cast.remove(*actor);
    }
    return {};
}

/// Shows every node as the game has it.
Variant close(Instance& instance, const Arguments& /*given*/) {
    if (instance) {
        for (Actor* actor : instance->cast.awake()) {
            actor->pose = nullptr;
        }
        instance->poser.pose();
    }
    instance.reset();
    return {};
}

/// Returns whether the node is in the cast.
Variant wake(Runtime& runtime, const Arguments& given) {
    Actor* actor = runtime.cast.find(given[0].id());
    if (actor != nullptr) {
        runtime.cast.wake(*actor);
    }
    return actor != nullptr;
}

/// Takes the node, and the middle of its art.
Variant setMiddle(Runtime& runtime, const Arguments& given) {
    actorOf(runtime, given[0]).middle = own(given[1].vector3());
    return {};
}

/// Takes the child and its parent, or null for none.
Variant adopt(Runtime& runtime, const Arguments& given) {
    Actor& child = actorOf(runtime, given[0]);
    runtime.cast.wake(child);
    return checked(fs_adopt_object(runtime.world, child.object,
                                   given[1].isNull() ? 0 : actorOf(runtime, given[1]).object));
}

Variant rest(Runtime& runtime, const Arguments& given) {
    return checked(fs_rest_object(runtime.world, actorOf(runtime, given[0]).object));
}

/// Takes the node, the gauge's path or nothing, the ratio, the size, the amount and the caption.
Variant show(Runtime& runtime, const Arguments& given) {
    Actor& actor = actorOf(runtime, given[0]);
    const std::string path = given[1].text();
    const std::string caption = given[5].text();
    FsGauge gauge{actor.object, 0, given[4].number(), caption.c_str(), given[3].vector2(), given[2].single()};
    if (!path.empty()) {
        checked(fs_key(runtime.world, path.c_str(), &gauge.key));
    }
    runtime.cast.wake(actor);
    checked(fs_show(runtime.world, &gauge, 1));
    actor.showsGauge = !path.empty();
    return {};
}

Variant collect(Runtime& runtime, const Arguments& given) {
    Actor& actor = actorOf(runtime, given[0]);
    actor.collects = given[1].flag();
    runtime.cast.wake(actor);
    return checked(fs_set_pickup_target(runtime.world, actor.object, actor.collects ? 1 : 0));
}

/// 0 for a cue that the preset lacks, which `play` reports.
Variant childDepth(Runtime& runtime, const Arguments& given) {
    return std::max(fs_child_depth(runtime.world, given[0].text().c_str()), 0);
}

/// Takes the cue, the node, the options, and whether the scripts have added what nodes they can. Returns the
/// play, or false if they must do that first.
Variant play(Runtime& runtime, const Arguments& given) {
    const std::optional<FsPlay> made =
        playOn(runtime.world, runtime.cast, given[0].text(), given[1].id(), given[2], given[3].flag());
    return made ? Variant(static_cast<std::int64_t>(*made)) : Variant(false);
}

/// Takes the node. Returns whether the middle of its art is known.
Variant hasMiddle(Runtime& runtime, const Arguments& given) {
    return actorOf(runtime, given[0]).middle.has_value();
}

/// Takes the play, and whether it ends at once.
Variant stop(Runtime& runtime, const Arguments& given) {
    return checked(
        fs_stop(runtime.world, given[0].integer(), given[1].flag() ? FS_END_AT_ONCE : FS_END_GENTLY));
}

Variant adjust(Runtime& runtime, const Arguments& given) {
    return checked(fs_adjust(runtime.world, given[0].integer(), given[1].single(), given[2].single()));
}

Variant isPlaying(Runtime& runtime, const Arguments& given) {
    return fs_is_playing(runtime.world, given[0].integer()) > 0;
}

Variant setValue(Runtime& runtime, const Arguments& given) {
    return checked(fs_set_value(runtime.world, given[0].text().c_str(), given[1].single()));
}

/// Takes the body, the run, whether jump is down, the position, the velocity, whether it stands, and
/// the seconds.
Variant move(Runtime& runtime, const Arguments& given) {
    if (!runtime.movers.contains(given[0].id())) {
        std::erase_if(runtime.movers, [](const auto& each) { return objectOf(each.first) == nullptr; });
    }
    FsMover& mover = runtime.movers[given[0].id()];
    mover.run = given[1].vector3();
    mover.jump_held = given[2].flag() ? 1 : 0;
    mover.position = given[3].vector3();
    mover.velocity = given[4].vector3();
    mover.grounded = given[5].flag() ? 1 : 0;
    std::array<FsFeat, FS_MAX_FEATS> feats{};
    const std::int32_t count =
        checked(fs_move(runtime.world, &mover, given[6].number(), feats.data(), FS_MAX_FEATS));
    return runtime.reporter.of(mover, std::span(feats).first(count));
}

Variant forgetMover(Runtime& runtime, const Arguments& given) {
    runtime.movers.erase(given[0].id());
    return {};
}

Variant configure(Runtime& runtime, const Arguments& given) {
    static const std::map<std::string, FsSetting> kSettings{
        {"stage", FS_SET_STAGE},     {"shake", FS_SET_SHAKE},           {"sounds_muted", FS_SET_SOUNDS_MUTED},
        {"flashes", FS_SET_FLASHES}, {"distortion", FS_SET_DISTORTION}, {"music_muted", FS_SET_MUSIC_MUTED}};
    return checked(fs_set(runtime.world, kSettings.at(given[0].text()), given[1].number()));
}

/// Takes the focus, right, up, height, distance and pixels. A view with no size is passed over.
Variant look(Runtime& runtime, const Arguments& given) {
    const FsView view{given[0].vector3(), given[1].vector3(), given[2].vector3(), {},
                      given[3].single(),  given[4].single(),  given[5].vector2()};
    const auto pixels = std::bit_cast<Vec2>(view.pixels);
    runtime.resized = std::exchange(runtime.pixels, pixels) != pixels || runtime.resized;
    return fs_look(runtime.world, &view) == FS_OK;
}

/// Takes the real seconds, whether the game is paused, and its own time scale. Returns the frame.
Variant advance(Runtime& runtime, const Arguments& given) {
    runtime.cast.placeAll(std::exchange(runtime.resized, false));
    checked(fs_set(runtime.world, FS_SET_PAUSED, given[1].number()));
    checked(
        fs_set(runtime.world, FS_SET_TIME_SCALE, std::clamp<double>(given[2].number(), 0, FS_MAX_FACTOR)));
    checked(fs_advance(runtime.world, given[0].number()));
    FsFrame frame{};
    checked(fs_draw(runtime.world, nullptr, &frame));
    runtime.cast.take(frame);
    runtime.afterimages = std::span(frame.afterimages, frame.afterimage_count);
    return runtime.reporter.of(frame);
}

Variant pose(Runtime& runtime, const Arguments& /*given*/) {
    runtime.poser.pose();
    return {};
}

/// Null at rest.
Variant poseOf(Runtime& runtime, const Arguments& given) {
    const Actor* actor = runtime.cast.find(given[0].id());
    return actor != nullptr && actor->pose != nullptr ? runtime.reporter.of(*actor->pose) : Variant();
}

/// Takes an afterimage's number in the frame, and how its node stood. Null if the node has gone.
Variant afterimage(Runtime& runtime, const Arguments& given) {
    const auto index = static_cast<std::size_t>(given[0].integer());
    const Actor* actor = index < runtime.afterimages.size()
                             ? runtime.cast.find(runtime.afterimages[index].past.object)
                             : nullptr;
    return actor != nullptr ? afterimageUnder(*actor, given[1].transform2D(), runtime.afterimages[index].past)
                            : Variant();
}

Variant tickHash(Runtime& runtime, const Arguments& /*given*/) {
    std::uint64_t hash = 0;
    checked(fs_tick_hash(runtime.world, &hash));
    return static_cast<std::int64_t>(hash);
}

template <Variant (*kCall)(Runtime&, const Arguments&)>
Variant opened(Instance& instance, const Arguments& given) {
    return instance ? kCall(*instance, given) : throw std::runtime_error("no baked file is open");
}

constexpr auto kMethods = std::to_array<RuntimeMethod>({
    {"open", open},
    {"close", close},
    {"follow", opened<follow>},
    {"keep_capture", opened<keepCapture>},
    {"describe", opened<describe>},
    {"save_capture", opened<saveCapture>},
    {"contents", opened<contents>},
    {"has", opened<has>},
    {"add", opened<add>},
    {"remove", opened<remove>},
    {"wake", opened<wake>},
    {"has_middle", opened<hasMiddle>},
    {"set_middle", opened<setMiddle>},
    {"adopt", opened<adopt>},
    {"rest", opened<rest>},
    {"show", opened<show>},
    {"collect", opened<collect>},
    {"child_depth", opened<childDepth>},
    {"play", opened<play>},
    {"stop", opened<stop>},
    {"adjust", opened<adjust>},
    {"is_playing", opened<isPlaying>},
    {"set_value", opened<setValue>},
    {"move", opened<move>},
    {"forget_mover", opened<forgetMover>},
    {"configure", opened<configure>},
    {"look", opened<look>},
    {"advance", opened<advance>},
    {"pose", opened<pose>},
    {"afterimage_under", opened<afterimage>},
    {"pose_of", opened<poseOf>},
    {"tick_hash", opened<tickHash>},
});

} // namespace

bool LiveFile::reload(FsWorld world) {
    const std::size_t before = m_loaded;
    poll([&](std::string_view text) {
        const std::size_t hash = std::hash<std::string_view>()(text);
        if (hash != m_loaded && fs_reload(world, text.data(), static_cast<std::int32_t>(text.size())) < 0) {
            throw Refusal("", fs_error());
        }
        m_loaded = hash;
    });
    return m_loaded != before;
}

std::span<const RuntimeMethod> runtimeMethods() {
    return kMethods;
}

} // namespace feelsmith::godot
