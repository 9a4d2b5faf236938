#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace feelsmith {

/// One thing that is wrong with some input.
struct Problem {
    std::string place;   ///< A parameter's path, `line 3`, or empty for the whole input.
    std::string message; ///< What is wrong, and what would be right.
};

/// Thrown for bad input, with every problem found. `what()` has a line for each: `file: place: message`.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(std::vector<Problem> problems, std::string_view file = {});
    Refusal(std::string place, std::string message);

    const std::vector<Problem>& problems() const { return m_problems; }

private:
    std::vector<Problem> m_problems;
};

/// The end of a message about an unknown word: the nearest of the known ones, or else a list of them.
std::string suggestion(std::string_view word, std::span<const std::string> known);

/// The text in quotes, shortened if it is long.
std::string quote(std::string_view text);

} // namespace feelsmith
