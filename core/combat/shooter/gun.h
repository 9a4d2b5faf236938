#pragma once

#include "feelsmith/combat/look.h"

#include <array>

namespace feelsmith {

enum class GunType { Single, Shotgun, Laser, Pierce, Explosive, Missile, BlastSniper };
inline constexpr std::array kGunTypeNames{"single",    "shotgun", "laser",       "pierce",
                                          "explosive", "missile", "blast_sniper"};

struct Muzzle : Entry {
    Vec3 position;
};

struct Gun : Entry {
    GunType type{};
    double fireRate = 0;
    double damage = 0;
    float critChance = 0;
    double critMultiplier = 0;
    float speed = 0;
    double lifetime = 0;
    float radius = 0;
    int pellets = 0;
    float spread = 0;
    int pierceCount = 0;
    bool needsKill = false;
    float blastRadius = 0;
    float arc = 0;
    double trail = 0;
    Colour colour;
    Vec3 barrel;
    Ref shotCue;
    Ref hitCue;
    Ref critCue;
    Ref blastCue;
    Entries<Muzzle> muzzles;
    Look look;

    bool pierces() const { return type == GunType::Pierce || type == GunType::BlastSniper; }
    bool explodes() const {
        return type == GunType::Explosive || type == GunType::Missile || type == GunType::BlastSniper;
    }
};

void declare(Fields<Muzzle>& fields);
void declare(Fields<Gun>& fields);

} // namespace feelsmith
