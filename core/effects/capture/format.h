#pragma once

#include "feelsmith/effects/commands.h"

#include <bit>
#include <vector>

/// What the writer and the reader of captures must agree on. docs/capture-format.md describes it.
namespace feelsmith::capture {

/// The line ends show up a file that has been converted as text.
constexpr std::string_view kSignature = "\x89"
                                        "FEELCAP\r\n\x1a\n";
constexpr int kFormat = 1;
constexpr int kMostObjects = 100'000;
constexpr std::size_t kMostStretches = 4096;
constexpr double kMostSeconds = 3600;

enum class Section : char { Head = 'H', Names = 'N', Stretch = 'S', Picture = 'P', End = 'E' };
/// Its letter, its length and its checksum.
constexpr std::size_t kSectionHeadBytes = 9;

/// The signature and the format's number.
std::string fileStart();
void addSection(std::string& file, Section section, std::string_view content);
std::uint32_t checksumOf(Section section, std::string_view content);

/// The low two bits of a record's first number: the axes that a place has moved along, or none of these.
enum class Lead : std::uint8_t { XY, XZ, XYZ, Tagged };

enum class Tag : std::uint8_t {
    Advance,
    AdvanceAgain,
    Step,
    Slot,
    PlaceAt,
    Create,
    Destroy,
    Face,
    Resize,
    Adopt,
    Rest,
    Describe,
    Show,
    ShowAgain,
    Collect,
    Play,
    Stop,
    Adjust,
    SetValue,
    Set,
    LookAt,
    Look,
    Report,
    Begin, ///< Parts a stretch's account of the world from its commands.
};

/// How a command names an object: by these, or by its slot plus two.
enum Naming : std::uint8_t { kNoObject, kStaleObject, kFirstSlot };

/// The parts of each command, in the order of the file. `io` writes them, or fills them in.
template <class Io>
void parts(Io& io, command::Create& each) {
    io(each.position, each.onHud);
}
template <class Io>
void parts(Io& io, command::Destroy& each) {
    io(each.object);
}
template <class Io>
void parts(Io& io, command::Face& each) {
    io(each.object, each.facing);
}
template <class Io>
void parts(Io& io, command::Resize& each) {
    io(each.object, each.size);
}
template <class Io>
void parts(Io& io, command::Adopt& each) {
    io(each.child, each.parent);
}
template <class Io>
void parts(Io& io, command::Rest& each) {
    io(each.object);
}
template <class Io>
void parts(Io& io, command::Describe& each) {
    io(each.object, each.name, each.low, each.high);
}
template <class Io>
void parts(Io& io, command::Show& each) {
    Reading& reading = each.reading;
    io(each.object, each.gauge, reading.ratio, reading.size.x, reading.size.y, reading.amount,
       reading.caption);
}
template <class Io>
void parts(Io& io, command::Collect& each) {
    io(each.object, each.enabled);
}
template <class Io>
void parts(Io& io, command::Play& each) {
    Trigger& trigger = each.trigger;
    bool hasPoint = trigger.point.has_value();
    io(each.effect, trigger.object, trigger.source, trigger.strength, trigger.amount, trigger.share,
       trigger.direction, trigger.weapon, trigger.showImpacts, trigger.held, trigger.words, hasPoint);
    if (hasPoint) {
        Vec3 point = trigger.point.value_or(Vec3());
        io(point);
        trigger.point = point;
    }
}
template <class Io>
void parts(Io& io, command::Stop& each) {
    io(each.play);
    io.choice(each.ending, Ending::AtOnce);
}
template <class Io>
void parts(Io& io, command::Adjust& each) {
    io(each.play, each.strength, each.speed);
}
template <class Io>
void parts(Io& io, command::SetValue& each) {
    io(each.name, each.value);
}
template <class Io>
void parts(Io& io, command::Set& each) {
    io.choice(each.setting, command::Set::Setting::Flat);
    io(each.value);
}
template <class Io>
void parts(Io& io, command::LookAt& each) {
    io(each.subject);
}
template <class Io>
void parts(Io& io, command::Report& each) {
    io.choice(each.event.kind, EventKind::State);
    io.choice(each.event.reason, Reason::TooFar);
    io(each.entry, each.event.object, each.event.position, each.event.amount);
}

/// A view's numbers, of which a record holds those that have changed.
using ViewBits = std::array<std::uint32_t, 17>;
ViewBits bitsOf(const View& view);
View viewOf(const ViewBits& bits);

/// Steps of 1/1024 of a unit.
using GridPlace = std::array<std::int32_t, 3>;

/// Beyond 4,096 units, or for no number, the nearest place that there is.
inline GridPlace onGrid(Vec3 place) {
    const auto part = [](float coordinate) {
        return std::abs(coordinate) < 4096 ? static_cast<std::int32_t>(coordinate * 1024) : 0;
    };
    return {part(place.x), part(place.y), part(place.z)};
}

inline Vec3 offGrid(const GridPlace& place) {
    return Vec3{static_cast<float>(place[0]), static_cast<float>(place[1]), static_cast<float>(place[2])} *
           (1.0F / 1024);
}

/// Guesses an object's next place, so that only the miss need be written.
struct Course {
    GridPlace last{};
    GridPlace step{};
    int follower = 0;    ///< The slot that was placed after this one.
    bool steady = false; ///< Going on as before would have been the better guess, the last time.

    std::int32_t guess(std::size_t axis) const { return last[axis] + (steady ? step[axis] : 0); }
    void learn(const GridPlace& place) {
        std::int32_t gain = 0;
        for (std::size_t axis = 0; axis < place.size(); ++axis) {
            const std::int32_t moved = place[axis] - last[axis];
            gain += std::abs(moved) - std::abs(moved - step[axis]);
            step[axis] = moved;
        }
        last = place;
        steady = gain >= 0;
    }
};

/// A place of so many bytes gives each of its axes this many bits.
constexpr unsigned bitsPerAxis(unsigned bytes, unsigned axes) {
    return (7 * bytes - 2) / axes;
}

} // namespace feelsmith::capture
