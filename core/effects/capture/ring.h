#pragma once

#include "feelsmith/effects/capture/format.h"
#include "feelsmith/math/fixed_list.h"

#include <memory>

namespace feelsmith::capture {

/// The bytes of the last stretches of play, in memory of one size. The oldest stretch makes room for the
/// newest.
class Ring {
public:
    /// `bytes` is a power of two.
    Ring(std::size_t bytes, double seconds);

    /// Call before each record. False, until the next `begin`, once one stretch has outgrown the whole ring.
    bool hasRoom() { return m_head < m_safeEnd || makeRoom(); }
    void put(std::uint8_t byte) { m_bytes[m_head++ & m_mask] = byte; }

    void begin();
    /// The stretch's account of the world ends here.
    void markCommands() { m_commandsFrom = m_head; }
    /// Returns whether it is time for a new stretch.
    bool pass(double seconds);
    void clear();

    void addSectionsTo(std::string& file) const;

private:
    struct Stretch {
        std::uint64_t from = 0;
        double seconds = 0;
    };

    bool makeRoom();
    void dropOldest();

    // Not a vector, which would touch every page of it at once.
    std::unique_ptr<std::uint8_t[]> m_bytes; // NOLINT(modernize-avoid-c-arrays)
    std::uint64_t m_mask;
    double m_wantedSeconds;
    double m_seconds = 0;
    std::uint64_t m_head = 0; ///< Counts every byte that was ever put.
    std::uint64_t m_safeEnd = 0;
    std::uint64_t m_commandsFrom = 0;
    FixedList<Stretch> m_stretches{kMostStretches};
};

} // namespace feelsmith::capture
