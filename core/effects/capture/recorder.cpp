// The Witness that writes captures.

#include "feelsmith/effects/capture/pen.h"
#include "feelsmith/effects/capture/ring.h"
#include "feelsmith/effects/effects.h"

namespace feelsmith::capture {
namespace {

bool isSameShow(const command::Show& a, const command::Show& b) {
    return a.gauge == b.gauge && a.reading.ratio == b.reading.ratio && a.reading.size == b.reading.size &&
           a.reading.amount == b.reading.amount && a.reading.caption.view() == b.reading.caption.view();
}

class Recorder final : public Witness {
public:
    Recorder(const Mechanisms& world, const CaptureLimits& limits)
        : m_ring(std::bit_floor(std::clamp<std::size_t>(limits.bytes, 64 << 10, 128 << 20)),
                 limits.seconds > 0 ? std::min(limits.seconds, kMostSeconds) : 0) {
        beginStretch(world);
    }

    void saw(const Mechanisms& world, const GameCommand& command, PlayHandle made) override {
        m_world = &world;
        m_made = made;
        std::visit([this](const auto& each) { note(each); }, command);
    }

    void sawPlaced(std::span<const Handle> objects, std::span<const Vec3> positions) override {
        for (std::size_t i = 0; i < objects.size(); ++i) {
            place(objects[i], rounded(positions[i]));
        }
    }

    void heardOf(std::string_view cue) override { keepName(keyOf("cues.", cue), "cues.", cue); }
    void forget() override { m_ring.clear(); }

    std::string file(const Mechanisms& world, std::string_view picture) const override {
        std::string file = fileStart();
        const auto add = [&](Section section, const auto& fill) {
            Sheaf sheaf;
            Pen<Sheaf> pen{sheaf};
            fill(pen);
            addSection(file, section, sheaf.content);
        };
        add(Section::Head, [&](Pen<Sheaf>& pen) {
            pen.number(world.seed());
            pen.number(m_slots.size());
            pen.write(world.isFlat());
        });
        add(Section::Names, [&](Pen<Sheaf>& pen) {
            for (const auto& [key, path] : m_names) {
                pen.write(key);
                pen.text(path.view());
            }
        });
        m_ring.addSectionsTo(file);
        if (!picture.empty()) {
            add(Section::Picture, [&](Pen<Sheaf>& pen) {
                pen.write(world.view().focus);
                pen.write(world.view().height);
                pen.sink.content += picture;
            });
        }
        addSection(file, Section::End, {});
        return file;
    }

    // For `parts`.
    void operator()(const auto&... values) { (write(values), ...); }
    void choice(auto value, auto /*last*/) { m_pen.number(static_cast<std::uint64_t>(value)); }

private:
    struct Slot {
        std::uint32_t generation = 0; ///< 0 while it is free.
        Course course;
    };
    /// Apart, so that placing a crowd reads little memory.
    struct Details {
        command::Describe described;
        command::Show shown;
        Vec3 facing;
    };

    bool knows(Handle object) const {
        return object && static_cast<std::size_t>(object.index) < m_slots.size() &&
               m_slots[object.index].generation == object.generation;
    }

    void write(const auto& value) { m_pen.write(value); }
    void write(Handle object) {
        m_pen.number(knows(object) ? object.index + kFirstSlot : (object ? kStaleObject : kNoObject));
    }
    void tag(Tag tag) {
        m_pen.number(static_cast<unsigned>(tag) << 2U | static_cast<unsigned>(Lead::Tagged));
    }

    template <class Command>
    bool record(Tag as, Command command) {
        if (!m_ring.hasRoom()) {
            return false;
        }
        tag(as);
        parts(*this, command);
        return true;
    }

    void place(Handle object, Vec3 position) {
        if (!knows(object) || !m_ring.hasRoom()) {
            return;
        }
        int& expected = m_placed >= 0 ? m_slots[m_placed].course.follower : m_firstPlaced;
        if (std::exchange(expected, object.index) != object.index) {
            tag(Tag::Slot);
            m_pen.number(object.index);
        }
        m_placed = object.index;
        Course& course = m_slots[object.index].course;
        const GridPlace place = onGrid(position);
        if (offGrid(place) != position || !writeMiss(course, place)) {
            tag(Tag::PlaceAt);
            m_pen.write(position);
        }
        course.learn(place);
    }

    /// False where the miss is too wide for a short record.
    bool writeMiss(const Course& course, const GridPlace& place) {
        std::array<std::uint64_t, 3> misses{};
        for (std::size_t axis = 0; axis < misses.size(); ++axis) {
            const std::int32_t miss = place[axis] - course.guess(axis);
            misses[axis] = static_cast<std::uint32_t>(miss) << 1U ^ static_cast<std::uint32_t>(miss >> 31);
        }
        const Lead lead = misses[2] == 0 ? Lead::XY : (misses[1] == 0 ? Lead::XZ : Lead::XYZ);
        const unsigned axes = lead == Lead::XYZ ? 3 : 2;
        const unsigned bytes = (axes * std::bit_width(misses[0] | misses[1] | misses[2]) + 8) / 7;
        if (bytes > 9) {
            return false;
        }
        const unsigned width = bitsPerAxis(bytes, axes);
        const std::uint64_t rest = lead == Lead::XYZ ? misses[1] | misses[2] << width : misses[1] | misses[2];
        std::uint64_t bits = (misses[0] | rest << width) << 2U | static_cast<unsigned>(lead);
        for (unsigned left = bytes; left > 1; --left, bits >>= 7U) {
            m_ring.put(static_cast<std::uint8_t>(bits | 0x80U));
        }
        m_ring.put(static_cast<std::uint8_t>(bits));
        return true;
    }

    void keepName(EntryKey key, std::string_view start, std::string_view rest = {}) {
        if (!start.empty() && std::ranges::count(m_names, key, &Name::first) == 0) {
            m_names.add({key, ShortText(start) += rest});
        }
    }

    void create(Handle object, Vec3 position, bool onHud) {
        m_slots[object.index] = {object.generation, {.last = onGrid(position), .follower = object.index + 1}};
        m_details[object.index].shown = {};
        m_details[object.index].facing = {1, 0, 0};
        if (record(Tag::Create, command::Create{position, onHud})) {
            m_pen.number(object.index);
        }
    }

    void play(const command::Play& command, PlayHandle made) {
        const Directory& directory = m_world->tuning->directory;
        keepName(command.effect, directory.path(directory.find(command.effect)));
        if (record(Tag::Play, command)) {
            m_pen.write(made);
        }
    }

    void pass(double seconds) {
        if (m_ring.pass(seconds)) {
            beginStretch(*m_world);
        }
    }

    void note(const command::Create& command) {
        if (m_made && std::cmp_less(m_made.index, m_slots.size())) {
            create({m_made.index, m_made.generation}, command.position, command.onHud);
        }
    }
    void note(const command::Destroy& command) {
        if (knows(command.object)) {
            record(Tag::Destroy, command);
            m_slots[command.object.index].generation = 0;
        }
    }
    void note(const command::Place& command) { sawPlaced({&command.object, 1}, {&command.position, 1}); }
    void note(const command::Face& command) {
        if (knows(command.object) &&
            std::exchange(m_details[command.object.index].facing, command.facing) != command.facing) {
            record(Tag::Face, command);
        }
    }
    void note(const command::Describe& command) {
        if (knows(command.object)) {
            m_details[command.object.index].described = command;
            record(Tag::Describe, command);
        }
    }
    void note(const command::Show& command) {
        if (!knows(command.object)) {
            return;
        }
        if (!isSameShow(std::exchange(m_details[command.object.index].shown, command), command)) {
            record(Tag::Show, command);
        } else if (m_ring.hasRoom()) {
            tag(Tag::ShowAgain);
            write(command.object);
        }
    }
    void note(const command::Look& command) {
        if (!m_ring.hasRoom()) {
            return;
        }
        const ViewBits bits = bitsOf(command.view);
        std::uint32_t changed = 0;
        for (std::size_t i = 0; i < bits.size(); ++i) {
            changed |= bits[i] != m_view[i] ? 1U << i : 0;
        }
        tag(Tag::Look);
        m_pen.number(changed);
        for (std::size_t i = 0; i < bits.size(); ++i) {
            m_pen.bytes(bits[i], bits[i] != m_view[i] ? 4 : 0);
        }
        m_view = bits;
    }
    void note(const command::Advance& command) {
        if (!command.ticks) {
            return;
        }
        const double seconds = secondsOf(command);
        if (m_ring.hasRoom()) {
            const bool again = std::exchange(m_advance, seconds) == seconds;
            tag(again ? Tag::AdvanceAgain : Tag::Advance);
            m_pen.bytes(std::bit_cast<std::uint64_t>(seconds), again ? 0 : 8);
        }
        pass(seconds);
    }
    void note(const command::Step& /*command*/) {
        if (m_ring.hasRoom()) {
            tag(Tag::Step);
        }
        pass(m_world->tickSeconds());
    }
    void note(const command::Play& command) { play(command, m_made); }
    void note(const command::Resize& command) { record(Tag::Resize, command); }
    void note(const command::Adopt& command) { record(Tag::Adopt, command); }
    void note(const command::Rest& command) { record(Tag::Rest, command); }
    void note(const command::Collect& command) { record(Tag::Collect, command); }
    void note(const command::Stop& command) { record(Tag::Stop, command); }
    void note(const command::Adjust& command) { record(Tag::Adjust, command); }
    void note(const command::SetValue& command) { record(Tag::SetValue, command); }
    void note(const command::Set& command) { record(Tag::Set, command); }
    void note(const command::LookAt& command) { record(Tag::LookAt, command); }
    void note(const command::Report& command) { record(Tag::Report, command); }

    /// Opens with the commands that would make a new world much like this one.
    void beginStretch(const Mechanisms& world) {
        m_world = &world;
        m_slots.resize(world.objects.capacity()); // It changes only if another world is assigned to this one.
        m_details.resize(m_slots.size());
        m_ring.begin();
        m_placed = -1;
        m_firstPlaced = 0;
        m_advance = 0;
        m_view = {};
        recountSettings();
        recountObjects();
        recountLoops();
        if (m_ring.hasRoom()) {
            tag(Tag::Begin);
        }
        m_ring.markCommands();
    }

    void recountSettings() {
        using enum command::Set::Setting;
        const Mechanisms& world = *m_world;
        const auto set = [this](command::Set::Setting setting, double value) {
            note(command::Set{setting, value});
        };
        set(Flat, world.isFlat() ? 1 : 0);
        set(Paused, world.ticker.isPaused() ? 1 : 0);
        set(TimeScale, world.ticker.scale());
        set(Stage, world.stage);
        set(SoundsMuted, world.voices.soundsMuted ? 1 : 0);
        set(MusicMuted, world.voices.musicMuted ? 1 : 0);
        set(CameraPresent, world.cameraPresent ? 1 : 0);
        world.subject() ? note(command::LookAt{*world.subject()}) : note(command::Look{world.view()});
        for (const auto& [name, value] : world.plays.values().items()) {
            note(command::SetValue{name, value});
        }
    }

    void recountObjects() {
        const Objects& objects = m_world->objects;
        for (int index = 0; index < objects.capacity(); ++index) {
            const Handle object = objects.handleAt(index);
            m_slots[index].generation = 0;
            if (!objects.alive(object)) {
                continue;
            }
            create(object, objects.positions[index], objects.onHud[index] != 0);
            note(command::Face{object, objects.facings[index]});
            if (m_details[index].described.object == object) {
                record(Tag::Describe, m_details[index].described);
            }
            if (objects.sizes[index] != 1) {
                note(command::Resize{object, objects.sizes[index]});
            }
        }
        for (int parent = 0; parent < objects.capacity(); ++parent) {
            for (int child = objects.firstChild(parent); child >= 0; child = objects.nextSibling(child)) {
                note(command::Adopt{objects.handleAt(child), objects.handleAt(parent)});
            }
        }
        for (const Shown& shown : m_world->gauges.items()) {
            note(command::Show{objects.handleAt(shown.object), m_world->tuning->directory.key(shown.gauge),
                               shown.reading});
        }
        for (const Handle collector : m_world->collectors) {
            note(command::Collect{collector});
        }
    }

    /// What would end by itself is left out, since it could only start over.
    void recountLoops() {
        const EffectsTuning& tuning = *m_world->tuning;
        for (const int index : m_world->plays.running()) {
            const PlayState& state = m_world->plays[index];
            const PlayRequest& request = m_world->plays.request(index);
            const PlayHandle handle = m_world->plays.handleAt(index);
            const Ref effect = tuning.directory.find(request.effect);
            if (state.parent < 0 && state.ending == Ending::None && m_world->plays.isUnderWay(handle) &&
                effect && (request.trigger.held || std::isinf(tuning.as(effect).length(tuning)))) {
                play({request.effect, request.trigger}, handle);
                note(command::Adjust{handle, request.gain, request.speed});
            }
        }
        if (const Ref music = m_world->voices.music()) {
            play({tuning.directory.key(music)}, {});
        }
    }

    using Name = std::pair<EntryKey, ShortText>;

    Ring m_ring;
    Pen<Ring> m_pen{m_ring};
    std::vector<Slot> m_slots;
    std::vector<Details> m_details;
    FixedList<Name> m_names{2048};
    const Mechanisms* m_world = nullptr; ///< Good only within a call.
    PlayHandle m_made;
    int m_placed = -1;
    int m_firstPlaced = 0;
    double m_advance = 0;
    ViewBits m_view{};
};

} // namespace
} // namespace feelsmith::capture

void feelsmith::Effects::keepCapture(const CaptureLimits& limits) {
    std::unique_ptr<Witness>& witness = m_witness;
    witness = std::make_unique<capture::Recorder>(m_world, limits);
}
