#include "report.h"

#include "feelsmith/math/hasher.h"

#include <algorithm>
#include <cstring>

namespace feelsmith::godot {
namespace {

using TextCall = std::int32_t (*)(FsWorld, std::int32_t, char*, std::int32_t);

std::string textOf(TextCall call, FsWorld world, std::int32_t number) {
    std::string text(number >= 0 ? checked(call(world, number, nullptr, 0)) : 0, ' ');
    call(world, number, text.data(), static_cast<std::int32_t>(text.size()));
    return text;
}

/// Null for one that the scripts have no use for.
const char* kindOf(const FsEvent& event) {
    switch (event.dropped == 0 ? event.kind : FS_EVENT_CUE) {
    case FS_EVENT_SOUND:
    case FS_EVENT_MUSIC:
        return "start";
    case FS_EVENT_SOUND_CHANGE:
    case FS_EVENT_MUSIC_VOLUME:
        return "change";
    case FS_EVENT_SOUND_STOP:
        return "stop";
    case FS_EVENT_SIGNAL:
        return "signal";
    case FS_EVENT_ARRIVAL:
        return "arrival";
    case FS_EVENT_TRANSITION_ENDED:
        return "transition_ended";
    default:
        return nullptr;
    }
}

} // namespace

Reporter::Reporter(FsWorld world, Cast& cast, bool flat)
    : m_world(world), m_cast(cast), m_flat(flat),
      m_frame(Variant::dictionary({{"batches", m_batches.array()},
                                   {"looks", m_looks.array()},
                                   {"afterimages", m_afterimages.array()},
                                   {"events", m_events.array()},
                                   {"pushes", m_pushes.array()},
                                   {"values", m_values.array()},
                                   {"buses", m_buses.array()},
                                   {"uniforms", m_uniforms}})) {}

void Reporter::addEvent(const FsEvent& event) {
    if (const char* kind = kindOf(event)) {
        m_events.add({{"kind", nameFor(kind)},
                      {"name", nameOf(event.entry)},
                      {"node", m_cast.nodeOf(event.object)},
                      {"amount", event.amount},
                      {"voice", event.voice},
                      {"clip", event.clip},
                      {"pitch", event.pitch},
                      {"pan", event.pan},
                      {"loops", event.loops != 0},
                      {"bus", nameOf(event.bus)}});
    }
}

bool Reporter::takeBuses(std::span<const FsBusLevel> levels) {
    if (m_levels && std::ranges::equal(levels, *m_levels, [](const FsBusLevel& a, const FsBusLevel& b) {
            return a.bus == b.bus && a.volume == b.volume && a.muffle == b.muffle;
        })) {
        return false;
    }
    m_levels.emplace(levels.begin(), levels.end());
    m_buses.clear();
    for (const FsBusLevel& level : levels) {
        m_buses.add({{"name", nameOf(level.bus)},
                     {"volume", level.volume},
                     {"cutoff", level.muffle > 0 ? fs_cutoff(level.muffle) : INFINITY}});
    }
    m_buses.finish();
    return true;
}

Variant Reporter::of(const FsFrame& frame) {
    const std::array lists{&m_batches, &m_looks, &m_afterimages, &m_events, &m_pushes, &m_values};
    std::ranges::for_each(lists, &Records::clear);
    m_meshes.write(frame, m_flat, m_batches);
    for (const FsPose& pose : std::span(frame.poses, frame.pose_count)) {
        const bool more = pose.flash.a > 0 || pose.animation >= 0 || pose.time_scale != 1;
        const bool tinted = !m_flat && std::bit_cast<Colour>(pose.tint) != Colour();
        const Actor* actor = more || tinted ? m_cast.find(pose.object) : nullptr;
        if (actor != nullptr && (more || actor->kind == Actor::Kind::Node3D)) {
            m_looks.add({{"node", actor->id},
                         {"tint", pose.tint},
                         {"flash", pose.flash},
                         {"time_scale", pose.time_scale},
                         {"animation", pose.animation},
                         {"animation_time", pose.animation_time}});
        }
    }
    for (const FsAfterimage& image : std::span(frame.afterimages, frame.afterimage_count)) {
        const FsPose& past = image.past;
        m_afterimages.add(
            {{"node", m_cast.nodeOf(past.object)},
             {"key", static_cast<std::int64_t>(Hasher()(past.object, own(past.position)).value())},
             {"position", past.position},
             {"scale", past.scale},
             {"turn", past.turn},
             {"tint", past.tint},
             {"flash", past.flash}});
    }
    for (const FsEvent& event : std::span(frame.events, frame.event_count)) {
        addEvent(event);
    }
    for (const FsPush& push : std::span(frame.pushes, frame.push_count)) {
        m_pushes.add({{"node", m_cast.nodeOf(push.object)}, {"way", push.way}});
    }
    for (const FsNamedValue& named : std::span(frame.values, frame.value_count)) {
        m_values.add({{"node", m_cast.nodeOf(named.object)}, {"name", named.name}, {"value", named.value}});
    }
    std::ranges::for_each(lists, &Records::finish);

    const FsScreen& screen = frame.screen;
    const bool busesChanged = takeBuses(std::span(frame.buses, frame.bus_count));
    const bool cameraMoves =
        screen.zoom != 1 || own(screen.camera_offset) != Vec3() || own(screen.camera_rotation) != Vec3();
    const bool hasScreenPass = frame.screen_uniforms != nullptr;
    const bool moves = cameraMoves || frame.pose_count > 0;
    const bool isBusy = moves || busesChanged || hasScreenPass || screen.time_scale != 1 ||
                        screen.rumble != 0 || std::ranges::any_of(lists, &Records::size);
    if (!std::exchange(m_wasBusy, isBusy) && !isBusy) {
        return {};
    }
    m_frame.set({{"moves", moves},
                 {"camera_moves", cameraMoves},
                 {"buses_changed", busesChanged},
                 {"has_screen_pass", hasScreenPass},
                 {"time_scale", screen.time_scale},
                 {"motors", screen.motors}});
    if (cameraMoves) {
        const FsView& view = frame.view;
        m_frame.set({{"focus", view.focus}, {"right", view.right}, {"up", view.up}, {"height", view.height}});
    }
    if (hasScreenPass) {
        constexpr std::size_t kCount = std::size_t{4} * FS_SCREEN_VECTORS;
        std::memcpy(m_uniforms.storage(kCount), frame.screen_uniforms, kCount * sizeof(float));
    }
    return m_frame;
}

Variant Reporter::of(const FsPose& pose) {
    return Variant::dictionary({{"node", m_cast.nodeOf(pose.object)},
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

Variant Reporter::of(const FsMover& mover, std::span<const FsFeat> feats) {
    m_feats.clear();
    for (const FsFeat& feat : feats) {
        m_feats.add({{"kind", feat.kind},
                     {"cue", nameOf(feat.entry)},
                     {"strength", static_cast<double>(feat.strength)},
                     {"direction", feat.direction}});
    }
    m_feats.finish();
    m_step.set({{"velocity", mover.velocity},
                {"focus", mover.focus},
                {"nudge", static_cast<double>(mover.nudge)},
                {"feats", m_feats.array()}});
    return m_step;
}

Variant Reporter::contents() {
    FsContents counts{};
    checked(fs_contents(m_world, &counts));
    m_levels.reset();
    m_entryNames.clear();
    for (std::int32_t entry = -1; entry < counts.entries; ++entry) {
        const std::string path = textOf(fs_entry_path, m_world, entry);
        m_entryNames.emplace_back(path.substr(path.find('.') + 1));
    }
    Variant textures = Variant::empty(Type::Array);
    for (std::int32_t number = 0; number < counts.textures; ++number) {
        FsTexture texture{};
        checked(fs_texture(m_world, number, &texture));
        const std::span pixels(texture.pixels, 4 * static_cast<std::size_t>(texture.width) * texture.height);
        textures.append(Variant::dictionary({{"file", textOf(fs_texture_file, m_world, number)},
                                             {"pixels", Variant::bytes(std::as_bytes(pixels))},
                                             {"width", texture.width},
                                             {"height", texture.height}}));
    }
    Variant clips = Variant::empty(Type::Array);
    for (std::int32_t number = 0; number < counts.clips; ++number) {
        double start = 0;
        double end = 0;
        checked(fs_clip_loop(m_world, number, &start, &end));
        clips.append(Variant::dictionary(
            {{"file", textOf(fs_clip_file, m_world, number)}, {"loop_start", start}, {"loop_end", end}}));
    }
    Variant names = Variant::empty(Type::Array);
    for (std::int32_t number = 0; number < counts.names; ++number) {
        names.append(textOf(fs_name, m_world, number));
    }
    return Variant::dictionary({{"textures", std::move(textures)},
                                {"clips", std::move(clips)},
                                {"names", std::move(names)},
                                {"screen_shader", std::string(fs_screen_shader())}});
}

} // namespace feelsmith::godot
