#pragma once

#include "cast.h"

namespace feelsmith::godot {

/// In 2D, the transform under a node at which a copy shows as an afterimage has it. `stood` is the node's
/// global transform when the copy was made.
Transform2D afterimageUnder(const Actor& actor, const Transform2D& stood, const FsPose& past);

/// Lays poses over nodes in the RenderingServer alone, just before it draws. The nodes keep their own
/// transforms, so scripts, animations and physics never see a pose, and cannot overwrite one.
class Poser {
public:
    explicit Poser(Cast& cast) : m_cast(cast) {}

    void pose();
    /// Shows a node as the game has it, before it leaves the cast.
    void release(Actor& actor);

private:
    struct Inherited {
        const Transform3D* change = nullptr; ///< From where the game has a node to where it shows.
        bool hidden = false;
        bool wasHidden = false;
    };

    void poseTree(Object node, Actor* actor, Inherited above);

    Cast& m_cast;
    std::vector<FsObject> m_posed;
    std::uint32_t m_round = 0;
};

} // namespace feelsmith::godot
