#pragma once

#include "feelsmith/preset/preset.h"

namespace feelsmith {

/// A parameter whose value differs, or a whole entry that only one side has.
struct Difference {
    std::string path;
    std::optional<Value> before;
    std::optional<Value> after;

    bool isEntry() const { return !before || !after; }
};

/// In the order of the saved file. Parts that both presets share are skipped without being read.
std::vector<Difference> differences(const Preset& before, const Preset& after);

} // namespace feelsmith
