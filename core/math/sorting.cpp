#include "feelsmith/math/sorting.h"

#include <numeric>

namespace feelsmith {

std::vector<std::size_t> stableOrder(std::size_t count,
                                     const std::function<bool(std::size_t, std::size_t)>& isBefore) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), std::size_t{0});
    // A heap takes much less code than the library's stable sort.
    const auto comesFirst = [&](std::size_t a, std::size_t b) {
        return a < b ? !isBefore(b, a) : isBefore(a, b);
    };
    std::ranges::make_heap(order, comesFirst);
    std::ranges::sort_heap(order, comesFirst);
    return order;
}

} // namespace feelsmith
