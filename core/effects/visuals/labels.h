#pragma once

#include "feelsmith/effects/event.h"
#include "feelsmith/effects/marks.h"
#include "feelsmith/effects/visuals/text_style.h"

namespace feelsmith {

/// One floating text.
struct Label {
    Ref style;
    Handle object;
    Vec3 anchor;
    bool onHud = false;
    float lift = 0; ///< Units up the screen that later labels have pushed it.
    double amount = 0;
    double age = 0;
    ShortText text;
};

/// The label's glyphs, with its lift.
std::span<GlyphQuad> glyphQuads(const TextStyle& style, const Label& label, std::span<GlyphQuad> room);

/// The cell of a throttle grid that a coordinate lies in.
double cellOf(float coordinate, float cellSize);

/// The floating texts that are showing, and their throttle.
class Labels {
public:
    void retune(const Entries<TextStyle>& styles, int pool, const Remap& remap);
    void age(const Entries<TextStyle>& styles, const Clock& clock);
    /// Returns the event to report, which carries the label's total.
    Event show(const TextStyle& style, const Occasion& occasion, const Clock& clock);
    void clear() { m_labels.clear(); }

    std::span<const Label> items() const { return m_labels.items(); }
    std::size_t cellCount() const { return m_cells.size(); }

private:
    Reason throttle(const TextStyle& style, Vec3 position, double now);
    void makeRoomAbove(const TextStyle& style, Vec3 anchor);

    FixedList<Label> m_labels;
    Marks m_cells;
    double m_longestCooldown = 0;
};

} // namespace feelsmith
