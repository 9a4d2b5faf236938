#include "feelsmith/preview/thumbnails/film.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/scenes/picture/draw.h"

namespace feelsmith {
namespace {

Setup setupOf(const Exhibit& exhibit, AssetLibrary& assets) {
    const Preset preset = loadPreset(exhibit.file);
    return {shapeAndBake(preset, assets.resolve(preset)), exhibit.scene};
}

} // namespace

Film::Film(const Exhibit& exhibit, QSize size)
    : m_size(size), m_assets(folderOf(exhibit.file)), m_start(setupOf(exhibit, m_assets)) {}

QImage Film::frameAt(double seconds) {
    const int tick = qRound(seconds * m_playthrough.rate());
    if (tick < m_playthrough.tick()) {
        m_playthrough = m_start;
    }
    m_playthrough.stepTo(tick);
    PaintOptions options{.pixels = {static_cast<float>(m_size.width()), static_cast<float>(m_size.height())},
                         .sheet = [this](const Look& look) { return m_assets.factsOf(look); }};
    draw(m_playthrough, options, m_picture);
    if (std::ranges::count(m_picture.batches, Batch::Kind::Solid, &Batch::kind) == 0) {
        return m_renderer.render(m_picture);
    }
    options.pixels = options.pixels * 2; // Meshes have hard edges, which only more pixels smooth.
    draw(m_playthrough, options, m_picture);
    return m_renderer.render(m_picture).scaled(m_size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace feelsmith
