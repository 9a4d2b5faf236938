#include "feelsmith/effects/capture/ring.h"

#include "feelsmith/effects/clock.h"

namespace feelsmith::capture {
namespace {

constexpr std::uint64_t kLongestRecord = 256;
/// A replay can start at any stretch, so this is how near it can get to a moment.
constexpr double kStretchSeconds = 2;

} // namespace

Ring::Ring(std::size_t bytes, double seconds)
    : m_bytes(new std::uint8_t[bytes]), m_mask(bytes - 1), m_wantedSeconds(seconds) {}

bool Ring::makeRoom() {
    while (!m_stretches.empty()) {
        m_safeEnd = m_stretches[0].from + m_mask - kLongestRecord;
        if (m_head < m_safeEnd) {
            return true;
        }
        dropOldest();
    }
    m_safeEnd = 0;
    return false;
}

void Ring::dropOldest() {
    m_seconds -= m_stretches[0].seconds;
    m_stretches.dropFirst(1);
}

void Ring::begin() {
    while (m_stretches.full() ||
           (!m_stretches.empty() && reached(m_seconds - m_stretches[0].seconds, m_wantedSeconds))) {
        dropOldest();
    }
    m_stretches.add({m_head});
}

bool Ring::pass(double seconds) {
    if (m_stretches.empty()) {
        return true;
    }
    Stretch& current = m_stretches[m_stretches.size() - 1];
    current.seconds += seconds;
    m_seconds += seconds;
    return reached(current.seconds, kStretchSeconds) || m_head - m_commandsFrom > m_mask / 8;
}

void Ring::clear() {
    m_stretches.clear();
    m_seconds = 0;
    m_safeEnd = 0;
}

void Ring::addSectionsTo(std::string& file) const {
    std::string content;
    for (std::size_t i = 0; i < m_stretches.size(); ++i) {
        const std::uint64_t size =
            (i + 1 < m_stretches.size() ? m_stretches[i + 1].from : m_head) - m_stretches[i].from;
        const std::uint64_t from = m_stretches[i].from & m_mask;
        const std::uint64_t unwrapped = std::min(size, m_mask + 1 - from);
        const auto* bytes = reinterpret_cast<const char*>(m_bytes.get());
        content.assign(bytes + from, unwrapped).append(bytes, size - unwrapped);
        addSection(file, Section::Stretch, content);
    }
}

} // namespace feelsmith::capture
