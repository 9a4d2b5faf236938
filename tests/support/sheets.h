#pragma once

#include "feelsmith/formats/picture.h"
#include "support/scratch.h"

#include <QPainter>

// Sprite sheets as artists' tools write them.

inline const QList<QColor> kFrameColours{Qt::red, Qt::green, Qt::blue, Qt::yellow};

/// Writes text in which single quotes stand for double ones.
inline void writeQuoted(const QString& path, QString text) {
    feelsmith::writeFile(path, text.replace('\'', '"').toStdString());
}

inline void writePicture(const QString& path, const QImage& picture) {
    feelsmith::writeFile(path, feelsmith::encodePng(picture));
}

inline QImage filled(QSize size, const QColor& colour) {
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(colour);
    return picture;
}

/// Tiles in the frames' colours, with clear gaps.
inline QImage tiledSheet(QSize cell, QSize counts, int margin = 0, int spacing = 0) {
    const QSize pitch = cell + QSize(spacing, spacing);
    const int rest = 2 * margin - spacing;
    QImage picture = filled({counts.width() * pitch.width() + rest, counts.height() * pitch.height() + rest},
                            Qt::transparent);
    QPainter painter(&picture);
    for (int index = 0; index < counts.width() * counts.height(); ++index) {
        const QPoint corner(margin + index % counts.width() * pitch.width(),
                            margin + index / counts.width() * pitch.height());
        painter.fillRect(QRect(corner, cell), kFrameColours[index % kFrameColours.size()]);
    }
    painter.end();
    return picture;
}

/// Aseprite's JSON of four tiles of 16 px that touch, which last 100, 200, 300 and 400 ms.
inline QString asepriteJson(const QString& picture, const QString& meta, bool asArray = false) {
    QStringList frames;
    for (int index = 0; index < 4; ++index) {
        frames
            << QString(asArray ? "{'filename': 'hero %1.aseprite', " : "'hero %1.aseprite': {").arg(index) +
                   QString("'frame': {'x': %1, 'y': 0, 'w': 16, 'h': 16}, 'rotated': false, 'trimmed': false,"
                           "'spriteSourceSize': {'x': 0, 'y': 0, 'w': 16, 'h': 16}, 'sourceSize': {'w': 16, "
                           "'h': 16}, 'duration': %2}")
                       .arg(16 * index)
                       .arg(100 * (index + 1));
    }
    return QString(asArray ? "{'frames': [%1], " : "{'frames': {%1}, ").arg(frames.join(",\n")) +
           QString("'meta': {'image': '%1', 'scale': '1'%2}}").arg(picture, meta);
}

/// `hero.json` and `hero.png`: `idle` is red, and `Run` is green, blue and yellow, there and back.
inline void writeHero(const QDir& folder) {
    writePicture(folder.filePath("hero.png"), tiledSheet({16, 16}, {4, 1}));
    writeQuoted(folder.filePath("hero.json"),
                asepriteJson("hero.png",
                             ", 'frameTags': [{'name': 'idle', 'from': 0, 'to': 0, 'direction': 'forward'},"
                             "{'name': 'Run', 'from': 1, 'to': 3, 'direction': 'pingpong'}]"));
}

/// `flag.json` and `flag.png`, from TexturePacker: one frame of 32 × 32, whose top right quarter is all that
/// was kept but for its last 8 rows. That is red on the left and blue on the right, and lies turned beside
/// green.
inline void writeFlag(const QDir& folder, const QString& more = {}) {
    QImage picture = filled({16, 16}, Qt::green);
    QPainter painter(&picture);
    painter.fillRect(4, 0, 8, 8, Qt::red);
    painter.fillRect(4, 8, 8, 8, Qt::blue);
    painter.end();
    writePicture(folder.filePath("flag.png"), picture);
    writeQuoted(folder.filePath("flag.json"),
                "{'frames': {'flag.png': {'frame': {'x': 4, 'y': 0, 'w': 16, 'h': 8}, 'rotated': true, "
                "'trimmed': true,"
                "'spriteSourceSize': {'x': 16, 'y': 0, 'w': 16, 'h': 8}, 'sourceSize': {'w': 32, 'h': 32}" +
                    more + "}}, 'meta': {'image': 'flag.png'}}");
}

/// `crowd.json` and `crowd.png`: frames of 48 px, in tags of 20.
inline QString writeLargeSheet(const QDir& folder, int count) {
    constexpr int kSide = 48;
    constexpr int kColumns = 50;
    QImage picture = filled({kColumns * kSide, (count + kColumns - 1) / kColumns * kSide}, Qt::transparent);
    QPainter painter(&picture);
    QStringList frames;
    QStringList tags;
    for (int index = 0; index < count; ++index) {
        const QRect box(index % kColumns * kSide, index / kColumns * kSide, kSide, kSide);
        painter.setBrush(QColor::fromHsv(index * 7 % 360, 200, 255));
        painter.drawEllipse(box.adjusted(0, index % 20, -1, -1));
        frames << QString("'crowd %1': {'frame': {'x': %2, 'y': %3, 'w': 48, 'h': 48}, 'duration': 50}")
                      .arg(index)
                      .arg(box.x())
                      .arg(box.y());
        if (index % 20 == 19) {
            tags << QString("{'name': 'move %1', 'from': %2, 'to': %3}")
                        .arg(index / 20)
                        .arg(index - 19)
                        .arg(index);
        }
    }
    painter.end();
    writePicture(folder.filePath("crowd.png"), picture);
    writeQuoted(folder.filePath("crowd.json"), "{'frames': {" + frames.join(",\n") +
                                                   "}, 'meta': {'image': 'crowd.png', 'frameTags': [" +
                                                   tags.join(',') + "]}}");
    return folder.filePath("crowd.json");
}
