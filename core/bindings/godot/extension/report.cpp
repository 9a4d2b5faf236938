#include "report.h"

#include <map>

namespace feelsmith::godot {
namespace {

using TextCall = std::int32_t (*)(FsWorld, std::int32_t, char*, std::int32_t);

std::string textOf(TextCall call, FsWorld world, std::int32_t number) {
    std::string text(number >= 0 ? checked(call(world, number, nullptr, 0)) : 0, ' ');
    call(world, number, text.data(), static_cast<std::int32_t>(text.size()));
    return text;
}

/// Without its collection.
std::string nameOf(FsWorld world, std::int32_t entry) {
    const std::string path = textOf(fs_entry_path, world, entry);
    return path.substr(path.find('.') + 1);
}

/// An array of what `convert` gives, but for nulls.
template <class Item>
Variant listOf(const Item* items, std::int32_t count, const auto& convert) {
    Variant list = Variant::array();
    for (const Item& item : std::span(items, count)) {
        if (const Variant made = convert(item); !made.isNull()) {
            list.append(made);
        }
    }
    return list;
}

Variant reportOfEvent(const FsEvent& event, FsWorld world, Cast& cast) {
    static const std::map<std::int32_t, std::string> kKinds{
        {FS_EVENT_SOUND, "sound"},         {FS_EVENT_SOUND_CHANGE, "change"},
        {FS_EVENT_SOUND_STOP, "stop"},     {FS_EVENT_MUSIC, "music"},
        {FS_EVENT_MUSIC_VOLUME, "change"}, {FS_EVENT_SIGNAL, "signal"},
        {FS_EVENT_ARRIVAL, "arrival"},     {FS_EVENT_TRANSITION_ENDED, "transition_ended"}};
    const auto kind = kKinds.find(event.kind);
    if (kind == kKinds.end() || event.dropped != 0) {
        return {};
    }
    return Variant::dictionary({{"kind", kind->second},
                                {"name", nameOf(world, event.entry)},
                                {"node", cast.nodeOf(event.object)},
                                {"amount", event.amount},
                                {"voice", event.voice},
                                {"clip", event.clip},
                                {"pitch", event.pitch},
                                {"pan", event.pan},
                                {"loops", event.loops != 0},
                                {"bus", nameOf(world, event.bus)}});
}

bool needsScripts(const FsPose& pose, Cast& cast) {
    const bool tinted = std::bit_cast<Colour>(pose.tint) != Colour();
    const bool more = pose.flash.a > 0 || pose.animation >= 0 || pose.time_scale != 1;
    const Actor* actor = tinted || more ? cast.find(pose.object) : nullptr;
    return actor != nullptr && (more || actor->kind == Actor::Kind::Node3D);
}

} // namespace

Variant reportOf(const FsPose& pose, Cast& cast) {
    return Variant::dictionary({{"node", cast.nodeOf(pose.object)},
                                {"position", pose.position},
                                {"offset", pose.offset},
                                {"scale", pose.scale},
                                {"turn", pose.turn},
                                {"tint", pose.tint},
                                {"flash", pose.flash},
                                {"visible", pose.visible != 0},
                                {"time_scale", pose.time_scale},
                                {"animation", pose.animation},
                                {"animation_time", pose.animation_time}});
}

Variant reportOf(const FsFrame& frame, FsWorld world, Cast& cast, Variant batches) {
    const std::span uniforms(frame.screen_uniforms,
                             frame.screen_uniforms != nullptr ? 4 * FS_SCREEN_VECTORS : 0);
    return Variant::dictionary(
        {{"batches", std::move(batches)},
         {"posed", frame.pose_count > 0},
         {"looks", listOf(frame.poses, frame.pose_count,
                          [&](const FsPose& pose) {
                              return needsScripts(pose, cast) ? reportOf(pose, cast) : Variant();
                          })},
         {"afterimages", listOf(frame.afterimages, frame.afterimage_count,
                                [&](const FsAfterimage& image) { return reportOf(image.past, cast); })},
         {"events", listOf(frame.events, frame.event_count,
                           [&](const FsEvent& event) { return reportOfEvent(event, world, cast); })},
         {"pushes", listOf(frame.pushes, frame.push_count,
                           [&](const FsPush& push) {
                               return Variant::dictionary(
                                   {{"node", cast.nodeOf(push.object)}, {"way", push.way}});
                           })},
         {"values", listOf(frame.values, frame.value_count,
                           [&](const FsNamedValue& named) {
                               return Variant::dictionary({{"node", cast.nodeOf(named.object)},
                                                           {"name", textOf(fs_name, world, named.name)},
                                                           {"value", named.value}});
                           })},
         {"buses", listOf(frame.buses, frame.bus_count,
                          [&](const FsBusLevel& level) {
                              return Variant::dictionary(
                                  {{"name", nameOf(world, level.bus)},
                                   {"volume", level.volume},
                                   {"cutoff", level.muffle > 0 ? fs_cutoff(level.muffle) : INFINITY}});
                          })},
         {"focus", frame.view.focus},
         {"right", frame.view.right},
         {"up", frame.view.up},
         {"height", frame.view.height},
         {"camera_moves", frame.screen.zoom != 1 || own(frame.screen.camera_offset) != Vec3() ||
                              own(frame.screen.camera_rotation) != Vec3()},
         {"uniforms", Variant::bytes(std::as_bytes(uniforms))},
         {"time_scale", frame.screen.time_scale},
         {"motors", frame.screen.motors}});
}

Variant reportOf(const FsMover& mover, std::span<const FsFeat> feats, FsWorld world) {
    const auto reportOfFeat = [&](const FsFeat& feat) {
        return Variant::dictionary({{"kind", feat.kind},
                                    {"cue", nameOf(world, feat.entry)},
                                    {"strength", static_cast<double>(feat.strength)},
                                    {"direction", feat.direction}});
    };
    return Variant::dictionary(
        {{"velocity", mover.velocity},
         {"focus", mover.focus},
         {"nudge", static_cast<double>(mover.nudge)},
         {"feats", listOf(feats.data(), static_cast<std::int32_t>(feats.size()), reportOfFeat)}});
}

Variant contentsOf(FsWorld world) {
    FsContents counts{};
    checked(fs_contents(world, &counts));
    Variant textures = Variant::array();
    for (std::int32_t number = 0; number < counts.textures; ++number) {
        FsTexture texture{};
        checked(fs_texture(world, number, &texture));
        const std::span pixels(texture.pixels, 4 * static_cast<std::size_t>(texture.width) * texture.height);
        textures.append(Variant::dictionary({{"file", textOf(fs_texture_file, world, number)},
                                             {"pixels", Variant::bytes(std::as_bytes(pixels))},
                                             {"width", texture.width},
                                             {"height", texture.height}}));
    }
    Variant clips = Variant::array();
    for (std::int32_t number = 0; number < counts.clips; ++number) {
        double start = 0;
        double end = 0;
        checked(fs_clip_loop(world, number, &start, &end));
        clips.append(Variant::dictionary(
            {{"file", textOf(fs_clip_file, world, number)}, {"loop_start", start}, {"loop_end", end}}));
    }
    Variant names = Variant::array();
    for (std::int32_t number = 0; number < counts.names; ++number) {
        names.append(textOf(fs_name, world, number));
    }
    return Variant::dictionary({{"textures", std::move(textures)},
                                {"clips", std::move(clips)},
                                {"names", std::move(names)},
                                {"screen_shader", std::string(fs_screen_shader())}});
}

} // namespace feelsmith::godot
