#pragma once

#include "feelsmith/scenes/picture/picture.h"

#include <QImage>

#include <map>

namespace feelsmith {

class AssetLibrary;

/// Draws a small Picture as the preview does, but with no GPU and on any thread. It leaves out glTF models.
class SoftRenderer {
public:
    explicit SoftRenderer(AssetLibrary& assets) : m_assets(assets) {}

    /// At the size of the picture's lens.
    QImage render(const Picture& picture);

private:
    /// Premultiplied, and each half the size of the last.
    using Mipmaps = std::vector<QImage>;
    /// In pixels from the bottom left, and in world units behind the focus.
    using Corners = std::array<Vec3, 4>;

    const Mipmaps& mipmapsOf(const QImage& image);
    Vec3 toPixels(Vec3 point) const;
    void drawSolids(const Batch& batch);
    void drawSquares(const Batch& batch);
    void drawQuads(const QuadBatch& batch, const Directory& directory);
    /// `shade(weights of the three corners, pixel)` is called for each pixel whose middle lies inside.
    void fill(Vec3 a, Vec3 b, Vec3 c, bool inScene, const auto& shade);
    /// `shade(uv, colour)` gives a premultiplied colour.
    void fillQuad(const Corners& corners, const std::array<Vec2, 4>& uvs,
                  const std::array<Colour, 4>& colours, bool inScene, const auto& shade);

    AssetLibrary& m_assets;
    std::map<qint64, Mipmaps> m_mipmaps;
    std::array<QImage, kBuiltInTextureCount> m_builtIn;
    Lens m_lens;
    QSize m_size;
    std::vector<Colour> m_pixels; ///< Rows from the bottom.
    std::vector<float> m_depths;
};

} // namespace feelsmith
