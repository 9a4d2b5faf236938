#include "meshes.h"

#include "feelsmith/effects/frame/view.h"

#include <cstddef>
#include <cstring>

namespace feelsmith::godot {
namespace {

/// The colour and the UV, which lie together in a vertex as Godot wants them.
using Paint = std::array<std::byte, sizeof(FsVertex) - offsetof(FsVertex, r)>;

struct PaintInScene {
    Paint paint;
    FsVec2 offset;
};

void copyPaint(const FsVertex& vertex, Paint& paint) {
    std::memcpy(&paint, reinterpret_cast<const std::byte*>(&vertex) + offsetof(FsVertex, r), sizeof paint);
}

template <class Item>
Item* roomIn(Variant& stream, std::size_t count) {
    return static_cast<Item*>(stream.storage(count * sizeof(Item)));
}

void project(std::span<const FsVertex> vertices, const FsView& seen, Vec2* pixels) {
    const View view{own(seen.focus),
                    {own(seen.right), own(seen.up), own(seen.forward)},
                    seen.height,
                    seen.distance,
                    std::bit_cast<Vec2>(seen.pixels)};
    Vec3 anchor{NAN, NAN, NAN}; // Most quads have one for all their corners.
    float height = 0;
    Vec2 middle;
    for (std::size_t first = 0; first < vertices.size(); first += 4) {
        bool behindEye = false;
        for (std::size_t i = first; i < first + 4; ++i) {
            if (std::exchange(anchor, own(vertices[i].position)) != own(vertices[i].position)) {
                height = view.heightAt(anchor);
                middle = view.project(anchor);
            }
            pixels[i] = view.toPixels(middle + std::bit_cast<Vec2>(vertices[i].offset) * (2 / height));
            behindEye = behindEye || height < 0.01F * view.height;
        }
        if (behindEye) {
            std::fill_n(pixels + first, 4, Vec2());
        }
    }
}

} // namespace

void Meshes::write(const FsFrame& frame, bool flat, Records& batches) {
    m_streams.resize(std::max<std::size_t>(m_streams.size(), frame.batch_count));
    for (const FsBatch& batch : std::span(frame.batches, frame.batch_count)) {
        auto& [positions, attributes] = m_streams[batches.size()];
        const std::span vertices(batch.vertices, 4 * static_cast<std::size_t>(batch.quad_count));
        const bool onHud = batch.on_hud != 0;
        const bool inScene = !flat && !onHud && (batch.in_scene != 0 || batch.layer < 0);
        if (inScene) {
            auto* place = roomIn<FsVec3>(positions, vertices.size());
            auto* paint = roomIn<PaintInScene>(attributes, vertices.size());
            for (const FsVertex& vertex : vertices) {
                *place++ = vertex.position;
                copyPaint(vertex, paint->paint);
                paint++->offset = vertex.offset;
            }
        } else {
            auto* places = roomIn<Vec2>(positions, vertices.size());
            auto* paint = roomIn<Paint>(attributes, vertices.size());
            for (Vec2* place = places; const FsVertex& vertex : vertices) {
                *place++ = {vertex.position.x, vertex.position.y};
                copyPaint(vertex, *paint++);
            }
            if (!flat && !onHud) {
                project(vertices, frame.view, places);
            }
        }
        // The scripts' `Place` and `Manner`.
        const std::int32_t pile = inScene ? 0 : (onHud ? 3 : 1) + (batch.layer < 0 ? 0 : 1);
        const std::int32_t manner =
            (batch.nearest != 0 ? 1 : 0) + (batch.repeats != 0 ? 2 : 0) + (batch.additive != 0 ? 4 : 0);
        batches.add({{"quads", batch.quad_count},
                     {"positions", positions},
                     {"attributes", attributes},
                     {"texture", batch.texture},
                     {"place", pile},
                     {"manner", manner}});
    }
}

} // namespace feelsmith::godot
