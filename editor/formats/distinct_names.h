#pragma once

#include <map>
#include <string>

namespace feelsmith {

/// Hands out each name once, numbering those that are asked for again.
class DistinctNames {
public:
    explicit DistinctNames(std::string separator) : m_separator(std::move(separator)) {}

    std::string take(const std::string& wanted) {
        const auto [first, isNew] = m_lastNumber.try_emplace(wanted, 1);
        std::string name = wanted;
        for (bool free = isNew; !free; free = m_lastNumber.try_emplace(name, 1).second) {
            name = wanted + m_separator + std::to_string(++first->second);
        }
        return name;
    }

private:
    std::string m_separator;
    std::map<std::string, int> m_lastNumber;
};

} // namespace feelsmith
