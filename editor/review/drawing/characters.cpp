#include "feelsmith/review/drawing/mesh_builder.h"
#include "feelsmith/scenes/picture/painter.h"

namespace feelsmith {
namespace {

// Alpha 1 takes the instance's colour; alpha 0 keeps its own.
constexpr Colour kSkin = rgb(0xffffff);
constexpr Colour kDarkSkin = rgb(0xa8a8b8);
constexpr Colour kWhite = rgb(0xffffff, 0);
constexpr Colour kInk = rgb(0x1a1c2e, 0);
constexpr Colour kSteel = rgb(0x59607e, 0);
constexpr Colour kPale = rgb(0xe9edf8, 0);
constexpr Colour kGold = rgb(0xffd24a, 0);
constexpr Colour kWood = rgb(0x8a5a3a, 0);
constexpr Vec3 kForward{1, 0, 0};
constexpr std::array kSides{-1.0F, 1.0F};

/// `at` is the left eye; the right one mirrors it.
void eyes(MeshBuilder& mesh, Vec3 at, float size, bool cross = false) {
    for (const float side : kSides) {
        const Vec3 eye = at * Vec3{1, 1, side};
        mesh.ball({eye, Vec3{0.7F, 1.15F, 0.95F} * size}, kWhite);
        mesh.ball({eye + Vec3{0.42F, 0.12F, 0} * size, Vec3{0.4F, 0.72F, 0.58F} * size}, kInk);
        mesh.ball({eye + Vec3{0.7F, 0.45F, 0.16F} * size, kUnitScale * (0.2F * size)}, kWhite, 5);
        if (cross) {
            mesh.tube({eye + Vec3{0.55F, 0.75F, -0.9F * side} * size,
                       Vec3{0.26F, 2.1F, 0.26F} * size,
                       {-0.25F, 0.5F, side}},
                      kInk, 4);
        }
    }
}

void slime(MeshBuilder& mesh, bool boss) {
    mesh.lathe({},
               {{0, 0},
                {0.82F, 0},
                {1.04F, 0.28F},
                {1.08F, 0.75F},
                {0.97F, 1.3F},
                {0.72F, 1.78F},
                {0.36F, 2.1F},
                {0.12F, 2.25F},
                {0, 2.42F}},
               12, kSkin);
    eyes(mesh, {0.8F, 1.33F, 0.36F}, 0.27F, boss);
    mesh.ball({{0.99F, 0.85F, 0}, {0.1F, 0.11F, boss ? 0.36F : 0.17F}}, kInk);
    for (const float side : kSides) {
        if (boss) {
            mesh.cone({{1.07F, 0.8F, 0.22F * side}, {0.06F, 0.24F, 0.08F}}, kWhite);
        } else {
            mesh.ball({{0.8F, 0.93F, 0.63F * side}, {0.1F, 0.1F, 0.15F}}, rgb(0xff9fb4, 0), 6);
        }
    }
    if (boss) {
        mesh.lathe({{0, 1.98F, 0}}, {{0.46F, 0}, {0.54F, 0.26F}, {0.44F, 0.26F}, {0, 0.2F}}, 10, kGold);
        for (int point = 0; point < 5; ++point) {
            const Vec3 out = axesOf(0, static_cast<float>(point) * 72).right;
            mesh.cone({out * 0.42F + Vec3{0, 2.2F, 0}, {0.15F, 0.36F, 0.15F}, out * 0.2F + Vec3{0, 1, 0}},
                      kGold, 4);
        }
    }
}

void smallSlime(MeshBuilder& mesh) {
    mesh.lathe({}, {{1.08F, 0}, {1, 1.4F}, {0, 2.3F}}, 6, kSkin);
    for (const float side : kSides) {
        mesh.patch({{0.93F, 1, 0.3F * side}, {1, 0.42F, 0.2F}}, kInk);
    }
}

void tree(MeshBuilder& mesh) {
    mesh.tube({{}, {0.26F, 0.7F, 0.26F}}, kWood, 6);
    mesh.cone({{0, 0.5F, 0}, {1.15F, 1.05F, 1.15F}}, kDarkSkin, 7);
    mesh.cone({{0, 1.05F, 0}, {0.9F, 0.95F, 0.9F}}, rgb(0xd8d8e0), 7);
    mesh.cone({{0, 1.6F, 0}, {0.62F, 0.85F, 0.62F}}, kSkin, 7);
}

void ore(MeshBuilder& mesh) {
    mesh.lathe({}, {{1.1F, 0}, {0.95F, 0.6F}, {0.5F, 1}, {0, 1.05F}}, 7, rgb(0x7d859f, 0));
    for (const MeshBuilder::Place crystal :
         {MeshBuilder::Place{{0, 0.7F, 0}, {0.4F, 1.75F, 0.4F}, {0.05F, 1, 0.1F}},
          {{0.3F, 0.5F, 0.35F}, {0.28F, 1.25F, 0.28F}, {0.4F, 1, 0.6F}},
          {{0.2F, 0.5F, -0.4F}, {0.26F, 1.1F, 0.26F}, {0.3F, 1, -0.7F}}}) {
        mesh.lathe(crystal, {{0.7F, 0}, {1, 0.68F}, {0, 1}}, 5, kSkin);
    }
}

/// A small robot, 3 units tall.
void robot(MeshBuilder& mesh) {
    mesh.lathe({{0, 0.25F, 0}}, {{0, 0}, {0.55F, 0}, {0.72F, 0.4F}, {0.62F, 0.95F}, {0.35F, 1.25F}}, 10,
               kSkin);
    mesh.ball({{0, 2.1F, 0}, {0.92F, 0.8F, 0.95F}}, kPale, 12);
    mesh.ball({{0.42F, 2.14F, 0}, {0.58F, 0.45F, 0.7F}}, kInk, 12);
    mesh.tube({{-0.1F, 2.8F, 0}, {0.05F, 0.4F, 0.05F}}, kSteel, 4);
    mesh.ball({{-0.1F, 3.25F, 0}, kUnitScale * 0.17F}, kSkin);
    mesh.box({{-0.72F, 0.6F, 0}, {0.45F, 0.75F, 0.8F}}, kSteel);
    for (const float side : kSides) {
        mesh.ball({{0.9F, 2.2F, 0.25F * side}, {0.08F, 0.19F, 0.11F}}, rgb(0xb8f6ff, 0));
        mesh.tube({{0, 2.1F, 0.85F * side}, {0.27F, 0.2F, 0.27F}, {0, 0, side}}, kSkin);
        mesh.ball({{0.12F, 0.16F, 0.38F * side}, {0.42F, 0.22F, 0.27F}}, kSteel);
    }
}

/// Its tip is at the origin, and it points along +X.
void gun(MeshBuilder& mesh, Mesh type) {
    const auto barrel = [&](float from, float to, float radius, Colour colour, Vec2 off = {}) {
        mesh.tube({{from, off.y, off.x}, {radius, to - from, radius}, kForward}, colour);
    };
    mesh.box({{-1.45F, -0.32F, 0}, {0.9F, 0.56F, 0.46F}}, kSteel);
    mesh.ball({{-1.55F, -0.45F, 0}, {0.27F, 0.27F, 0.38F}}, kPale);
    if (type == Mesh::Single) {
        barrel(-1.1F, -0.2F, 0.19F, kPale);
        barrel(-0.3F, 0, 0.28F, kSkin);
    } else if (type == Mesh::Shotgun) {
        mesh.lathe({{-1.1F, 0, 0}, kUnitScale, kForward},
                   {{0.2F, 0}, {0.22F, 0.6F}, {0.5F, 1.1F}, {0.38F, 1.1F}, {0, 0.7F}}, 8, kSkin);
    } else if (type == Mesh::Laser) {
        barrel(-1.1F, -0.1F, 0.1F, kPale);
        for (const float at : {-0.9F, -0.65F, -0.4F}) {
            barrel(at, at + 0.1F, 0.16F - at * 0.28F, kSkin);
        }
        mesh.ball({{-0.08F, 0, 0}, kUnitScale * 0.19F}, kSkin);
    } else if (type == Mesh::Pierce) {
        mesh.cone({{-1.1F, 0, 0}, {0.24F, 1.2F, 0.24F}, kForward}, kPale);
        for (const float side : kSides) {
            mesh.cone({{-0.7F, 0, 0}, {0.14F, 1, 0.14F}, {-0.45F, 0, side}}, kSkin, 4);
        }
    } else if (type == Mesh::Explosive) {
        barrel(-1.3F, -0.2F, 0.44F, kInk);
        barrel(-0.25F, 0, 0.54F, kSkin);
    } else if (type == Mesh::Missile) {
        mesh.tube({{-1.7F, -0.6F, 0}, {0.36F, 1.6F, 0.36F}, {1, 0.45F, 0}}, kPale);
        mesh.cone({{-0.26F, 0.05F, 0}, {0.3F, 0.5F, 0.3F}, {1, 0.45F, 0}}, kSkin, 8);
    } else {
        barrel(-1.1F, 0.3F, 0.11F, kPale);
        barrel(0.05F, 0.35F, 0.19F, kSkin);
        barrel(-1.5F, -0.7F, 0.16F, kSkin, {0, 0.4F});
    }
}

void rocket(MeshBuilder& mesh) {
    mesh.lathe({{}, kUnitScale, kForward}, {{0, -1.4F}, {0.6F, -1.4F}, {0.85F, 0.5F}}, 6, kPale);
    mesh.cone({{0.5F, 0, 0}, {0.85F, 1.3F, 0.85F}, kForward}, kSkin);
    mesh.cone({{-1.6F, 0, 0}, {1.4F, 1.2F, 1.4F}, kForward}, kSkin, 3);
}

/// 1 unit wide and 1.8 tall.
void hero(MeshBuilder& mesh) {
    robot(mesh);
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = vertex.position * 0.6F;
    }
}

void feet(MeshBuilder& mesh, float along) {
    for (const float side : kSides) {
        mesh.ball({{along, 0.14F, 0.4F * side}, {0.32F, 0.18F, 0.22F}}, kInk);
    }
}

// Enemies fill the default collider, 1.6 × 1.7.
void walker(MeshBuilder& mesh) {
    mesh.lathe({{0, 0.15F, 0}}, {{0, 0}, {0.5F, 0}, {0.6F, 0.35F}, {0.5F, 0.9F}}, 10, rgb(0xffe9c9, 0));
    mesh.lathe({{0, 1, 0}}, {{0, 0}, {0.9F, 0}, {0.85F, 0.28F}, {0.52F, 0.6F}, {0, 0.72F}}, 10, kSkin);
    for (const float yaw : {10.0F, 80.0F, 150.0F, 220.0F, 290.0F}) {
        mesh.ball({axesOf(0, yaw).right * 0.6F + Vec3{0, 1.38F, 0}, kUnitScale * 0.17F}, kWhite, 6);
    }
    eyes(mesh, {0.48F, 0.66F, 0.22F}, 0.16F);
    feet(mesh, 0.1F);
}

void charger(MeshBuilder& mesh) {
    mesh.ball({{-0.05F, 0.9F, 0}, {0.85F, 0.78F, 0.75F}}, kSkin, 10);
    mesh.tube({{0.6F, 0.68F, 0}, {0.24F, 0.3F, 0.3F}, kForward}, rgb(0xffc2b8, 0));
    eyes(mesh, {0.58F, 1.12F, 0.27F}, 0.17F, true);
    for (const float side : kSides) {
        mesh.cone({{0.15F, 1.35F, 0.45F * side}, {0.18F, 0.75F, 0.18F}, {0.7F, 0.8F, 0.45F * side}},
                  rgb(0xfff3d6, 0));
    }
    feet(mesh, 0.35F);
    feet(mesh, -0.4F);
}

void cannon(MeshBuilder& mesh) {
    mesh.ball({{-0.2F, 1, 0}, kUnitScale * 0.66F}, kSkin, 10);
    mesh.lathe({{-0.1F, 1, 0}, kUnitScale, kForward},
               {{0.55F, 0}, {0.42F, 0.85F}, {0.54F, 0.85F}, {0.54F, 1.1F}, {0.36F, 1.1F}}, 10, kDarkSkin);
    mesh.tube({{0.9F, 1, 0}, {0.38F, 0.05F, 0.38F}, kForward}, kInk, 10);
    eyes(mesh, {0.12F, 1.58F, 0.24F}, 0.17F, true);
    for (const float side : kSides) {
        mesh.tube({{-0.15F, 0.45F, 0.55F * side}, {0.47F, 0.18F, 0.47F}, {0, 0, side}}, kWood, 10);
        mesh.ball({{-0.15F, 0.45F, 0.72F * side}, kUnitScale * 0.14F}, kGold, 6);
    }
}

void flyer(MeshBuilder& mesh) {
    mesh.ball({{0, 0.8F, 0}, {0.68F, 0.72F, 0.68F}}, kSkin, 10);
    mesh.cone({{0, 0.3F, 0}, {0.22F, 0.34F, 0.22F}, {0, -1, 0}}, kInk);
    eyes(mesh, {0.52F, 0.92F, 0.25F}, 0.19F);
    for (const float side : kSides) {
        mesh.cone({{0, 1.3F, 0.3F * side}, {0.18F, 0.5F, 0.18F}, {0, 1, 0.3F * side}}, kSkin, 4);
        mesh.lathe({{-0.2F, 0.85F, 0.45F * side}, {0.6F, 1.3F, 0.45F}, {-0.7F, 0.55F, side}},
                   {{0.3F, 0}, {1, 0.6F}, {0, 1}}, 4, kDarkSkin);
    }
}

} // namespace

std::vector<Vertex> buildMesh(Mesh mesh) {
    MeshBuilder builder;
    switch (mesh) {
    case Mesh::Floor:
    case Mesh::Block:
        builder.box({}, kSkin);
        break;
    case Mesh::Slime:
    case Mesh::Boss:
        slime(builder, mesh == Mesh::Boss);
        break;
    case Mesh::SmallSlime:
        smallSlime(builder);
        break;
    case Mesh::Tree:
        tree(builder);
        break;
    case Mesh::Ore:
        ore(builder);
        break;
    case Mesh::Gunner:
        robot(builder);
        break;
    case Mesh::Ball:
        builder.ball({}, kSkin);
        break;
    case Mesh::Rocket:
        rocket(builder);
        break;
    case Mesh::Hero:
        hero(builder);
        break;
    case Mesh::Walker:
        walker(builder);
        break;
    case Mesh::Charger:
        charger(builder);
        break;
    case Mesh::Cannon:
        cannon(builder);
        break;
    case Mesh::Flyer:
        flyer(builder);
        break;
    default:
        gun(builder, mesh);
    }
    return builder.vertices;
}

} // namespace feelsmith
