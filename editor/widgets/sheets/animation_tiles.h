#pragma once

#include "feelsmith/formats/sheets/sprite_sheet.h"

#include <QElapsedTimer>
#include <QListWidget>
#include <QTimer>

#include <memory>

namespace feelsmith {

/// A row of a sheet's animations, each playing above its name.
class AnimationTiles : public QListWidget {
public:
    struct Tile {
        QString title;
        SpriteSheet::Animation animation;
    };

    explicit AnimationTiles(int side);

    /// `rate` is the frames a second of those that have no times; `current` is a row, or −1.
    void setTiles(std::shared_ptr<const SpriteSheet> sheet, std::vector<Tile> tiles, double rate,
                  int current);
    const Tile& tileAt(int row) const { return m_tiles[row]; }
    void paintTile(QPainter& painter, QRect place, int row) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    const SpriteSheet::Frame& frameNow(const SpriteSheet::Animation& animation) const;

    int m_side;
    std::shared_ptr<const SpriteSheet> m_sheet;
    std::vector<Tile> m_tiles;
    double m_rate = 0;
    QElapsedTimer m_clock;
    QTimer m_next; ///< Each painting starts it, so it rests while nothing shows.
};

} // namespace feelsmith
