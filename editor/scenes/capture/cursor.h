#pragma once

#include "feelsmith/effects/capture/format.h"
#include "feelsmith/scenes/capture/capture.h"

namespace feelsmith {

[[noreturn]] void refuseCapture(const std::string& fault);

/// Reads a capture's numbers and text. Throws a Refusal at the end of its bytes.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes = {}) : m_bytes(bytes) {}

    bool atEnd() const { return m_offset == m_bytes.size(); }
    std::size_t offset() const { return m_offset; }
    std::uint64_t bytes(unsigned count);
    /// Seven bits a byte, the lowest first.
    std::uint64_t number();
    std::string_view text();

    void read(bool& value) { value = number() != 0; }
    void read(float& value) { value = std::bit_cast<float>(static_cast<std::uint32_t>(bytes(4))); }
    void read(double& value) { value = std::bit_cast<double>(bytes(8)); }
    void read(EntryKey& key) { key = EntryKey{bytes(8)}; }
    void read(Words& words) { words = text(); }
    void read(Vec3& vector);
    void read(PlayHandle& play);

private:
    std::string_view m_bytes;
    std::size_t m_offset = 0;
};

/// A command as the game gave it. Its objects are slots of the game's world, with a generation of 1, or of 2
/// for one that had gone.
struct Captured {
    GameCommand command;
    int slot = 0;    ///< That a Create filled.
    PlayHandle play; ///< That a Play gave.
};

/// Goes through a capture's commands, from any stretch on. A copy goes on from the same place.
class CaptureCursor {
public:
    CaptureCursor(const Capture& capture, std::size_t stretch);

    /// False at the end. Throws a Refusal for a fault, which only reading the capture can meet.
    bool next(Captured& into);

    std::size_t stretch() const { return m_stretch; }
    /// Whether the last command belongs to its stretch's opening account of the world.
    bool isRecounting() const { return m_recounting; }
    /// In the capture's bytes, where the last command ends.
    std::size_t offset() const { return m_capture->stretches[m_stretch].from + m_reader.offset(); }

    // For `capture::parts`.
    void operator()(auto&... values) { (read(values), ...); }
    template <class Choice>
    void choice(Choice& value, Choice last) {
        value = static_cast<Choice>(below(static_cast<std::uint64_t>(last) + 1));
    }

private:
    struct Slot {
        std::size_t stretch = SIZE_MAX; ///< In which it was last made, while it is alive.
        capture::Course course;
        command::Show shown;
    };

    void open(std::size_t stretch);
    /// False for a record that is no command.
    bool readTagged(capture::Tag tag, Captured& into);
    template <class Command>
    Command& readAs(Captured& into);
    void readPlace(std::uint64_t bits, unsigned bytes, Captured& into);
    void readView(Captured& into);
    int& expectedSlot() { return m_placed >= 0 ? m_slots[m_placed].course.follower : m_firstPlaced; }
    Slot& living(int slot);
    Slot& living(Handle object) { return living(object.generation == 1 ? object.index : -1); }
    int below(std::uint64_t limit);
    void read(auto& value) { m_reader.read(value); }
    void read(Handle& object);

    const Capture* m_capture;
    std::size_t m_stretch = 0;
    ByteReader m_reader;
    bool m_recounting = true;
    std::vector<Slot> m_slots;
    int m_placed = -1;
    int m_firstPlaced = 0;
    double m_advance = 0;
    capture::ViewBits m_view{};
};

} // namespace feelsmith
