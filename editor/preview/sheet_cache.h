#pragma once

#include "feelsmith/scenes/picture/painter.h"

#include <map>

namespace feelsmith {

class AssetLibrary;

/// Finds out, once for each version of a picture, how many frames each row of a sprite sheet has.
class SheetCache {
public:
    explicit SheetCache(AssetLibrary& assets) : m_assets(assets) {}

    SheetFacts factsOf(const std::string& file, Vec2 cell);

private:
    struct Known {
        std::int64_t imageKey = 0;
        SheetFacts facts;
    };

    AssetLibrary& m_assets;
    std::map<std::tuple<std::string, float, float>, Known> m_known;
};

} // namespace feelsmith
