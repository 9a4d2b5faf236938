#pragma once

#include "feelsmith/effects/kinds/text_style.h"
#include "feelsmith/math/recent_list.h"

namespace feelsmith {

/// The cell of a throttle grid that a coordinate lies in.
double cellOf(float coordinate, float cellSize);

/// The floating texts that are showing, and their throttle. When the pool is full, a new one takes the place
/// of the oldest.
class Labels {
public:
    void retune(const EffectsTuning& tuning, const Remap& remap);
    void age(Mechanisms& world);
    /// Returns the event to report, which carries the label's total.
    Event show(const TextStyle& style, Mechanisms& world, const Occasion& occasion);
    void draw(Drawing& drawing) const;

    std::span<const Label> items() const { return m_labels.items(); }

private:
    Label* openLabel(const TextStyle& style, const Label& next);
    Reason throttle(const TextStyle& style, Mechanisms& world, const Occasion& occasion) const;
    void makeRoomAbove(const TextStyle& style, Vec3 anchor);

    RecentList<Label> m_labels;
    double m_longestCooldown = 0;
    int m_highestPriority = 0;
};

} // namespace feelsmith
