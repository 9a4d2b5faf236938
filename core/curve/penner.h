#pragma once

#include <span>
#include <string_view>

namespace feelsmith {

struct PennerEasing {
    std::string_view name;
    double (*at)(double time); ///< Takes 0..1; gives exactly 0 and 1 at the ends.
};

/// `linear`, then `in_`, `out_` and `in_out_` of each family from `quad` to `bounce`.
std::span<const PennerEasing> pennerEasings();

/// The function of that name, or null.
double (*pennerEasing(std::string_view name))(double);

} // namespace feelsmith
