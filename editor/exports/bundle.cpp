#include "feelsmith/exports/bundle.h"

#include "feelsmith/assets/cut_sheet.h"
#include "feelsmith/audio/clip.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/atlas.h"
#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/formats/model.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/formats/sheets/sheet_json.h"
#include "feelsmith/preset/paths.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

#include <cmath>
#include <set>

namespace feelsmith {
namespace {

using Moves = std::map<std::string, std::string>; ///< From asset parameters to their new files.

Group withMoves(const Field& field, const Group& group, const std::string& path, const Moves& moves) {
    std::vector<Member> members(group.members().begin(), group.members().end());
    for (auto& [name, value] : members) {
        const Field& part = *field.child(name);
        if (part.isGroup()) {
            value = withMoves(part, std::get<Group>(value), joinPath(path, name), moves);
        } else if (part.kind == Kind::Asset && !std::get<std::string>(value).empty()) {
            value = moves.at(joinPath(path, name));
        }
    }
    return Group(std::move(members));
}

/// A source page and channel, and where it goes.
struct Tile {
    int sourcePage = 0;
    int channel = 0;
    int page = 0;
    QPoint corner;
};

std::string drawPage(AssetLibrary& library, const std::string& source, const std::vector<Tile>& tiles,
                     int page, QSize size) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (const Tile& tile : tiles) {
        if (tile.page != page) {
            continue;
        }
        const QImage ink = library.drawablePage(source, tile.sourcePage, tile.channel);
        const Page& original = library.atlas(source)->pages[tile.sourcePage];
        if (ink.size() == size && ink == original.image && original.file.endsWith(".png")) {
            return readFile(original.file); // The artist's own bytes, whichever version of Qt this is.
        }
        for (int y = 0; y < ink.height(); ++y) {
            std::memcpy(image.scanLine(tile.corner.y() + y) + tile.corner.x() * sizeof(QRgb),
                        ink.constScanLine(y), ink.width() * sizeof(QRgb));
        }
    }
    return encodePng(image);
}

void addFont(Bundle& bundle, AssetLibrary& library, const std::string& source, const QString& stem,
             bool onePage) {
    const Descriptor& original = library.atlas(source)->descriptor;
    Descriptor plain{
        .font = original.font, .face = original.face, .size = original.size, .settings = original.settings};
    Font& font = plain.font;
    std::map<std::pair<int, int>, int> tileOf;
    for (const Glyph& glyph : font.glyphs) {
        tileOf[{glyph.page, glyph.channel}] = 0;
    }
    const int count = std::max(1, static_cast<int>(tileOf.size()));
    const int columns = onePage ? static_cast<int>(std::ceil(std::sqrt(count))) : 1;
    const int rows = onePage ? (count + columns - 1) / columns : 1;
    std::vector<Tile> tiles;
    for (auto& [place, index] : tileOf) {
        index = static_cast<int>(tiles.size());
        tiles.push_back({place.first,
                         place.second,
                         onePage ? 0 : index,
                         {index % columns * font.pageWidth, index / columns % rows * font.pageHeight}});
    }
    const QSize size(font.pageWidth *= columns, font.pageHeight *= rows);
    if (std::max(size.width(), size.height()) > kMaxPictureSide) {
        throw Refusal(
            source,
            "a Unity font has one texture, and its pages together pass the limit of 16,384 pixels a side");
    }
    for (Glyph& glyph : font.glyphs) {
        const Tile& tile = tiles[tileOf[{glyph.page, std::exchange(glyph.channel, kAllChannels)}]];
        glyph.page = tile.page;
        glyph.x += tile.corner.x();
        glyph.y += tile.corner.y();
    }
    font.pages.clear();
    for (int page = 0; page < (onePage ? 1 : count); ++page) {
        const QString file = stem + "-" + QString::number(page) + ".png";
        font.pages.push_back(QFileInfo(file).fileName().toStdString());
        bundle.files.push_back(
            {file, [=, &library] { return drawPage(library, source, tiles, page, size); }});
    }
    bundle.files.push_back({stem + ".fnt", [plain] { return writeBmFont(plain); }});
    bundle.assets.fonts.emplace((stem + ".fnt").toStdString(), std::make_shared<const Font>(font));
}

/// How an asset's file leaves.
struct Form {
    QString suffix;
    std::function<std::string(const QString& path)> bytesOf = [](const QString& path) {
        return readFile(path);
    };
};

/// Godot can go back into an Ogg file only from its very end.
bool staysOgg(const QString& path, ExportTarget target) {
    if (!isPlainVorbis(path)) {
        return false;
    }
    const ClipFacts facts = target == ExportTarget::Godot4 ? loadClipFacts(path) : ClipFacts();
    return facts.loopEnd == 0 || facts.loopEnd == facts.seconds;
}

/// Engines load fewer formats than we do, and most go by the suffix.
Form formOf(const QFileInfo& source, AssetKind kind, ExportTarget target) {
    const QString suffix = kind == AssetKind::Font ? "fnt" : source.suffix().toLower();
    if (isModelFile(source.filePath())) {
        return {suffix, [](const QString& path) { return selfContainedModel(path); }};
    }
    if (kind == AssetKind::Sound) {
        return staysOgg(source.filePath(), target) ? Form{"ogg"} : Form{"wav", asPlainWav};
    }
    if (kind == AssetKind::Font || target == ExportTarget::Json || target == ExportTarget::Cpp ||
        target == ExportTarget::Unity) {
        return {suffix};
    }
    const QString format = suffix != "tga" ? QImageReader::imageFormat(source.filePath()) : "";
    if (format == "png" || format == "jpeg" || format == "webp") {
        return {format == "jpeg" && suffix == "jpg" ? suffix : format};
    }
    return {"png", [](const QString& path) { return encodePng(loadPicture(path)); }};
}

/// Frames leave on a page of our own. Those of a look take a JSON along, which says where they lie.
void addFrames(Bundle& bundle, const std::shared_ptr<const CutSheet>& cut, const QString& stem,
               bool withJson) {
    const SheetPage* page = cut->page ? &*cut->page : nullptr;
    bundle.files.push_back({stem + ".png", [cut, page] { return encodePng(page->draw(*cut->sheet)); }});
    if (withJson) {
        const std::string name = QFileInfo(stem + ".png").fileName().toStdString();
        bundle.files.push_back(
            {stem + ".json", [cut, page, name] { return writeSheetJson(*cut->sheet, *page, name); }});
    }
}

const char* folderFor(AssetKind kind) {
    return kind == AssetKind::Font ? "fonts" : kind == AssetKind::Sound ? "sounds" : "pictures";
}

/// Returns the path that the baked file names. The use's file may be the name of a page.
QString addAsset(Bundle& bundle, AssetLibrary& library, const AssetUse& use, const QString& stem,
                 ExportTarget target) {
    const std::optional<SheetCut> page = SheetCut::ofPage(use.file);
    bundle.sources << library.filesOf({use.parameter, use.kind, page ? page->file : use.file});
    if (page || (use.kind >= AssetKind::Picture && library.sheet(use.file))) {
        addFrames(bundle, library.cut(page.value_or(SheetCut{use.file})), stem, !page);
        return stem + (page ? ".png" : ".json");
    }
    const QFileInfo source(library.absolutePath(use.file));
    const Form form = formOf(source, use.kind, target);
    QString path = stem + "." + form.suffix;
    if (use.kind == AssetKind::Font) {
        addFont(bundle, library, use.file, stem, target == ExportTarget::Unity);
    } else {
        bundle.files.push_back({path, [source, form] { return form.bytesOf(source.filePath()); }});
    }
    return path;
}

void nameAssets(std::span<const AssetUse> uses, const AssetLibrary& library, ExportNames& names) {
    std::map<std::string, std::set<std::string>> files;
    for (const AssetUse& use : uses) {
        files[folderFor(use.kind)].insert(use.file);
    }
    for (const char* folder : {"fonts", "sounds", "pictures"}) {
        std::vector<ExportNames::Wish> wishes;
        for (const std::string& file : files[folder]) {
            const SheetCut cut = SheetCut::ofPage(file).value_or(SheetCut{file});
            wishes.push_back(
                {file, QFileInfo(library.absolutePath(cut.file)).completeBaseName().toStdString() +
                           (cut.animation.empty() ? "" : ' ' + cut.animation)});
        }
        names.assign(folder, wishes);
    }
}

} // namespace

Bundle makeBundle(const Preset& preset, AssetLibrary& library, const ExportOrder& order, ExportNames& names) {
    const Assets original = library.resolveAll(preset);
    Bundle bundle;
    bundle.assets.strips = original.strips;
    std::map<std::string_view, Strip*> strips;
    for (Strip& strip : bundle.assets.strips) {
        strips[strip.entry] = &strip;
    }
    const auto stripOf = [&](const AssetUse& use) {
        const auto found = isFlipbook(use) ? strips.find(parentOf(use.parameter)) : strips.end();
        return found != strips.end() ? found->second : nullptr;
    };
    std::vector<AssetUse> uses = assetUses(preset);
    for (AssetUse& use : uses) {
        use.file = stripOf(use) != nullptr ? stripOf(use)->page : use.file;
    }
    nameAssets(uses, library, names);
    std::map<std::pair<AssetKind, std::string>, std::string> places;
    Moves moved;
    for (const AssetUse& use : uses) {
        const auto [place, isNew] = places.try_emplace({std::min(use.kind, AssetKind::Picture), use.file});
        if (isNew) {
            const char* folder = folderFor(use.kind);
            const QString stem = order.name + "_assets/" + folder + "/" +
                                 QString::fromStdString(names.scopes[folder][use.file]);
            place->second = addAsset(bundle, library, use, stem, order.target).toStdString();
        }
        moved[use.parameter] = place->second;
        if (Strip* strip = stripOf(use)) {
            strip->page = place->second;
        } else if (use.kind == AssetKind::Sound) {
            bundle.assets.clipSeconds[place->second] = original.clipSeconds.at(use.file);
            if (original.loopEnds.contains(use.file)) {
                bundle.assets.loopStarts[place->second] = original.loopStarts.at(use.file);
                bundle.assets.loopEnds[place->second] = original.loopEnds.at(use.file);
            }
        } else if (use.kind == AssetKind::Picture && original.pictureSizes.contains(use.file)) {
            bundle.assets.pictureSizes[place->second] = original.pictureSizes.at(use.file);
        }
    }
    bundle.preset = std::async(std::launch::deferred, [preset = withShapedTexts(preset, original), moved] {
        return Preset(withMoves(presetSchema(), preset.root(), "", moved));
    });
    return bundle;
}

} // namespace feelsmith
