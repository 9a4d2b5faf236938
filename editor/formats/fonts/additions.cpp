#include "feelsmith/formats/fonts/additions.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/atlas_maker.h"
#include "feelsmith/formats/fonts/character_sets.h"
#include "feelsmith/formats/fonts/fixes.h"
#include "feelsmith/formats/fonts/glyph_painter.h"
#include "feelsmith/formats/fonts/shelf_packer.h"
#include "feelsmith/formats/picture.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace feelsmith {
namespace {

void requirePages(const Atlas& atlas) {
    if (std::ranges::any_of(atlas.pages, &QImage::isNull, &Page::image)) {
        throw Refusal("", "locate the font's missing page first");
    }
}

/// A picture that is not named after the font may hold other art, whose clear parts are not ours to use.
bool isOwnPage(const Atlas& atlas, const Page& page) {
    const QFileInfo file(page.file);
    return page.file.isEmpty() ||
           (!atlas.path.isEmpty() && file.suffix() == "png" &&
            file.fileName().startsWith(QFileInfo(atlas.path).completeBaseName() + '_'));
}

void drawOver(const Atlas& atlas, Page& page, const QImage& image) {
    if (image.cacheKey() != page.image.cacheKey()) {
        const bool replacesFile = !page.file.isEmpty() && isOwnPage(atlas, page);
        page = {.image = image,
                .origin = replacesFile ? std::optional<Page::Origin>({page.file, page.image}) : page.origin};
    }
}

/// Turns fields, masks and packed channels into plain pages, which can hold colours.
void flatten(Atlas& atlas) {
    Inks inks;
    const Atlas source = upright(atlas);
    if (std::ranges::all_of(source.descriptor.font.glyphs, [&](const Glyph& glyph) {
            return inks.of(source, glyph).cacheKey() == source.pages[glyph.page].image.cacheKey();
        })) {
        return;
    }
    const Descriptor& old = source.descriptor;
    atlas.descriptor = {.font = old.font,
                        .format = old.format,
                        .face = old.face,
                        .size = old.size,
                        .plainInk = true,
                        .settings = old.settings,
                        .recipe = old.recipe};
    atlas.descriptor.font.pages.clear();
    atlas.pages.clear();
    std::map<std::pair<int, int>, int> pageOf;
    for (Glyph& glyph : atlas.descriptor.font.glyphs) {
        const auto [found, isNew] = pageOf.emplace(std::pair(glyph.page, glyph.channel), pageOf.size());
        if (isNew) {
            atlas.descriptor.font.pages.push_back("page " + std::to_string(found->second));
            atlas.pages.push_back({.image = inks.of(source, glyph)});
        }
        glyph.page = found->second;
        glyph.channel = kAllChannels;
    }
}

/// A packer that goes on in the last row of the font's last page, or else starts a page.
ShelfPacker packerAfter(const Atlas& atlas, QSize size) {
    const int last = static_cast<int>(atlas.pages.size()) - 1;
    if (!isOwnPage(atlas, atlas.pages.back())) {
        return ShelfPacker(size, last + 1);
    }
    const QImage& page = atlas.pages.back().image;
    std::vector<QRect> boxes;
    int top = 0;
    for (const Glyph& glyph : atlas.descriptor.font.glyphs) {
        if (const QRect box = boxOf(glyph).toAlignedRect() & page.rect();
            glyph.page == last && !box.isEmpty()) {
            boxes.push_back(box);
            top = std::max(top, box.top());
        }
    }
    const QRect below = page.rect().adjusted(0, top, 0, 0);
    QRect row = inkBounds(page, below);
    for (const QRect& box : boxes) {
        row |= box & below;
    }
    ShelfPacker packer(size, last);
    packer.resume(page, row);
    return packer;
}

/// A font of one page doubles it while that is small; a larger font gets more pages.
void place(Atlas& atlas, std::vector<DrawnGlyph> all) {
    std::ranges::stable_sort(all, std::greater(), [](const DrawnGlyph& each) { return each.ink.height(); });
    QSize size;
    for (const Page& page : atlas.pages) {
        size = size.expandedTo(page.image.size());
    }
    Font& font = atlas.descriptor.font;
    for (;; (size.width() > size.height() ? size.rheight() : size.rwidth()) *= 2) {
        ShelfPacker packer = packerAfter(atlas, size);
        if (!std::ranges::all_of(all, [&](const DrawnGlyph& each) { return packer.fits(each.ink.size()); })) {
            continue;
        }
        for (DrawnGlyph& each : all) {
            if (!each.ink.isNull()) {
                packer.place(each.ink, each.glyph);
            }
        }
        if (packer.pages().size() > 1 && atlas.pages.size() == 1 &&
            std::max(size.width(), size.height()) < ShelfPacker::kLargestPage) {
            continue;
        }
        for (Page& page : atlas.pages) {
            drawOver(atlas, page, page.image.size() == size ? page.image : page.image.copy({{}, size}));
        }
        for (std::size_t index = packer.firstPage(); const QImage& image : packer.pages()) {
            if (index == atlas.pages.size()) {
                font.pages.push_back("page " + std::to_string(index));
                atlas.pages.emplace_back();
            }
            drawOver(atlas, atlas.pages[index++], image);
        }
        break;
    }
    if (atlas.pages.size() > kMaxPages) {
        throw Refusal("", "the font would have more pages than the limit of 256");
    }
    font.pageWidth = size.width();
    font.pageHeight = size.height();
    std::ranges::transform(all, std::back_inserter(font.glyphs), &DrawnGlyph::glyph);
    font.sort();
}

void placeIcon(Atlas& atlas, const QImage& picture, char32_t code) {
    const QImage art = picture.copy(inkBounds(picture, picture.rect()));
    const Atlas drawable = upright(atlas);
    const Font& font = drawable.descriptor.font;
    QRectF band(0, 0.2 * font.base, 1, 0.8 * font.base); // From the top of the line.
    constexpr int kSolid = 200;
    Inks inks;
    for (const char32_t model : {U'H', U'1', U'0'}) {
        if (const Glyph* glyph = font.find(model); glyph != nullptr && glyph->height > 0) {
            const QRect ink = inkBounds(inks.of(drawable, *glyph), boxOf(*glyph).toAlignedRect(), kSolid);
            band = ink.isEmpty() ? band : QRectF(ink).translated(0, glyph->yOffset - glyph->y);
        }
    }
    if (const std::optional<AtlasRecipe> recipe = recipeOf(atlas)) { // The shadow is no part of a digit.
        band.setBottom(std::min(band.bottom(), std::ceil(font.base + recipe->outline)));
    }
    const double scale =
        std::min(std::clamp(band.height(), 1.0, 1024.0) / art.height(), 2000.0 / art.width());
    // Small art grows by whole steps, which keeps its pixels square.
    const QImage icon = scale >= 1 ? art.scaled(art.size() * std::floor(scale + 0.25))
                                   : art.scaled((art.size() * scale).expandedTo({1, 1}),
                                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const double gap = std::max(1.0, std::round(icon.height() / 10.0));
    DrawnGlyph drawn{{.code = code},
                     icon.convertToFormat(QImage::Format_ARGB32).copy(icon.rect().adjusted(-1, -1, 1, 1))};
    drawn.glyph.xOffset = -1;
    drawn.glyph.yOffset = std::round(band.center().y() - icon.height() / 2.0) - 1;
    drawn.glyph.xAdvance = icon.width() + gap;
    place(atlas, {drawn});
}

} // namespace

QString addCharacters(Atlas& atlas, const QString& characters, const Progress& progress) {
    const std::optional<AtlasRecipe> recipe = recipeOf(atlas);
    if (!recipe) {
        throw Refusal("", "this font was not made here from a typeface, so there is nothing to draw it with");
    }
    requirePages(atlas);
    const GlyphPainter painter(*recipe);
    Font& font = atlas.descriptor.font;
    QString lacking;
    std::vector<DrawnGlyph> drawn;
    std::set<char32_t> fresh;
    const std::set<char32_t> wanted = withJoinedForms(characters);
    for (const char32_t code : wanted) {
        progress.part(0, 0.5).tell(drawn.size(), wanted.size());
        if (code < ' ' || font.find(code) != nullptr) {
            continue;
        }
        if (std::optional<DrawnGlyph> glyph = painter.draw(code, font.base)) {
            drawn.push_back(std::move(*glyph));
            fresh.insert(code);
            rememberIcon(atlas, code, {});
        } else if (const QString character = QString::fromUcs4(&code, 1); characters.contains(character)) {
            lacking += character;
        }
    }
    if (fresh.empty()) {
        return lacking;
    }
    place(atlas, std::move(drawn));
    std::erase_if(font.kernings, [&](const Kerning& pair) {
        return fresh.contains(pair.first) || fresh.contains(pair.second);
    });
    const std::u32string all = recipeOf(atlas).value_or(*recipe).characters.toStdU32String();
    std::ranges::copy(painter.kerning({all.begin(), all.end()}, fresh, progress.part(0.5, 1)),
                      std::back_inserter(font.kernings));
    font.sort();
    if (recipe->evenDigits && std::ranges::any_of(fresh, isDigit)) {
        evenOutDigits(font.glyphs);
    }
    return lacking;
}

void addIcon(Atlas& atlas, const QString& picture, char32_t code) {
    if (atlas.descriptor.font.find(code) != nullptr) {
        throw Refusal("", "the font already has " + glyphName(code));
    }
    requirePages(atlas);
    const QImage image = loadPicture(picture);
    if (inkBounds(image, image.rect()).isEmpty()) {
        refuseFile(picture, "has nothing visible in it");
    }
    flatten(atlas);
    placeIcon(atlas, image, code);
    if (recipeOf(atlas)) {
        rememberIcon(atlas, code, picture);
    }
}

Atlas remade(const Atlas& atlas, const AtlasRecipe& recipe, const Progress& progress) {
    AtlasRecipe letters = recipe;
    std::vector<Glyph> icons;
    for (const Glyph& glyph : atlas.descriptor.font.glyphs) {
        if (!iconOf(atlas, glyph.code).isEmpty()) {
            icons.push_back(glyph);
            letters.characters.remove(QString::fromStdString(characterOf(glyph.code)));
        }
    }
    Atlas made = makeAtlas(letters, progress);
    for (const Glyph& icon : icons) {
        const QString file = iconOf(atlas, icon.code);
        Inks inks;
        const QImage picture = QFileInfo(file).isFile()
                                   ? loadPicture(file)
                                   : inks.of(atlas, icon).copy(boxOf(icon).toAlignedRect());
        if (!inkBounds(picture, picture.rect()).isEmpty()) {
            placeIcon(made, picture, icon.code);
            rememberIcon(made, icon.code, file);
        }
    }
    moveAtlas(made, atlas.path);
    made.sources = atlas.sources;
    made.descriptor.format = atlas.descriptor.format;
    made.descriptor.face = atlas.descriptor.face;
    return made;
}

} // namespace feelsmith
