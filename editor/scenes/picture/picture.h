#pragma once

#include "feelsmith/combat/look.h"
#include "feelsmith/effects/frame/frame.h"
#include "feelsmith/scenes/picture/lens.h"

#include <array>

namespace feelsmith {

/// The built-in shapes. A character stands on its origin and faces +X.
enum class Mesh : std::uint8_t {
    Floor,
    Block,
    Slime,
    SmallSlime,
    Boss,
    Tree,
    Ore,
    Gunner,
    Single,
    Shotgun,
    Laser,
    Pierce,
    Explosive,
    Missile,
    BlastSniper,
    Ball,
    Rocket,
    Hero,
    Walker,
    Charger,
    Cannon,
    Flyer,
};
constexpr std::size_t kMeshCount = static_cast<std::size_t>(Mesh::Flyer) + 1;

/// One instance of a mesh or of a square, placed in the world.
struct Instance {
    Vec3 position;
    Vec3 x; ///< Where its own axes end up, scale included.
    Vec3 y;
    Vec3 z; ///< A textured square has no use for it, and keeps here what its flash adds to its colour.
    Colour colour;
    /// A mesh's flash; a textured square's UV rectangle; a drawn square's Figure and its three parameters.
    std::array<float, 4> data{};
};

/// What the shader draws on a square with no texture.
enum class Figure : std::uint8_t {
    Box,   ///< Corner radius and outline width (0 fills it), as shares of the shorter half side.
    Glow,  ///< A disc; the share of its radius that is soft.
    Trail, ///< How far it fades towards its left end.
};

struct Texture {
    enum class Source : std::uint8_t { None, Font, Picture };

    Source source = Source::None;
    std::string file;
    int page = 0;
    int channel = 15;
    bool nearest = false;
    bool operator==(const Texture&) const = default;
};

/// Squares are drawn in this order. Up to Sprites they have real depth; the rest lie over the scene.
enum class Order : std::uint8_t {
    Backdrop,
    Shadows,
    Sprites,
    Marks,
    Labels,
    Bars,
    Hud,
    HudText,
    Panel,
    PanelText,
    Top,
    TopText,
    Cover
};

/// Where the quads of effects lie among them.
Order orderOf(const Material& material);

/// What a model should play: the first of these that it has.
struct Playing {
    struct Animation {
        std::string_view name; ///< Lives as long as the tuning.
        double seconds = 0;
    };

    Animation asked; ///< By an effect; it has no name if none does.
    Animation ofState;
};

/// Instances that one draw call takes.
struct Batch {
    enum class Kind : std::uint8_t { Solid, Ghost, Model, Squares };

    Kind kind = Kind::Solid;
    Mesh mesh{};
    Order order{};
    Texture texture;      ///< For a model, only its file.
    bool centred = false; ///< A model's pivot.
    int rank = 0;         ///< Sprites that overlap take several batches, from the back.
    std::vector<Instance> instances;
    std::vector<Playing> playing; ///< For each instance of a model.

    bool drawsLike(const Batch& other) const {
        return kind == other.kind && mesh == other.mesh && order == other.order && centred == other.centred &&
               rank == other.rank && texture == other.texture;
    }
};

/// A part of the screen that selects an entry when it is clicked.
struct Pickable {
    Rect place;
    std::string_view path; ///< Lives as long as the tuning.
};

/// Something on the screen that a drag edits.
struct Grip {
    enum class Kind : std::uint8_t { Apex, Landing, Sight, Collider, Muzzle, StandIn };

    Kind kind{};
    Vec2 place;
    Vec2 origin;      ///< In the world: what the dragged point is measured from.
    std::string path; ///< Of the enemy type or the stand-in, or `hero`.
    float facing = 1;
    bool held = false; ///< Of the held jump.
    Vec3 shift; ///< From the point under the grip to a stand-in's position, which may lie off that plane.
    bool onHud = false;
};

/// Everything that one frame shows, as plain data. The preview only copies it to the GPU.
struct Picture {
    Lens lens;
    Frame frame; ///< All that effects draw, as a game gets it.
    Frame ghost; ///< Another playthrough's, whose quads show at `ghostOpacity`.
    float ghostOpacity = 0;
    std::vector<Batch> batches;      ///< The scene's own: stand-ins, the demo's meshes and HUD, and gizmos.
    std::vector<Pickable> pickables; ///< Later ones lie on top.
    std::vector<Grip> grips;
    std::vector<std::string> notes; ///< What could not be drawn, and why.
    std::string numbers;            ///< Those that were to be written in the HUD font, one after another.
};

} // namespace feelsmith
