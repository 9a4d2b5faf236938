#include "calls.h"

#include <cstddef>

using namespace feelsmith;
using namespace feelsmith::c;

namespace {

// A frame hands out the runtime's own arrays, so these structs must be the same bytes on both sides.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and members.
#define SAME_PLACE(Plain, field, Own, member)                                                                \
    static_assert(sizeof(Plain) == sizeof(Own) && offsetof(Plain, field) == offsetof(Own, member) &&         \
                  sizeof(Plain::field) == sizeof(std::declval<Own>().member))
// NOLINTEND(bugprone-macro-parentheses)
SAME_PLACE(FsPose, object, PosedObject, object);
SAME_PLACE(FsPose, position, PosedObject, position);
SAME_PLACE(FsPose, offset, PosedObject, pose.offset);
SAME_PLACE(FsPose, scale, PosedObject, pose.scale);
SAME_PLACE(FsPose, rotation, PosedObject, pose.rotation);
SAME_PLACE(FsPose, flash, PosedObject, pose.flash);
SAME_PLACE(FsPose, tint, PosedObject, pose.tint);
SAME_PLACE(FsPose, turn, PosedObject, pose.turn);
SAME_PLACE(FsPose, time_scale, PosedObject, pose.timeScale);
SAME_PLACE(FsPose, visible, PosedObject, pose.visible);
SAME_PLACE(FsPose, animation, PosedObject, pose.animation);
SAME_PLACE(FsPose, animation_time, PosedObject, pose.animationTime);
SAME_PLACE(FsNamedValue, object, NamedValue, object);
SAME_PLACE(FsNamedValue, name, NamedValue, name);
SAME_PLACE(FsNamedValue, value, NamedValue, value);
SAME_PLACE(FsBusLevel, bus, BusLevel, bus);
SAME_PLACE(FsBusLevel, volume, BusLevel, volume);
SAME_PLACE(FsBusLevel, muffle, BusLevel, muffle);
SAME_PLACE(FsVertex, position, QuadVertex, position);
SAME_PLACE(FsVertex, offset, QuadVertex, offset);
SAME_PLACE(FsVertex, uv, QuadVertex, uv);
static_assert(offsetof(FsVertex, r) == offsetof(QuadVertex, colour));
SAME_PLACE(FsQuadSource, entry, QuadSource, entry);
SAME_PLACE(FsQuadSource, glyph, QuadSource, glyph);
SAME_PLACE(FsAfterimage, past, Afterimage, past);
SAME_PLACE(FsAfterimage, facing, Afterimage, facing);
SAME_PLACE(FsAfterimage, entry, Afterimage, entry);
SAME_PLACE(FsPush, object, Push, object);
SAME_PLACE(FsPush, way, Push, way);
SAME_PLACE(FsPush, so_far, Push, soFar);
SAME_PLACE(FsPush, entry, Push, entry);
#undef SAME_PLACE

static_assert(kScreenVectors == FS_SCREEN_VECTORS);
static_assert(static_cast<int>(EventKind::Sound) == FS_EVENT_SOUND &&
              static_cast<int>(EventKind::TransitionEnded) == FS_EVENT_TRANSITION_ENDED &&
              static_cast<int>(EventKind::Signal) == FS_EVENT_SIGNAL &&
              static_cast<int>(EventKind::Focus) == FS_EVENT_FOCUS &&
              static_cast<int>(EventKind::State) == FS_EVENT_STATE);

template <class Plain, class Own>
void share(const std::vector<Own>& items, const Plain*& pointer, std::int32_t& count) {
    static_assert(sizeof(Plain) == sizeof(Own));
    pointer = reinterpret_cast<const Plain*>(items.data());
    count = static_cast<std::int32_t>(items.size());
}

FsVec2 plain(Vec2 vector) {
    return {vector.x, vector.y};
}

FsVec3 plain(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

FsColour plain(Colour colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}

FsView plain(const View& view) {
    return {plain(view.focus), plain(view.axes.right), plain(view.axes.up), plain(view.axes.forward),
            view.height,       view.distance,          plain(view.pixels),  view.hudAtTop ? 1 : 0};
}

FsEvent plain(const Event& event) {
    return {.object = std::bit_cast<FsObject>(event.object),
            .amount = event.amount,
            .kind = static_cast<std::int32_t>(event.kind),
            .dropped = static_cast<std::int32_t>(event.reason),
            .entry = event.entry.id,
            .pitch = event.pitch,
            .position = plain(event.position),
            .pan = event.pan,
            .muffle = event.muffle,
            .voice = event.voice,
            .clip = event.clip,
            .bus = event.bus.id,
            .loops = event.loops ? 1 : 0,
            .tick = event.tick};
}

FsBatch plain(const QuadBatch& batch) {
    const Material& material = batch.material;
    FsBatch made{.vertices = reinterpret_cast<const FsVertex*>(batch.vertices.data()),
                 .texture = material.texture,
                 .on_hud = material.onHud ? 1 : 0,
                 .layer = static_cast<std::int32_t>(material.layer),
                 .order = material.order,
                 .nearest = material.nearest ? 1 : 0,
                 .repeats = material.repeats() ? 1 : 0,
                 .additive = material.additive ? 1 : 0,
                 .in_scene = material.inScene ? 1 : 0};
    share(batch.sources, made.sources, made.quad_count);
    return made;
}

/// Takes channels in the game's space.
FsScreen screenOf(const Channels& channels, const Effects& effects) {
    const auto& [offset, rotation, zoom] = channels.camera;
    const Screen& screen = channels.screen;
    const Axes axes = effects.view().axes;
    return {.shake_right = dot(offset, axes.right),
            .shake_up = dot(offset, axes.up),
            .roll = dot(rotation, effects.space().outward(Vec3{0, 0, 1})),
            .zoom = zoom,
            .flash = plain(screen.flash),
            .veil = plain(screen.veil),
            .rumble = std::max(channels.motors.x, channels.motors.y),
            .time_scale = channels.halted ? 0 : channels.timeScale,
            .tick_rate = static_cast<float>(effects.tuning().world.tickRate),
            .in_transition = channels.halted ? 1 : 0,
            .camera_offset = plain(offset),
            .camera_rotation = plain(rotation),
            .motors = plain(channels.motors),
            .tint = plain(screen.tint),
            .vignette = plain(screen.vignette),
            .aberration = screen.aberration,
            .lens = screen.lens,
            .blur = screen.blur,
            .blur_centre = plain(screen.blurCentre),
            .saturation = screen.saturation,
            .contrast = screen.contrast,
            .letterbox = screen.letterbox};
}

void placeHud(const View& view, bool inPixels, FsFrame& frame) {
    const Vec2 across{1 / view.aspect(), 1};
    frame.hud_scale =
        plain(inPixels ? Vec2{2 / view.pixels.x, -2 / view.pixels.y} : across * view.hudScale());
    frame.hud_origin = plain(inPixels ? Vec2{-1, 1} : across * view.hudOrigin());
}

} // namespace

int32_t fs_draw(FsWorld world, const FsView* view, FsFrame* frame) {
    return guarded(world, [&](Game& game) {
        FsFrame& made = required(frame);
        auto& [own, batches, events, uniforms] = game.drawn;
        game.effects.draw(own, view != nullptr ? viewOf(game, *view) : game.effects.view(), game.comfort);
        batches.clear();
        for (const QuadBatch& batch : own.quads.batches()) {
            batches.push_back(plain(batch));
        }
        events.clear();
        for (const Event& event : own.events) {
            events.push_back(plain(event));
        }
        made = {.view = plain(own.view), .screen = screenOf(own.channels, game.effects)};
        share(own.poses, made.poses, made.pose_count);
        share(own.values, made.values, made.value_count);
        share(own.buses, made.buses, made.bus_count);
        share(batches, made.batches, made.batch_count);
        share(own.afterimages, made.afterimages, made.afterimage_count);
        share(events, made.events, made.event_count);
        share(own.pushes, made.pushes, made.push_count);
        placeHud(own.view, game.effects.space().hudInPixels, made);
        if (needsScreenPass(own)) {
            uniforms = screenUniforms(own);
            made.screen_uniforms = uniforms.data();
        }
    });
}

int32_t fs_view(FsWorld world, FsView* view) {
    return guarded(world, [&](const Game& game) { required(view) = plain(game.effects.view()); });
}

int32_t fs_clock(FsWorld world, FsClock* clock) {
    return guarded(world, [&](const Game& game) {
        const Clock& now = game.effects.clock();
        required(clock) = {now.real, now.world, game.effects.nextClock().worldStep, now.tick};
    });
}

int32_t fs_pose(FsWorld world, FsObject object, FsPose* pose) {
    return guarded(world, [&](const Game& game) {
        required(pose) = std::bit_cast<FsPose>(game.effects.posed(handleOf(game, object)));
    });
}

int32_t fs_screen(FsWorld world, FsScreen* screen) {
    return guarded(world, [&](const Game& game) {
        Channels channels = game.effects.channels();
        channels.camera = game.effects.space().outward(channels.camera);
        required(screen) = screenOf(channels, game.effects);
    });
}

int32_t fs_events(FsWorld world, FsEvent* events, int32_t room) {
    return guarded(world, [&](const Game& game) {
        const Mechanisms& state = game.effects.mechanisms();
        return copyOut(game.effects.events(), events, room, [&](Event event) {
            const bool onHud =
                game.effects.alive(event.object) && state.objects.onHud[event.object.index] != 0;
            event.position = game.effects.space().placeOutward(event.position, onHud, state.view());
            return plain(event);
        });
    });
}

int32_t fs_labels(FsWorld world, FsLabel* labels, int32_t room) {
    return guarded(world, [&](const Game& game) {
        return copyOut(game.effects.labels().items(), labels, room, [](const Label& label) {
            const std::string_view text = label.text.view();
            return FsLabel{std::bit_cast<FsObject>(label.object), label.amount, text.data(),
                           static_cast<std::int32_t>(text.size()), label.style.id};
        });
    });
}

int32_t fs_tick_hash(FsWorld world, uint64_t* hash) {
    return guarded(world, [&](const Game& game) {
        Hasher hasher;
        game.effects.hashTick(hasher);
        required(hash) = hasher.value();
    });
}

const char* fs_screen_shader() {
    return screenShader().data(); // NOLINT(bugprone-suspicious-stringview-data-usage): it has a terminator.
}

const char* fs_reason(int32_t dropped) {
    const bool known = dropped >= 0 && dropped <= static_cast<int>(Reason::TooFar);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): each is a literal.
    return wordFor(known ? static_cast<Reason>(dropped) : Reason::None).data();
}

float fs_cutoff(float muffle) {
    return cutoffOf(muffle > 0 ? std::min(muffle, 1.0F) : 0);
}
