#include "feelsmith/review/compare/one_base.h"

#include "feelsmith/preset/differences.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/review/compare/renames.h"

namespace feelsmith {
namespace {

/// The preset under the names that `base` has, or if it extends another file, restated over that one.
Preset withNamesOf(const Preset& preset, const Base& base) {
    if (preset.base().link != base.link) {
        return regrounded(preset, base);
    }
    return base.preset ? withBaseRenames(preset, certainRenames(*preset.base().preset, *base.preset).list)
                       : preset;
}

OverOneBase followed(const Preset& ancestor, const std::array<Preset, 2>& sides, const Base& base) {
    const auto over = [&](const Preset& preset) { return base.preset ? overBase(preset, base) : preset; };
    const Preset common = withNamesOf(ancestor, base);
    OverOneBase all{over(common)};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const Preset named = withNamesOf(sides[side], base);
        all.sides[side] = over(named);
        for (const Difference& lost : statedDifferences(named, all.sides[side])) {
            if (stateAlike(common, named, lost.path)) {
                continue;
            }
            all.conflicts.push_back({lost.path, valueOrLike(sides[0], lost.path),
                                     valueOrLike(sides[1], lost.path),
                                     "it needs an entry that " + base.link + " no longer has"});
            if (side == 0 && lost.before && !lost.after) {
                all.kept.push_back({lost.path, lost.before});
            }
        }
    }
    return all;
}

} // namespace

OverOneBase overOneBase(const Preset& ancestor, const Preset& ours, const Preset& theirs) {
    const std::string& was = ancestor.base().link;
    const std::string& our = ours.base().link;
    const std::string& their = theirs.base().link;
    const auto refused = [&](const std::string& reason) {
        return OverOneBase{
            ours, {ours, ours}, {{kExtends, our, their, reason + ", so none of their edits is taken"}}};
    };
    if (our != was && their != was && our != their) {
        return refused("both sides chose another base");
    }
    Base base = (our != was ? ours : theirs).base();
    if (base.preset && our == was && their == was) {
        base.preset = std::make_shared<const Preset>(
            merge(*ancestor.base().preset, *ours.base().preset, *theirs.base().preset).preset);
    }
    try {
        return followed(ancestor, {ours, theirs}, base);
    } catch (const Refusal& refusal) {
        return refused("over the merged base, one side would be invalid: " + std::string(refusal.what()));
    }
}

} // namespace feelsmith
