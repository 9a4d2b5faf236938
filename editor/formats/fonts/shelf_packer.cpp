#include "feelsmith/formats/fonts/shelf_packer.h"

#include <QPainter>

namespace feelsmith {

void ShelfPacker::resume(const QImage& page, QRect row) {
    m_pages = {page.size() == m_size ? page : page.copy({{}, m_size})};
    m_pen = row.isEmpty() ? QPoint() : QPoint(row.right() + 1 + kGap, row.top());
    m_rowHeight = row.height();
}

void ShelfPacker::place(const QImage& ink, Glyph& glyph) {
    if (m_pen.x() + ink.width() > m_size.width()) {
        m_pen = {0, m_pen.y() + std::exchange(m_rowHeight, 0) + kGap};
    }
    if (m_pages.empty() || m_pen.y() + ink.height() > m_size.height()) {
        m_pages.emplace_back(m_size, QImage::Format_ARGB32).fill(Qt::transparent);
        m_pen = {};
        m_rowHeight = 0;
    }
    QPainter painter(&m_pages.back());
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(m_pen, ink);
    glyph.x = m_pen.x();
    glyph.y = m_pen.y();
    glyph.width = ink.width();
    glyph.height = ink.height();
    glyph.page = m_firstPage + static_cast<int>(m_pages.size()) - 1;
    m_pen.rx() += ink.width() + kGap;
    m_rowHeight = std::max(m_rowHeight, ink.height());
}

} // namespace feelsmith
