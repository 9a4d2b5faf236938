#pragma once

#include "feelsmith/effects/effects.h"
#include "feelsmith/preview/pane.h"
#include "feelsmith/scenes/picture/draw.h"

#include <QImage>
#include <QQuickView>

/// What the tests share that compare a game's pixels with the preview's.
namespace parity {

/// The preview's background.
constexpr feelsmith::Colour kSky = feelsmith::rgb(0x1d2136);

/// Two pictures agree if no more than `strays` pixels differ by more than `levels` of 255 in any colour. A
/// stray lies on a hard edge, which two rasterizations may round either way.
struct Tolerance {
    int levels = 0;
    int strays = 0;
};

struct Difference {
    int strays = 0;
    int levels = 0; ///< The largest among the other pixels.
    int drawn = 0;  ///< Pixels that are not sky.
    QImage inPreview;
    QImage inGame;

    /// Keeps the worst of both.
    void take(const Difference& other) {
        const Difference& worse = other.strays > strays ? other : *this;
        *this = {worse.strays, std::max(levels, other.levels), std::max(drawn, other.drawn), worse.inPreview,
                 worse.inGame};
    }
};

/// Takes pictures in Format_RGB32.
inline Difference compare(const QImage& preview, const QImage& game, int mostLevels) {
    const QRgb sky = QColor::fromRgbF(kSky.r, kSky.g, kSky.b).rgb();
    Difference found{.inPreview = preview, .inGame = game};
    if (preview.size() != game.size()) {
        found.strays = std::numeric_limits<int>::max();
        return found;
    }
    for (int y = 0, width = preview.width(); y < preview.height(); ++y) {
        const auto* ours = reinterpret_cast<const QRgb*>(preview.constScanLine(y));
        const auto* theirs = reinterpret_cast<const QRgb*>(game.constScanLine(y));
        for (int x = 0; x < width; ++x) {
            const QRgb a = ours[x];
            const QRgb b = theirs[x];
            found.drawn += a != sky ? 1 : 0;
            if (a != b) {
                const int levels = std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                             std::abs(qBlue(a) - qBlue(b))});
                found.strays += levels > mostLevels ? 1 : 0;
                found.levels = std::max(found.levels, levels > mostLevels ? 0 : levels);
            }
        }
    }
    return found;
}

/// Cues draw no bars or patterns, so each of the preset's stands at the side, where the screen pass acts on
/// it.
inline void showEveryGauge(feelsmith::Effects& effects) {
    using namespace feelsmith;
    float y = -8;
    for (const Entry* entry : effects.tuning().directory.entries) {
        if (entry->role == Entry::Role::Shown) {
            const bool onHud = entry->collection != keyOf("bars");
            const Handle object = effects.create(onHud ? Vec3{-10, y += 2.5F, 0} : Vec3{5, 2, 0}, onHud);
            effects.show(object, entry->key,
                         {.ratio = 0.6F, .size = {6, 2}, .amount = 75, .caption = "Boss 12"});
        }
    }
}

/// The editor's own preview, in a window of its own, with the effects and none of the scene's bodies.
class Preview {
public:
    Preview(feelsmith::AssetLibrary& assets, QSize size) : m_size(size) {
        m_pane.emplace(m_view, assets);
        m_pane->setResolution(size);
        m_view.resize(size);
        m_view.show();
    }
    Preview(const Preview&) = delete;
    Preview& operator=(const Preview&) = delete;
    ~Preview() {
        m_view.hide();
        m_pane.reset();
    }

    QWindow* window() { return &m_view; }
    /// Of the last grab.
    const feelsmith::Frame& frame() const { return m_picture.frame; }

    QImage grab(const feelsmith::Playthrough& playthrough) {
        feelsmith::PaintOptions options;
        options.pixels = {static_cast<float>(m_size.width()), static_cast<float>(m_size.height())};
        options.effectsOnly = true;
        draw(playthrough, options, m_picture);
        m_pane->show(m_picture, {{}, m_size}, {}, false);
        return m_view.grabWindow().convertToFormat(QImage::Format_RGB32);
    }

private:
    QSize m_size;
    QQuickView m_view;
    std::optional<feelsmith::Pane> m_pane;
    feelsmith::Picture m_picture;
};

} // namespace parity
