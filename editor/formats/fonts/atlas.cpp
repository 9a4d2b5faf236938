#include "feelsmith/formats/fonts/atlas.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/formats/fonts/shelf_packer.h"
#include "feelsmith/formats/fonts/unity_font.h"
#include "feelsmith/formats/picture.h"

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
        files.append(stem + ".png");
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
    atlas.sources << candidatesFor(atlas, index).front() << atlas.pages[index].file;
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

void untwist(Atlas& atlas) {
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

} // namespace

bool isFontFile(const QString& path) {
    if (path.endsWith(".fnt", Qt::CaseInsensitive) || path.endsWith(".fontsettings", Qt::CaseInsensitive)) {
        return true;
    }
    QFile file(path);
    const QByteArray head =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(1 << 16).toLower() : "";
    const bool isOurs = head.contains("\"baked_format\"") || path.endsWith(".feel.json", Qt::CaseInsensitive);
    return !isOurs && (head.startsWith("bmf") || head.contains("xadvance") || head.contains("--- !u!128 "));
}

Atlas loadAtlas(const QString& path, const Progress& progress) {
    const std::string bytes = readFile(path);
    Atlas atlas{.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath())};
    atlas.sources = {atlas.path};
    atlas.descriptor = inFile(path, [&] {
        return isUnityFile(bytes) ? readUnityFont(bytes, atlas.path, atlas.sources) : readBmFont(bytes);
    });
    atlas.pages.resize(atlas.descriptor.font.pages.size());
    // Decoding pictures is nearly all of the time that a large font takes to open.
    onAllCores(atlas.pages.size(), progress,
               [&](std::size_t index, const Progress&) { atlas.pages[index] = readPage(atlas, index); });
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
    atlas.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    untwist(atlas);
    QStringList originals;
    std::ranges::transform(atlas.pages, std::back_inserter(originals), &Page::file);
    Writes writes;
    for (std::size_t index = 0; index < atlas.pages.size(); ++index) {
        Page& page = atlas.pages[index];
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
    describePages(atlas);
    writes.putOutput(path, writeBmFont(atlas.descriptor), FileKind::Font);
    return writes;
}

QRectF boxOf(const Glyph& glyph) {
    return {glyph.x, glyph.y, glyph.width, glyph.height};
}

} // namespace feelsmith
