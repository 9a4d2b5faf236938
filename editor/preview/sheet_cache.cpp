#include "feelsmith/preview/sheet_cache.h"

#include "feelsmith/assets/asset_library.h"

namespace feelsmith {
namespace {

std::vector<int> framesInRows(const QImage& image, int cellWidth, int cellHeight) {
    std::vector<int> frames(std::max(image.height() / cellHeight, 1));
    for (int y = 0; y < image.height() && std::cmp_less(y / cellHeight, frames.size()); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        int& count = frames[y / cellHeight];
        for (int x = image.width() - 1; x >= count * cellWidth; --x) {
            count = qAlpha(pixels[x]) > 0 ? x / cellWidth + 1 : count;
        }
    }
    return frames;
}

} // namespace

SheetFacts SheetCache::factsOf(const std::string& file, Vec2 cell) {
    const QImage image = m_assets.picture(file);
    if (image.isNull()) {
        return {};
    }
    Known& known = m_known[{file, cell.x, cell.y}];
    if (known.imageKey != image.cacheKey()) {
        const auto side = [](float wanted, int whole) {
            return wanted >= 1 ? static_cast<int>(wanted) : whole;
        };
        known = {image.cacheKey(),
                 {{static_cast<float>(image.width()), static_cast<float>(image.height())},
                  framesInRows(image, side(cell.x, image.width()), side(cell.y, image.height()))}};
    }
    return known.facts;
}

} // namespace feelsmith
