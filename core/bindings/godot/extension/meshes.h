#pragma once

#include "engine.h"
#include "records.h"

namespace feelsmith::godot {

/// Turns batches into the two streams of a Godot mesh: positions, and colours with UVs. On a canvas the
/// positions are 2D; in a scene they are 3D, and a second UV holds the offsets.
class Meshes {
public:
    /// Adds a dictionary for each batch. In a 3D world, what lies over the scene comes in pixels, to be drawn
    /// on a canvas: there the game's fog and tone mapping leave its colours alone.
    void write(const FsFrame& frame, bool flat, Records& batches);

private:
    struct Streams {
        Variant positions = Variant::empty(Type::PackedByteArray);
        Variant attributes = Variant::empty(Type::PackedByteArray);
    };

    std::vector<Streams> m_streams;
};

} // namespace feelsmith::godot
