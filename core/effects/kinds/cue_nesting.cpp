#include "feelsmith/effects/kinds/cue_nesting.h"

#include "feelsmith/effects/kinds/cue.h"

namespace feelsmith {
namespace {

class NestingCheck {
public:
    explicit NestingCheck(const Group& cues) : m_cues(cues), m_sizes(cues.members().size()) {
        for (std::size_t cue = 0; cue < m_sizes.size() && !problem; ++cue) {
            measure(cue);
        }
    }

    std::optional<Problem> problem;

private:
    struct Size {
        double starts = 0;
        int depth = 0; ///< 0 until it is known.
    };

    Size measure(std::size_t cue) {
        Size& known = m_sizes[cue];
        if (known.depth > 0) {
            return known;
        }
        m_open.push_back(cue);
        Size size{.depth = 1};
        for (const Member& step :
             std::get<Group>(member(std::get<Group>(m_cues.members()[cue].value), "steps")).members()) {
            if (!problem) {
                add(step, size);
            }
        }
        m_open.pop_back();
        return known = size;
    }

    void add(const Member& step, Size& size) {
        const auto refuse = [&](const char* key, const std::string& message) {
            problem = problem.value_or(Problem{nameOf(m_open.back()) + ".steps." + step.name + key, message});
        };
        const auto& values = std::get<Group>(step.value);
        Size inner;
        if (const auto nested = cueNamed(std::get<std::string>(member(values, "effect")))) {
            if (const auto first = std::ranges::find(m_open, *nested); first != m_open.end()) {
                std::string circle;
                std::for_each(first, m_open.end(),
                              [&](std::size_t cue) { circle += "cues." + nameOf(cue) + " → "; });
                return refuse(".effect", "these cues play each other in a circle: " + circle + "cues." +
                                             nameOf(*nested) +
                                             "; to play a cue again and again, turn on its loop");
            }
            inner = std::ssize(m_open) < kDeepestCue ? measure(*nested) : Size{.depth = kDeepestCue};
        }
        size.depth = std::max(size.depth, inner.depth + 1);
        size.starts += std::get<double>(member(values, "repeat")) * (1 + inner.starts);
        if (size.depth > kDeepestCue) {
            refuse(".effect", "cues are nested deeper than the limit of 32");
        } else if (size.starts > kMostStarts) {
            refuse(".repeat",
                   "with its repeats and the cues within it, the cue " + quote(nameOf(m_open.back())) +
                       " starts more than the limit of 10,000 effects; repeat less, or let it loop");
        }
    }

    std::optional<std::size_t> cueNamed(std::string_view reference) const {
        constexpr std::string_view kCues = "cues.";
        if (!reference.starts_with(kCues)) {
            return {};
        }
        reference.remove_prefix(kCues.size());
        const std::size_t place = positionOf(m_cues, reference);
        return place < m_sizes.size() && nameOf(place) == reference ? std::optional(place) : std::nullopt;
    }

    const std::string& nameOf(std::size_t cue) const { return m_cues.members()[cue].name; }

    const Group& m_cues;
    std::vector<Size> m_sizes;
    std::vector<std::size_t> m_open; ///< The cues being measured, outermost first.
};

} // namespace

std::optional<Problem> checkNesting(const Group& cues) {
    return NestingCheck(cues).problem;
}

} // namespace feelsmith
