#include "feelsmith/formats/fonts/atlas.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/atlas_gen.h"
#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/formats/fonts/bmfont_patch.h"
#include "feelsmith/formats/fonts/recipe.h"
#include "feelsmith/formats/fonts/shelf_packer.h"
#include "feelsmith/formats/fonts/textmeshpro.h"
#include "feelsmith/formats/fonts/unity_font.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/formats/plain_text.h"

#include <QDir>
#include <QPainter>

#include <algorithm>

namespace feelsmith {
namespace {

/// The files that may be a page, likeliest first: generators often write the name that it had at export.
QStringList candidatesFor(const Atlas& atlas, std::size_t index) {
    const QDir folder(folderOf(atlas.path));
    const QString named = QString::fromStdString(atlas.descriptor.font.pages[index]).replace('\\', '/');
    const QString stem = QFileInfo(atlas.path).completeBaseName();
    QStringList files;
    if (!named.isEmpty()) {
        files = {named, QFileInfo(named).fileName(), QFileInfo(named).completeBaseName() + ".png"};
    }
    files.append(stem + "_" + QString::number(index) + ".png");
    if (atlas.pages.size() == 1) {
        files << stem + ".png" << stem + " Atlas.png";
    }
    for (QString& file : files) {
        file = QDir::cleanPath(folder.absoluteFilePath(file));
    }
    return files;
}

/// The file, or one that differs only in letter case as it may have on Windows; else nothing.
QString existing(const QString& path) {
    const QFileInfo info(path);
    if (info.isFile()) {
        return path;
    }
    const QStringList names = info.dir().entryList(QDir::Files);
    const auto found = std::ranges::find_if(
        names, [&](const QString& name) { return name.compare(info.fileName(), Qt::CaseInsensitive) == 0; });
    return found == names.end() ? QString() : info.dir().filePath(*found);
}

Page readPage(const Atlas& atlas, std::size_t index) {
    const QStringList candidates = candidatesFor(atlas, index);
    const std::string& named = atlas.descriptor.font.pages[index];
    const std::string missing = named.empty() ? "the font names no picture for page " + std::to_string(index)
                                              : "the page " + quote(named) + " is missing";
    for (const QString& candidate : candidates) {
        Page page{.file = existing(candidate)};
        if (page.file.isEmpty()) {
            continue;
        }
        if (page.file != candidates.front()) {
            page.fault = missing + "; " + quote(QFileInfo(page.file).fileName().toStdString()) + " stands in";
        }
        try {
            page.image = loadPicture(page.file);
        } catch (const Refusal& refusal) {
            page.fault = "the page " + quote(named) + " " + refusal.problems().front().message;
        }
        return page;
    }
    return {.file = candidates.front(), .fault = missing};
}

void notePage(Atlas& atlas, std::size_t index) {
    if (const QString& file = atlas.pages[index].file; !file.isEmpty()) {
        atlas.sources << candidatesFor(atlas, index).front() << file;
    }
    atlas.sources.removeDuplicates();
    Font& font = atlas.descriptor.font;
    if (font.pageWidth <= 0 || font.pageHeight <= 0) {
        font.pageWidth = atlas.pages[index].image.width();
        font.pageHeight = atlas.pages[index].image.height();
    }
}

/// Some generators measure yoffset from the baseline, which would hang the text above its line.
bool measuresFromBaseline(const Font& font) {
    const auto above = std::ranges::count_if(font.glyphs, [](const Glyph& glyph) {
        return glyph.height > 0 && glyph.yOffset + glyph.height / 2 < 0;
    });
    return above * 2 > std::ssize(font.glyphs);
}

void takeInRims(Descriptor& descriptor) {
    for (Glyph& glyph : descriptor.font.glyphs) {
        const QRectF box = drawnBoxOf(descriptor, glyph);
        const auto twist = descriptor.twists.find(glyph.code);
        const Vec2 scale = twist != descriptor.twists.end() ? twist->second.scale : Vec2{1, 1};
        glyph.xOffset += (box.x() - std::exchange(glyph.x, box.x())) * scale.x;
        glyph.yOffset += (box.y() - std::exchange(glyph.y, box.y())) * scale.y;
        glyph.width = box.width();
        glyph.height = box.height();
    }
    descriptor.rim = 0;
}

/// Leaves only what BMFont and the core can say: each glyph is its box, drawn as it is.
void untwist(Atlas& atlas) {
    takeInRims(atlas.descriptor);
    Font& font = atlas.descriptor.font;
    ShelfPacker packer({font.pageWidth, font.pageHeight}, static_cast<int>(atlas.pages.size()));
    for (Glyph& glyph : font.glyphs) {
        const auto found = atlas.descriptor.twists.find(glyph.code);
        if (found == atlas.descriptor.twists.end() || glyph.page < 0 ||
            glyph.page >= std::ssize(atlas.pages)) {
            continue;
        }
        const Twist& twist = found->second;
        const QImage& page = atlas.pages[glyph.page].image;
        QImage ink = page.copy(boxOf(glyph).toRect() & page.rect()).mirrored(twist.mirrorX, twist.mirrorY);
        if (twist.transposed) {
            ink = ink.transformed(QTransform(0, 1, 1, 0, 0, 0));
        }
        const QSize size = QSizeF(ink.width() * twist.scale.x, ink.height() * twist.scale.y).toSize();
        if (!size.isEmpty() && packer.fits(size) && page.rect().intersects(boxOf(glyph).toRect())) {
            packer.place(ink.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), glyph);
        }
    }
    for (const QImage& image : packer.pages()) {
        font.pages.push_back(QFileInfo(atlas.path).completeBaseName().toStdString() + "_upright_" +
                             std::to_string(atlas.pages.size()) + ".png");
        atlas.pages.push_back({.image = image});
    }
    atlas.descriptor.twists.clear();
}

/// Names each page that has a file by its path from the descriptor, and sizes the font by its pictures.
void describePages(Atlas& atlas) {
    Font& font = atlas.descriptor.font;
    QSize size;
    for (std::size_t index = 0; index < atlas.pages.size(); ++index) {
        const Page& page = atlas.pages[index];
        if (!page.file.isEmpty()) {
            font.pages[index] = QDir(folderOf(atlas.path)).relativeFilePath(page.file).toStdString();
        }
        size = size.expandedTo(page.image.size());
    }
    if (!size.isEmpty()) {
        font.pageWidth = size.width();
        font.pageHeight = size.height();
    }
}

bool startsAsTypeface(std::string_view bytes) {
    return std::ranges::count(
               std::array<std::string_view, 6>{{{"\0\1\0\0", 4}, "OTTO", "true", "ttcf", "wOFF", "wOF2"}},
               bytes.substr(0, 4)) > 0;
}

/// Tells the forms apart by their content. Pages that are files of their own are not read yet.
Atlas readFont(std::string_view bytes, const QString& path, const Progress& progress) {
    if (startsAsTypeface(bytes)) {
        throw Refusal("",
                      "is a typeface, and games draw from an atlas; open it in the editor, whose atlas maker "
                      "turns it into a bitmap font");
    }
    Atlas atlas{.path = path, .sources = {path}};
    if (!isUnityFile(bytes)) {
        const std::string text = plainText(bytes);
        atlas.descriptor = isAtlasGenJson(text) ? readAtlasGen(text, path) : readBmFont(bytes);
        return atlas;
    }
    // A custom font comes first in its file, or after its material.
    if (const std::string head = plainText(bytes.substr(0, 1 << 16));
        head.find("--- !u!128 ") == std::string::npos &&
        (head.find("--- !u!114 ") != std::string::npos || head.find("--- !u!28 ") != std::string::npos)) {
        return readTextMeshPro(bytes, path, progress);
    }
    atlas.descriptor = readUnityFont(bytes, path, atlas.sources);
    return atlas;
}

/// A page that glyphs were added to goes back into its file, unasked only if nobody has painted there since.
void putBack(Page& page, const Page::Origin& origin, Writes& writes) {
    page.file = origin.file;
    std::string bytes = encodePng(page.image);
    if (QFile::exists(page.file) && !fileHolds(page.file, bytes) &&
        QImage(page.file).convertToFormat(QImage::Format_ARGB32) != origin.image) {
        writes.object(page.file, "has been changed since the glyphs were added");
    }
    writes.put(page.file, std::move(bytes));
}

} // namespace

bool isTypefaceFile(const QString& path) {
    return QStringList{"ttf", "otf", "ttc", "woff", "woff2"}.contains(QFileInfo(path).suffix(),
                                                                      Qt::CaseInsensitive);
}

bool isFontFile(const QString& path) {
    if (path.endsWith(".fnt", Qt::CaseInsensitive) || path.endsWith(".fontsettings", Qt::CaseInsensitive)) {
        return true;
    }
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QByteArray start = file.read(1 << 16);
    const QByteArray head = start.toLower();
    // A TextMeshPro font may follow its texture.
    if (path.endsWith(".asset", Qt::CaseInsensitive) &&
        isTextMeshPro((start + file.read(kMaxFileBytes)).toStdString())) {
        return true;
    }
    const bool isOurs = head.contains("\"baked_format\"") || path.endsWith(".feel.json", Qt::CaseInsensitive);
    return !isOurs && (head.startsWith("bmf") || head.contains("xadvance") || head.contains("--- !u!128 ") ||
                       isAtlasGenJson(plainText(start.toStdString())));
}

Atlas loadAtlas(const QString& path, const Progress& progress) {
    const std::string bytes = readFile(path);
    Atlas atlas = inFile(path, [&] {
        return readFont(bytes, QDir::cleanPath(QFileInfo(path).absoluteFilePath()), progress.part(0, 0.5));
    });
    atlas.pages.resize(atlas.descriptor.font.pages.size());
    // Decoding pictures is nearly all of the time that a large font takes to open.
    onAllCores(atlas.pages.size(), progress.part(0.5, 1), [&](std::size_t index, const Progress&) {
        if (Page& page = atlas.pages[index]; page.image.isNull() && page.fault.empty()) {
            page = readPage(atlas, index);
        }
    });
    for (std::size_t index = 0; index < atlas.pages.size(); ++index) {
        notePage(atlas, index);
    }
    return atlas;
}

void loadPage(Atlas& atlas, std::size_t index) {
    atlas.pages[index] = readPage(atlas, index);
    notePage(atlas, index);
}

Atlas upright(Atlas atlas) {
    Font& font = atlas.descriptor.font;
    dropOverridden(font);
    const float drop = measuresFromBaseline(font) ? font.base : 0;
    for (Glyph& glyph : font.glyphs) {
        glyph.yOffset += drop;
        const bool oneChannel =
            glyph.channel == 1 || glyph.channel == 2 || glyph.channel == 4 || glyph.channel == 8;
        glyph.channel = atlas.descriptor.packed && oneChannel ? glyph.channel : kAllChannels;
        if (glyph.page < 0 || glyph.page >= std::ssize(atlas.pages) || glyph.width < 0 || glyph.height < 0) {
            glyph = {.code = glyph.code, .xAdvance = glyph.xAdvance};
        }
    }
    describePages(atlas);
    untwist(atlas);
    return atlas;
}

Writes planAtlasSave(Atlas atlas, const QString& path, bool replacePages) {
    const auto stemOf = [](const QString& file) {
        return QDir::cleanPath(folderOf(file) + '/' + QFileInfo(file).completeBaseName());
    };
    const bool isNew = atlas.path.isEmpty();
    const bool isSameFont = !isNew && stemOf(atlas.path) == stemOf(path);
    const QString source = atlas.path;
    moveAtlas(atlas, path);
    untwist(atlas);
    QStringList originals;
    std::ranges::transform(atlas.pages, std::back_inserter(originals), &Page::file);
    Writes writes;
    for (std::size_t index = 0; index < atlas.pages.size(); ++index) {
        Page& page = atlas.pages[index];
        if (page.origin && isSameFont) {
            putBack(page, *page.origin, writes);
            continue;
        }
        // A picture that a new font was cut from, right beside it, is the one that the artist goes on
        // painting.
        if (!page.file.isEmpty() &&
            (isSameFont || page.image.isNull() || (isNew && folderOf(page.file) == folderOf(atlas.path)))) {
            continue;
        }
        const bool inMemory = !QFileInfo(page.file).isFile();
        std::string bytes = inMemory ? encodePng(page.image) : readFile(page.file);
        const QString suffix = '.' + (inMemory ? "png" : QFileInfo(page.file).suffix());
        const QString name = stemOf(path) + '_' + QString::number(index);
        const auto holdsOther = [&] { return QFile::exists(page.file) && !fileHolds(page.file, bytes); };
        page.file = name + suffix;
        for (int copy = 2;
             originals.contains(page.file) || (holdsOther() && !(replacePages && QFile::exists(path)));
             ++copy) {
            page.file = name + '_' + QString::number(copy) + suffix;
        }
        if (holdsOther()) {
            writes.object(page.file, "is another picture");
        }
        writes.put(page.file, std::move(bytes));
    }
    const std::vector<std::string> names = atlas.descriptor.font.pages;
    describePages(atlas);
    for (std::size_t index = 0; index < names.size(); ++index) { // A name that is right keeps its spelling.
        const QString name = QString::fromStdString(names[index]).replace('\\', '/');
        if (absoluteIn(folderOf(atlas.path), name.toStdString()) == atlas.pages[index].file) {
            atlas.descriptor.font.pages[index] = names[index];
        }
    }
    const bool isText = atlas.descriptor.format == "BMFont text" && QFileInfo(source).isFile();
    std::optional<std::string> text = isText ? patchBmFont(readFile(source), atlas.descriptor) : std::nullopt;
    if (isText && !text && source == atlas.path) {
        writes.object(path, "has lines that cannot be read, which a save leaves out");
    }
    writes.putOutput(path, text ? std::move(*text) : writeBmFont(atlas.descriptor), FileKind::Font);
    return writes;
}

QRectF boxOf(const Glyph& glyph) {
    return {glyph.x, glyph.y, glyph.width, glyph.height};
}

QRectF drawnBoxOf(const Descriptor& descriptor, const Glyph& glyph) {
    const QRectF box = boxOf(glyph);
    const QRect page(0, 0, descriptor.font.pageWidth, descriptor.font.pageHeight);
    const QRect grown = (box + (QMarginsF() + descriptor.rim)).toAlignedRect() & page;
    return descriptor.rim > 0 && !box.isEmpty() && !grown.isEmpty() ? grown : box;
}

} // namespace feelsmith
