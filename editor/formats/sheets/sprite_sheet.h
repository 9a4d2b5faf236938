#pragma once

#include <QImage>

#include <optional>
#include <string>
#include <vector>

namespace feelsmith {

constexpr std::size_t kMaxSheetFrames = 65'536;

/// Frames in an artist's pictures, whichever tool wrote them. Every index in it is in range.
struct SpriteSheet {
    struct Frame {
        std::string name;
        int picture = 0;
        QRect box;                    ///< What it takes of its picture.
        bool turned = false;          ///< It lies there a quarter turn clockwise.
        QSize size;                   ///< Upright, before its empty edges were trimmed.
        QPoint offset;                ///< Of what is left, within that.
        std::optional<QPointF> pivot; ///< Pixels from the top left of the untrimmed frame.
        double seconds = 0;           ///< 0 where the file gives no times.

        /// What is left after trimming, upright within `size`.
        QRect kept() const { return {offset, turned ? box.size().transposed() : box.size()}; }
        bool operator==(const Frame&) const = default;
    };

    struct Animation {
        std::string name;
        std::vector<int> frames; ///< As they play; never empty.
        bool ends = false;       ///< It stays on its last frame, in place of going round.

        bool operator==(const Animation&) const = default;
    };

    std::vector<QImage> pictures; ///< Straight-alpha ARGB32.
    std::vector<Frame> frames;
    std::vector<Animation> animations;
    std::vector<std::string> omissions; ///< What the file names and does not have, each as a clause.

    /// The animation of that name in any letter case, or else the one frame; an empty name gives all frames.
    std::optional<Animation> find(const std::string& name) const;
    /// How long it takes; 0 where the file gives no times.
    double secondsOf(const Animation& animation) const;
    /// The size that holds each of its frames.
    QSize sizeOf(const Animation& animation) const;
    bool hasPivots() const;
    /// What is kept of a frame, upright.
    QImage pixelsOf(const Frame& frame) const;
    bool operator==(const SpriteSheet&) const = default;
};

/// Throws a Refusal past the limit.
void requireFrameCount(double count);

/// By its name: a sheet's JSON, or a run of numbered pictures such as `run_#.png`.
bool isSheetFile(const QString& path);

/// Reads either. `sources` gains every file that it reads or looks for, even where it throws a Refusal.
SpriteSheet loadSheet(const QString& path, QStringList& sources);

/// The files that a designer means by these: the JSON of a picture that has one, and the run of numbered
/// pictures, each once. Other files stay as they are.
QStringList withSheetsWhole(const QStringList& files);

} // namespace feelsmith
