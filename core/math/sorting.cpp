#include "feelsmith/math/sorting.h"

#include <algorithm>
#include <numeric>

namespace feelsmith {

std::vector<std::size_t> stableOrder(std::size_t count,
                                     const std::function<bool(std::size_t, std::size_t)>& isBefore) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), std::size_t{0});
    // A heap takes a fraction of stable_sort's code, which every web game downloads.
    const auto precedes = [&](std::size_t first, std::size_t second) {
        return first < second ? !isBefore(second, first) : isBefore(first, second);
    };
    std::ranges::make_heap(order, precedes);
    std::ranges::sort_heap(order, precedes);
    return order;
}

} // namespace feelsmith
