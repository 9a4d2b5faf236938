#include "feelsmith/scenes/capture/cursor.h"

#include "feelsmith/effects/execute.h"
#include "feelsmith/schema/problem.h"

namespace feelsmith {

using capture::Lead;
using capture::Tag;

void refuseCapture(const std::string& fault) {
    throw Refusal("", "the capture is broken: " + fault + "; save it from the game again");
}

std::uint64_t ByteReader::bytes(unsigned count) {
    if (m_bytes.size() - m_offset < count) {
        refuseCapture("a record ends too soon");
    }
    std::uint64_t value = 0;
    for (unsigned i = 0; i < count; ++i) {
        value |= std::uint64_t{static_cast<std::uint8_t>(m_bytes[m_offset++])} << (8 * i);
    }
    return value;
}

std::uint64_t ByteReader::number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        const std::uint64_t byte = bytes(1);
        value |= (byte & 0x7FU) << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    refuseCapture("a number is too long");
}

std::string_view ByteReader::text() {
    const std::uint64_t size = number();
    if (m_bytes.size() - m_offset < size) {
        refuseCapture("a text ends too soon");
    }
    m_offset += size;
    return m_bytes.substr(m_offset - size, size);
}

void ByteReader::read(Vec3& vector) {
    for (float* part : {&vector.x, &vector.y, &vector.z}) {
        read(*part);
    }
}

void ByteReader::read(PlayHandle& play) {
    play.index = static_cast<int>(number());
    play.generation = static_cast<std::uint32_t>(number());
}

CaptureCursor::CaptureCursor(const Capture& capture, std::size_t stretch) : m_capture(&capture) {
    if (stretch < capture.stretches.size()) {
        open(stretch);
    }
}

void CaptureCursor::open(std::size_t stretch) {
    const Capture::Stretch& place = m_capture->stretches[m_stretch = stretch];
    m_reader = ByteReader(std::string_view(m_capture->bytes).substr(place.from, place.to - place.from));
    m_recounting = true;
    m_placed = -1;
    m_firstPlaced = 0;
    m_advance = 0;
    m_view = {};
}

bool CaptureCursor::next(Captured& into) {
    while (!m_reader.atEnd() || m_stretch + 1 < m_capture->stretches.size()) {
        if (m_reader.atEnd()) {
            open(m_stretch + 1);
            continue;
        }
        const std::size_t start = m_reader.offset();
        const std::uint64_t bits = m_reader.number();
        if (static_cast<Lead>(bits & 3U) != Lead::Tagged) {
            readPlace(bits, static_cast<unsigned>(m_reader.offset() - start), into);
            return true;
        }
        if (bits >> 2U > static_cast<unsigned>(Tag::Begin)) {
            refuseCapture("a record is of no known kind");
        }
        if (readTagged(static_cast<Tag>(bits >> 2U), into)) {
            return true;
        }
    }
    return false;
}

void CaptureCursor::readPlace(std::uint64_t bits, unsigned bytes, Captured& into) {
    const auto lead = static_cast<Lead>(bits & 3U);
    const unsigned width = capture::bitsPerAxis(bytes, lead == Lead::XYZ ? 3 : 2);
    const int slot = expectedSlot();
    capture::Course& course = living(slot).course;
    capture::GridPlace place{};
    bits >>= 2U;
    for (std::size_t axis = 0; axis < place.size(); ++axis) {
        const bool given = lead == Lead::XYZ || axis != (lead == Lead::XY ? 2U : 1U);
        const std::uint64_t folded = given ? bits & ((std::uint64_t{1} << width) - 1) : 0;
        bits >>= given ? width : 0;
        const auto half = static_cast<std::int64_t>(folded >> 1U);
        const std::int64_t coordinate = course.guess(axis) + (folded % 2 == 0 ? half : -half - 1);
        if (std::abs(coordinate) >= 1 << 22) {
            refuseCapture("a place is off the grid");
        }
        place[axis] = static_cast<std::int32_t>(coordinate);
    }
    course.learn(place);
    m_placed = slot;
    into.command = command::Place{{slot, 1}, capture::offGrid(place)};
}

void CaptureCursor::readView(Captured& into) {
    const std::uint64_t changed = m_reader.number();
    for (std::size_t i = 0; i < m_view.size(); ++i) {
        m_view[i] = (changed >> i & 1U) != 0 ? static_cast<std::uint32_t>(m_reader.bytes(4)) : m_view[i];
    }
    into.command = command::Look{capture::viewOf(m_view)};
}

template <class Command>
Command& CaptureCursor::readAs(Captured& into) {
    Command& command = into.command.emplace<Command>();
    capture::parts(*this, command);
    return command;
}

bool CaptureCursor::readTagged(Tag tag, Captured& into) {
    switch (tag) {
    case Tag::Advance:
        m_reader.read(m_advance);
        m_advance = secondsOf({m_advance});
        [[fallthrough]];
    case Tag::AdvanceAgain:
        into.command = command::Advance{m_advance, false};
        break;
    case Tag::Step:
        into.command = command::Step{};
        break;
    case Tag::Slot:
        expectedSlot() = below(m_capture->capacity);
        return false;
    case Tag::PlaceAt: {
        command::Place place{{expectedSlot(), 1}};
        m_reader.read(place.position);
        living(place.object).course.learn(capture::onGrid(place.position));
        m_placed = place.object.index;
        into.command = place;
        break;
    }
    case Tag::Create: {
        const Vec3 position = readAs<command::Create>(into).position;
        into.slot = below(m_capture->capacity);
        m_slots.resize(std::max<std::size_t>(m_slots.size(), into.slot + 1));
        m_slots[into.slot] = {m_stretch, {.last = capture::onGrid(position), .follower = into.slot + 1}};
        break;
    }
    case Tag::Destroy:
        living(readAs<command::Destroy>(into).object).stretch = SIZE_MAX;
        break;
    case Tag::Show: {
        const auto& shown = readAs<command::Show>(into);
        living(shown.object).shown = shown;
        break;
    }
    case Tag::ShowAgain: {
        Handle object;
        read(object);
        into.command.emplace<command::Show>(living(object).shown).object = object;
        break;
    }
    case Tag::Play:
        readAs<command::Play>(into);
        m_reader.read(into.play);
        break;
    case Tag::Look:
        readView(into);
        break;
    case Tag::Begin:
        m_recounting = false;
        return false;
        // clang-format off
    case Tag::Face: readAs<command::Face>(into); break;
    case Tag::Resize: readAs<command::Resize>(into); break;
    case Tag::Adopt: readAs<command::Adopt>(into); break;
    case Tag::Rest: readAs<command::Rest>(into); break;
    case Tag::Describe: readAs<command::Describe>(into); break;
    case Tag::Collect: readAs<command::Collect>(into); break;
    case Tag::Stop: readAs<command::Stop>(into); break;
    case Tag::Adjust: readAs<command::Adjust>(into); break;
    case Tag::SetValue: readAs<command::SetValue>(into); break;
    case Tag::Set: readAs<command::Set>(into); break;
    case Tag::LookAt: readAs<command::LookAt>(into); break;
    case Tag::Report: readAs<command::Report>(into); break;
        // clang-format on
    }
    return true;
}

CaptureCursor::Slot& CaptureCursor::living(int slot) {
    if (static_cast<std::size_t>(slot) >= m_slots.size() || m_slots[slot].stretch != m_stretch) {
        refuseCapture("it speaks of an object that is not there");
    }
    return m_slots[slot];
}

int CaptureCursor::below(std::uint64_t limit) {
    const std::uint64_t number = m_reader.number();
    if (number >= limit) {
        refuseCapture("a number is out of range");
    }
    return static_cast<int>(number);
}

void CaptureCursor::read(Handle& object) {
    const int naming = below(m_capture->capacity + capture::kFirstSlot);
    object = naming >= capture::kFirstSlot ? Handle{naming - capture::kFirstSlot, 1}
                                           : Handle{0, naming == capture::kStaleObject ? 2U : 0U};
}

} // namespace feelsmith
