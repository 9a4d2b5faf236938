#include "feelsmith/formats/sheets/sheet_page.h"

#include "feelsmith/formats/picture.h"
#include "feelsmith/schema/problem.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>

namespace feelsmith {
namespace {

constexpr int kSafeSide = 4096; // What every phone and browser loads.

int roundedUp(int number, int step) {
    return (number + step - 1) / step * step;
}

/// An eighth of a frame or more. A mipmap whose texels are twice as wide is the last that stays clean.
int gutterFor(QSize size, int widest) {
    const auto side = static_cast<unsigned>(std::max(size.width(), size.height()));
    return std::min(
        static_cast<int>(std::max(std::bit_ceil(side / 8), std::min(std::bit_ceil(side / 2), 8U))), widest);
}

} // namespace

SheetPage::SheetPage(const SpriteSheet& sheet, std::span<const int> frames)
    : m_slotOfFrame(sheet.frames.size()) {
    std::map<std::array<int, 10>, int> known; // Packers let equal frames share their pixels.
    for (const int index : frames) {
        const SpriteSheet::Frame& frame = sheet.frames[index];
        const QRect kept = frame.kept();
        const auto one = [](bool holds) { return holds ? 1 : 0; };
        const QMargins clear(one(kept.left() > 0), one(kept.top() > 0),
                             one(kept.right() < frame.size.width() - 1),
                             one(kept.bottom() < frame.size.height() - 1));
        const auto [found, isNew] = known.try_emplace(
            {frame.picture, frame.box.x(), frame.box.y(), frame.box.width(), frame.box.height(),
             one(frame.turned), clear.left(), clear.top(), clear.right(), clear.bottom()},
            static_cast<int>(m_slots.size()));
        if (isNew) {
            m_slots.push_back({.box = kept + clear, .inset = {clear.left(), clear.top()}, .frame = index});
        }
        m_slotOfFrame[index] = found->second;
    }
    if (!arrange(kSafeSide, kSafeSide) && !arrange(32, kSafeSide) && !arrange(16, kSafeSide) &&
        !arrange(8, kMaxPictureSide) && !arrange(1, kMaxPictureSide)) {
        throw Refusal("", "its frames together pass the limit of 16,384 × 16,384 pixels");
    }
}

bool SheetPage::arrange(int widestGutter, int longestSide) {
    std::vector<Slot*> order;
    double area = 0;
    int widest = 1;
    int coarsest = 1;
    for (Slot& slot : m_slots) {
        const int step = 2 * gutterFor(slot.box.size(), widestGutter);
        slot.room.setSize(
            {roundedUp(slot.box.width() + step, step), roundedUp(slot.box.height() + step, step)});
        area += 1.0 * slot.room.width() * slot.room.height();
        widest = std::max(widest, slot.room.width());
        coarsest = std::max(coarsest, step);
        order.push_back(&slot);
    }
    if (area > 1.0 * longestSide * longestSide || widest > longestSide) {
        return false;
    }
    std::ranges::stable_sort(order, std::greater<>(), [](const Slot* slot) { return slot->room.height(); });
    const int width = std::min(roundedUp(static_cast<int>(std::ceil(std::sqrt(area))), widest), longestSide);
    QRect used;
    QPoint next;
    for (Slot* slot : order) {
        const int gutter = gutterFor(slot->box.size(), widestGutter);
        if (roundedUp(next.x(), 2 * gutter) + slot->room.width() > width) {
            next = {0, used.y() + used.height()};
        }
        slot->room.moveTo(roundedUp(next.x(), 2 * gutter), roundedUp(next.y(), 2 * gutter));
        slot->box.moveTo(slot->room.topLeft() + QPoint(gutter, gutter));
        next.setX(slot->room.right() + 1);
        used |= slot->room;
    }
    m_size = {roundedUp(used.right() + 1, coarsest), roundedUp(used.bottom() + 1, coarsest)};
    return std::max(m_size.width(), m_size.height()) <= longestSide;
}

QImage SheetPage::draw(const SpriteSheet& sheet) const {
    QImage page(m_size, QImage::Format_ARGB32);
    page.fill(Qt::transparent);
    for (const auto& [box, inset, room, frame] : m_slots) {
        const QImage pixels = sheet.pixelsOf(sheet.frames[frame]).copy({-inset, box.size()});
        for (int y = room.top(); y <= room.bottom(); ++y) {
            const auto* from = reinterpret_cast<const QRgb*>(
                pixels.constScanLine(std::clamp(y - box.top(), 0, box.height() - 1)));
            auto* to = reinterpret_cast<QRgb*>(page.scanLine(y)) + room.left();
            to = std::copy_n(from, box.width(), std::fill_n(to, box.left() - room.left(), from[0]));
            std::fill_n(to, room.right() - box.right(), from[box.width() - 1]);
        }
    }
    return page;
}

} // namespace feelsmith
