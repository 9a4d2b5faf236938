#include "feelsmith/effects/frame/draw_list.h"

namespace feelsmith {

std::size_t DrawList::quadCount() const {
    std::size_t count = 0;
    for (const QuadBatch& batch : batches()) {
        count += batch.sources.size();
    }
    return count;
}

void DrawList::clear() {
    for (QuadBatch& batch : batches()) {
        batch.vertices.clear();
        batch.sources.clear();
    }
    m_used = 0;
}

void DrawList::open(const Material& material) {
    auto found = std::ranges::find(m_batches, material, &QuadBatch::material);
    if (found == m_batches.end()) {
        found = m_batches.insert(found, {material});
    }
    // An idle batch is kept for its own material, whose quads its storage has grown to hold.
    m_current = found - m_batches.begin();
    if (m_current >= m_used) {
        std::swap(*found, m_batches[m_used]);
        m_current = m_used++;
    }
}

std::span<QuadVertex> DrawList::add(std::size_t count) {
    QuadBatch& batch = m_batches[m_current];
    batch.sources.resize(batch.sources.size() + count, m_source);
    batch.vertices.resize(4 * batch.sources.size());
    return std::span(batch.vertices).last(4 * count);
}

void DrawList::facing(Vec3 anchor, const std::array<Vec2, 4>& corners, Rect uv, Colour colour) {
    setFacing(add().data(), anchor, corners, uv, bytesOf(colour));
}

void DrawList::finish() {
    const auto empty =
        std::ranges::partition(batches(), [](const QuadBatch& batch) { return !batch.sources.empty(); });
    m_used -= empty.size();
    // They are few, and mostly lie as the last frame left them.
    for (std::size_t next = 1; next < m_used; ++next) {
        for (std::size_t i = next; i > 0 && m_batches[i].material < m_batches[i - 1].material; --i) {
            std::swap(m_batches[i], m_batches[i - 1]);
        }
    }
}

} // namespace feelsmith
