#pragma once

#include "feelsmith/formats/sheets/sprite_sheet.h"

#include <span>

namespace feelsmith {

/// Frames laid out upright on one picture of our own. Each has a gutter of its own edge pixels, and starts on
/// the grid of the mipmaps, so that no filter reaches a neighbour while the frame covers a few pixels.
class SheetPage {
public:
    struct Slot {
        QRect box;
        QPoint
            inset; ///< Of what was kept, within the box: a trimmed edge gets back a clear pixel to fade into.
        QRect room;    ///< With the gutter.
        int frame = 0; ///< The first that shows it.
    };

    /// Of these frames, which may repeat. Throws a Refusal if they do not fit.
    SheetPage(const SpriteSheet& sheet, std::span<const int> frames);

    QSize size() const { return m_size; }
    /// Of a frame that is on the page.
    const Slot& slotOf(int frame) const { return m_slots[m_slotOfFrame[frame]]; }
    QImage draw(const SpriteSheet& sheet) const;

private:
    /// Places the slots in rows, and says whether the page is within a limit.
    bool arrange(int widestGutter, int longestSide);

    std::vector<Slot> m_slots;
    std::vector<int> m_slotOfFrame;
    QSize m_size;
};

} // namespace feelsmith
