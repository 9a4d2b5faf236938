#pragma once

#include "support/tunings.h"

#include <utility>

/// The shooter, with copies of its bounces, texts, sounds and cues up to that many entries in all.
inline feelsmith::Preset largePreset(int entries) {
    using namespace feelsmith;
    const Preset shooter = shippedPreset("shooter");
    std::vector<Edit> edits;
    for (const auto& [collection, model] :
         {std::pair("bounces", "squash"), {"texts", "damage"}, {"sounds", "shot"}, {"cues", "hit"}}) {
        const auto own = shooter.get<Group>(collection).members();
        std::vector<Member> members(own.begin(), own.end());
        while (std::cmp_less(members.size(), entries / 4)) {
            members.push_back(
                {"copy " + std::to_string(members.size()), shooter.at(joinPath(collection, model))});
        }
        std::ranges::sort(members, {}, &Member::name);
        edits.push_back({collection, Group(std::move(members))});
    }
    return shooter.with(edits);
}
