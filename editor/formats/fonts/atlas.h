#pragma once

#include "feelsmith/files/writes.h"
#include "feelsmith/formats/fonts/descriptor.h"
#include "feelsmith/work/progress.h"

#include <QImage>

namespace feelsmith {

struct Page {
    /// The font's own file that glyphs have been added to, and what it held. A save puts them there.
    struct Origin {
        QString file;
        QImage image;
    };

    QString file;      ///< Absolute; empty for a page that exists only in memory.
    QImage image;      ///< ARGB32, as it is in the file; null if it cannot be read.
    std::string fault; ///< Why there is no image, or that another file stands in for the one named.
    std::optional<Origin> origin;
};

/// A font with its pictures.
struct Atlas {
    QString path; ///< Of the descriptor, absolute.
    Descriptor descriptor;
    std::vector<Page> pages; ///< One for each of the font's.
    QStringList sources;     ///< Every file that was read or looked for, the descriptor first.
};

/// Whether the file is a font's descriptor, by its name or else by how it starts.
bool isFontFile(const QString& path);

/// Whether the file is a TTF, OTF or WOFF, by its name.
bool isTypefaceFile(const QString& path);

/// Opens a font of any supported form. A missing page does not stop it; see `fontProblems`. Throws a Refusal
/// that names the file.
Atlas loadAtlas(const QString& path, const Progress& progress = {});

/// Reads a page from the file that the descriptor names or, failing that, from a likely one beside it.
void loadPage(Atlas& atlas, std::size_t index);

/// The font as the core's layout needs it: one record a code, offsets from the top of the line, boxes that
/// are drawn unturned (twisted glyphs move to new pages), and pages named after the files really used.
Atlas upright(Atlas atlas);

/// What it takes to write the font as BMFont text, changing as few lines of its file as can be. Under another
/// name or in another folder, it gets pages of its own beside it. They take free names; with `replacePages`,
/// those of the font that is there, as obstacles.
Writes planAtlasSave(Atlas atlas, const QString& path, bool replacePages);

QRectF boxOf(const Glyph& glyph);
/// The box with the font's rim, which is what is drawn.
QRectF drawnBoxOf(const Descriptor& descriptor, const Glyph& glyph);

} // namespace feelsmith
