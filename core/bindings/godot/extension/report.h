#pragma once

#include "cast.h"
#include "meshes.h"

namespace feelsmith::godot {

/// What the runtime gives, as values that the scripts read.
class Reporter {
public:
    Reporter(FsWorld world, Cast& cast, bool flat);

    /// The tuning's lists, which a frame's numbers point into. Ask again after each reload.
    Variant contents();
    /// All of a frame but the poses that need only a transform. It is always the same dictionary, or null
    /// where neither this frame nor the last has anything for the scripts.
    Variant of(const FsFrame& frame);
    Variant of(const FsPose& pose);
    /// Also always the same dictionary.
    Variant of(const FsMover& mover, std::span<const FsFeat> feats);

private:
    void addEvent(const FsEvent& event);
    /// Returns whether they have changed.
    bool takeBuses(std::span<const FsBusLevel> levels);
    /// Without its collection; empty for none.
    const Variant& nameOf(std::int32_t entry) const { return m_entryNames.at(entry + 1); }

    FsWorld m_world;
    Cast& m_cast;
    bool m_flat;
    Meshes m_meshes;
    Records m_batches;
    Records m_looks;
    Records m_afterimages;
    Records m_events;
    Records m_pushes;
    Records m_values;
    Records m_buses;
    Variant m_uniforms = Variant::empty(Type::PackedFloat32Array);
    Variant m_frame;
    Records m_feats;
    Variant m_step = Variant::empty(Type::Dictionary);
    std::vector<Variant> m_entryNames;
    std::optional<std::vector<FsBusLevel>> m_levels; ///< None after a reload.
    bool m_wasBusy = true;
};

} // namespace feelsmith::godot
