#pragma once

#include "feelsmith/text/font.h"

#include <QImage>

namespace feelsmith {

/// Puts glyph pictures on pages in rows, with clear space between them so that filtering never bleeds.
class ShelfPacker {
public:
    static constexpr int kGap = 2;
    static constexpr int kLargestPage = 2048; ///< Pixels a side, of the pages that we make.

    explicit ShelfPacker(QSize pageSize, int firstPage = 0) : m_size(pageSize), m_firstPage(firstPage) {}

    bool fits(QSize size) const { return size.width() <= m_size.width() && size.height() <= m_size.height(); }
    /// Starts on a page that has glyphs already, to the right of its last `row`.
    void resume(const QImage& page, QRect row);
    /// Draws a picture that fits, and gives the glyph its box and page.
    void place(const QImage& ink, Glyph& glyph);
    int firstPage() const { return m_firstPage; }
    const std::vector<QImage>& pages() const { return m_pages; }

private:
    QSize m_size;
    int m_firstPage;
    std::vector<QImage> m_pages;
    QPoint m_pen;
    int m_rowHeight = 0;
};

} // namespace feelsmith
