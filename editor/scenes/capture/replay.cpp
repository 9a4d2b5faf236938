#include "feelsmith/scenes/capture/bodies.h"
#include "feelsmith/scenes/capture/cursor.h"
#include "feelsmith/scenes/script.h"

namespace feelsmith {
namespace {

/// Gives the game's commands to the world again, a tick's worth at a time.
class Replay final : public Cloneable<Replay> {
public:
    Replay(Stage stage, std::size_t stretch)
        : m_capture(stage.cast.capture.content), m_cursor(*m_capture, stretch), m_firstStretch(stretch),
          m_bodies(m_capture->slotsUsed) {
        auto paths = std::make_shared<Paths>();
        for (const auto& [kind, count] : m_capture->kinds) {
            paths->emplace(kind, "scenes." + stage.cast.name + ".stand_ins." + kind);
        }
        m_paths = std::move(paths);
    }

    void direct(Stage stage, bool /*byHand*/) override {
        const Mechanisms& state = stage.world.effects.mechanisms();
        for (Captured each; !state.ticker.isDue(state.tickSeconds()) && m_cursor.next(each);) {
            if (std::holds_alternative<command::Step>(each.command)) {
                break;
            }
            // A later stretch's account of the world is of one that is there already.
            if (!m_cursor.isRecounting() || m_cursor.stretch() == m_firstStretch) {
                std::visit([&](auto& command) { give(stage.world.effects, command, each); }, each.command);
            }
        }
    }

    void take(Stage /*stage*/, const Input& /*input*/) override {}

    /// The world's own lists are what is drawn and measured.
    void react(Stage stage) override {
        World& world = stage.world;
        const Objects& objects = world.effects.mechanisms().objects;
        for (const CapturedBody& body : m_bodies) {
            if (const int index = body.object.index; body.object) {
                world.handles[index] = body.object;
                world.positions[index] = world.homes[index] = objects.positions[index];
                world.facings[index] = objects.facings[index];
            }
        }
    }

    Framing framing(const Cast& /*cast*/) const override {
        return {.sideOn = m_capture->flat, .gamesOwn = true};
    }

    void draw(const World& world, const Cast& cast, Painter& painter) const override {
        if (cast.capture.content) {
            drawSurroundings(cast, painter);
        }
        drawActors(world, cast, painter);
        if (m_capture->cutShort) {
            painter.picture.notes.push_back(cast.capture.file + ": it is cut short, and plays up to the cut");
        }
    }

    void drawActors(const World& world, const Cast& cast, Painter& painter) const override {
        drawBodies(m_bodies, world, cast, painter);
    }

    /// The second object of a kind is `slime 2`.
    std::vector<std::pair<std::string, Handle>> names(const Cast& /*cast*/) const override {
        std::vector<std::pair<std::string, Handle>> all;
        std::map<std::string_view, int> counts;
        for (const CapturedBody& body : m_bodies) {
            if (const int count = body.object ? ++counts[body.kind] : 0; count > 0) {
                all.emplace_back(std::string(body.kind) + (count > 1 ? ' ' + std::to_string(count) : ""),
                                 body.object);
            }
        }
        return all;
    }

private:
    using Paths = std::map<std::string, std::string, std::less<>>;

    CapturedBody* bodyOf(Handle captured) {
        return captured.generation == 1 && std::cmp_less(captured.index, m_bodies.size())
                   ? &m_bodies[captured.index]
                   : nullptr;
    }
    void own(Handle& object) {
        const CapturedBody* body = bodyOf(object);
        object = body != nullptr && body->object ? body->object : Handle{0, object ? 2U : 0U};
    }
    void own(PlayHandle& play) {
        const auto found = m_plays.find({play.index, play.generation});
        play = found != m_plays.end() ? found->second : PlayHandle();
    }

    template <class Command>
    void give(Effects& effects, Command& command, const Captured& /*whole*/) {
        if constexpr (requires { command.object; }) {
            own(command.object);
        } else if constexpr (requires { command.play; }) {
            own(command.play);
        } else if constexpr (requires { command.child; }) {
            own(command.child);
            own(command.parent);
        } else if constexpr (requires { command.event; }) {
            own(command.event.object);
            // The meter takes these for the demo's enemies.
            command.event.kind =
                command.event.kind < EventKind::Focus || command.event.kind == EventKind::State
                    ? EventKind::Spawn
                    : command.event.kind;
        }
        effects.apply(command);
    }
    void give(Effects& effects, command::Create& command, const Captured& whole) {
        m_bodies[whole.slot] = {effects.create(command.position, command.onHud)};
    }
    void give(Effects& effects, command::Destroy& command, const Captured& /*whole*/) {
        effects.destroy(std::exchange(bodyOf(command.object)->object, {}));
    }
    void give(Effects& /*effects*/, command::Describe& command, const Captured& /*whole*/) {
        const auto known = m_paths->find(kindOfObject(command.name.view()));
        CapturedBody* body = bodyOf(command.object);
        if (body == nullptr || known == m_paths->end()) {
            return;
        }
        body->kind = known->first;
        body->path = known->second;
        if (isWithinLimits(command.low) && isWithinLimits(command.high) && command.high.x > command.low.x) {
            body->low = command.low;
            body->high = command.high;
        }
    }
    void give(Effects& effects, command::Play& command, const Captured& whole) {
        own(command.trigger.object);
        own(command.trigger.source);
        const PlayHandle started = effects.play(command.effect, command.trigger);
        if (const std::pair game{whole.play.index, whole.play.generation};
            whole.play && m_capture->steered.contains(game)) {
            m_plays[game] = started;
        }
        if (m_plays.size() > m_pruneAt) {
            std::erase_if(m_plays, [&](const auto& each) { return !effects.isPlaying(each.second); });
            m_pruneAt = 2 * m_plays.size() + 64;
        }
    }

    std::shared_ptr<const Capture> m_capture;
    std::shared_ptr<const Paths> m_paths;
    CaptureCursor m_cursor;
    std::size_t m_firstStretch;
    std::vector<CapturedBody> m_bodies; ///< By the game's slot.
    std::map<std::pair<int, std::uint32_t>, PlayHandle> m_plays;
    std::size_t m_pruneAt = 64;
};

} // namespace

std::unique_ptr<Script> openReplay(Stage stage, const Setup& setup) {
    const std::vector<int> ticks = stage.cast.capture.content->ticksAt(stage.world.tuning().world.tickRate);
    const auto after = std::upper_bound(ticks.begin(), ticks.end() - 1, setup.sketchFrom);
    const auto stretch = static_cast<std::size_t>(setup.sketchFrom > 0 ? after - ticks.begin() - 1 : 0);
    auto replay = std::make_unique<Replay>(stage, stretch);
    replay->firstTick = ticks[stretch];
    return replay;
}

} // namespace feelsmith
