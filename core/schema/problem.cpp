#include "feelsmith/schema/problem.h"

#include "feelsmith/math/words.h"

#include <algorithm>
#include <numeric>

namespace feelsmith {
namespace {

constexpr std::size_t kLongestWord = 60;

std::string describe(const std::vector<Problem>& problems, std::string_view file) {
    std::string lines;
    for (const Problem& problem : problems) {
        lines += lines.empty() ? "" : "\n";
        for (const std::string_view where : {file, std::string_view(problem.place)}) {
            lines.append(where).append(where.empty() ? "" : ": ");
        }
        lines += problem.message;
    }
    return lines;
}

std::size_t editDistance(const std::string& a, const std::string& b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

Refusal::Refusal(std::vector<Problem> problems, std::string_view file)
    : std::runtime_error(describe(problems, file)), m_problems(std::move(problems)) {}

Refusal::Refusal(std::string place, std::string message)
    : Refusal(std::vector<Problem>{{std::move(place), std::move(message)}}) {}

std::string suggestion(std::string_view word, std::span<const std::string> known) {
    const std::string typed = lowercase(word.substr(0, kLongestWord));
    const std::string* nearest = nullptr;
    std::size_t least = std::max<std::size_t>(2, typed.size() / 3) + 1;
    for (const std::string& candidate : known) {
        const std::size_t distance = editDistance(typed, lowercase(candidate.substr(0, kLongestWord)));
        if (distance < least) {
            least = distance;
            nearest = &candidate;
        }
    }
    if (nearest != nullptr) {
        return "did you mean " + quote(*nearest) + "?";
    }
    constexpr std::size_t kListed = 40;
    std::string list;
    for (const std::string& candidate : known.first(std::min(known.size(), kListed))) {
        list += (list.empty() ? "use one of " : ", ") + candidate;
    }
    return known.empty() ? "there are none yet" : list + (known.size() > kListed ? ", …" : "");
}

std::string quote(std::string_view text) {
    std::size_t size = std::min(text.size(), kLongestWord);
    while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) { // Cut between characters.
        --size;
    }
    return '"' + std::string(text.substr(0, size)) + (size < text.size() ? "…\"" : "\"");
}

} // namespace feelsmith
