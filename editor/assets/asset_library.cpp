#include "feelsmith/assets/asset_library.h"

#include "feelsmith/assets/capture_scenes.h"
#include "feelsmith/assets/cut_sheet.h"
#include "feelsmith/files/file_watcher.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/ink.h"
#include "feelsmith/formats/model.h"
#include "feelsmith/formats/models/read_model.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/formats/sheets/numbered_run.h"
#include "feelsmith/preset/paths.h"
#include "feelsmith/scenes/capture/capture.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace feelsmith {
namespace {

/// The value that a key has, which is made if it has none. A drag through cell sizes would keep them all.
template <class Item, class Make>
Item& cached(std::map<std::string, Item>& items, const std::string& key, Make make) {
    constexpr std::size_t kMostKept = 128;
    if (const auto found = items.find(key); found != items.end()) {
        return found->second;
    }
    Item made = make();
    if (items.size() == kMostKept) {
        items.clear();
    }
    return items[key] = std::move(made);
}

} // namespace

struct AssetLibrary::Entry {
    QStringList sources;
    std::string problem;
    std::shared_ptr<const Atlas> atlas;
    Inks inks;
    QImage picture;
    std::optional<SheetGrid> guessedGrid;
    std::shared_ptr<const SpriteSheet> sheet;
    std::map<std::string, std::shared_ptr<const CutSheet>>
        cuts; ///< By the name of their page, as are the pages.
    std::map<std::string, QImage> pages;
    std::map<std::string, std::shared_ptr<const SheetFacts>> facts;
    std::shared_ptr<const ModelData> model;
    std::shared_ptr<const Capture> capture;
    std::optional<ClipFacts> sound;
    std::shared_ptr<const Clip> clip; ///< Decoded when it is first played or drawn.
};

AssetLibrary::AssetLibrary(const QString& folder, QObject* parent)
    : QObject(parent), m_folder(folder), m_watcher(new FileWatcher(this)) {
    connect(m_watcher, &FileWatcher::changed, this, &AssetLibrary::forget);
}

AssetLibrary::~AssetLibrary() = default;

void AssetLibrary::setFolder(const QString& folder) {
    if (folder != m_folder) {
        m_folder = folder;
        m_entries.clear();
        m_watcher->clear();
        emit changed();
    }
}

QString AssetLibrary::absolutePath(std::string_view file) const {
    return absoluteIn(m_folder, file);
}

std::string AssetLibrary::relativePath(const QString& path) const {
    return QDir(m_folder).relativeFilePath(QFileInfo(path).absoluteFilePath()).toStdString();
}

Assets AssetLibrary::resolve(const Preset& preset) {
    Assets assets;
    for (const AssetUse& use : assetUses(preset)) {
        if (use.kind == AssetKind::PictureOrModel) {
            continue;
        }
        const Entry& found = entry(use.kind, use.file);
        if (found.atlas) {
            assets.fonts.try_emplace(use.file, found.atlas, &found.atlas->descriptor.font);
        } else if (found.capture) {
            assets.captures.push_back({use.file, found.capture});
        } else if (found.sound) {
            assets.clipSeconds.try_emplace(use.file, found.sound->seconds);
            if (found.sound->loopEnd > 0) {
                assets.loopStarts.try_emplace(use.file, found.sound->loopStart);
                assets.loopEnds.try_emplace(use.file, found.sound->loopEnd);
            }
        } else if (const QSizeF size = found.picture.size(); !found.picture.isNull()) {
            assets.pictureSizes.try_emplace(
                use.file, Vec2{static_cast<float>(size.width()), static_cast<float>(size.height())});
        }
        if (auto strip = isFlipbook(use) ? cut(SheetCut::of(preset, use))->stripFor(parentOf(use.parameter))
                                         : std::nullopt) {
            assets.strips.push_back(std::move(*strip));
        }
    }
    return assets;
}

Assets AssetLibrary::resolveAll(const Preset& preset) {
    std::vector<Problem> faults;
    for (const auto& [use, reason] : problems(preset)) {
        faults.push_back({use.parameter, quote(use.file) + ": " + reason});
    }
    if (!faults.empty()) {
        throw Refusal(std::move(faults));
    }
    return resolve(preset);
}

std::vector<AssetProblem> AssetLibrary::problems(const Preset& preset) {
    std::vector<AssetProblem> found;
    for (AssetUse& use : assetUses(preset)) {
        std::string reason = problem(use.kind, use.file);
        if (reason.empty() && use.kind >= AssetKind::Picture && sheet(use.file)) {
            reason = cut(SheetCut::of(preset, use))->problem;
        }
        if (!reason.empty()) {
            found.push_back({std::move(use), std::move(reason)});
        }
    }
    return found;
}

std::string AssetLibrary::problem(AssetKind kind, std::string_view file) {
    return entry(kind, file).problem;
}

std::shared_ptr<const Atlas> AssetLibrary::atlas(std::string_view file) {
    return entry(AssetKind::Font, file).atlas;
}

QImage AssetLibrary::drawablePage(std::string_view fontFile, int page, int channel) {
    Entry& found = entry(AssetKind::Font, fontFile);
    return found.atlas ? found.inks.page(*found.atlas, page, channel) : QImage();
}

QImage AssetLibrary::picture(std::string_view file) {
    const std::optional<SheetCut> wanted = SheetCut::ofPage(file);
    if (!wanted) {
        return entry(AssetKind::Picture, file).picture;
    }
    std::map<std::string, QImage>& pages = entry(AssetKind::Picture, wanted->file).pages;
    return cached(pages, std::string(file), [&] {
        constexpr qsizetype kMostBytes = qsizetype{512} << 20;
        qsizetype bytes = 0;
        std::erase_if(pages,
                      [&](const auto& each) { return (bytes += each.second.sizeInBytes()) > kMostBytes; });
        const std::shared_ptr<const CutSheet> made = cut(*wanted);
        return made->page ? made->page->draw(*made->sheet) : QImage();
    });
}

std::shared_ptr<const SpriteSheet> AssetLibrary::sheet(std::string_view file) {
    return entry(AssetKind::PictureOrModel, file).sheet;
}

std::shared_ptr<const CutSheet> AssetLibrary::cut(const SheetCut& wanted) {
    Entry& found = entry(AssetKind::PictureOrModel, wanted.file);
    SheetCut plain = wanted;
    plain.grid = found.sheet ? SheetGrid() : wanted.grid; // It lists its own frames.
    return cached(found.cuts, plain.pageName(),
                  [&] { return std::make_shared<const CutSheet>(plain, found.sheet, found.picture); });
}

std::shared_ptr<const SheetFacts> AssetLibrary::factsOf(const Look& look) {
    Entry& found = entry(AssetKind::PictureOrModel, look.file);
    return cached(found.facts, factsKeyOf(look), [&] {
        SheetFacts facts = cut(SheetCut::of(look))->factsFor(look);
        facts.problem = facts.problem.empty() ? found.problem : facts.problem;
        return std::make_shared<const SheetFacts>(std::move(facts));
    });
}

SheetGrid AssetLibrary::guessedGrid(std::string_view file) {
    Entry& found = entry(AssetKind::PictureOrModel, file);
    if (!found.guessedGrid) {
        found.guessedGrid = guessGrid(found.picture);
    }
    return *found.guessedGrid;
}

std::shared_ptr<const Clip> AssetLibrary::clip(std::string_view file) {
    Entry& found = entry(AssetKind::Sound, file);
    if (!found.clip && found.problem.empty()) {
        try {
            found.clip = std::make_shared<const Clip>(loadClip(found.sources.front()));
        } catch (const Refusal& refusal) {
            found.problem = refusal.problems().front().message;
        }
    }
    return found.clip;
}

std::shared_ptr<const ModelData> AssetLibrary::model(std::string_view file) {
    return entry(AssetKind::PictureOrModel, file).model;
}

std::shared_ptr<const Capture> AssetLibrary::capture(std::string_view file) {
    return entry(AssetKind::Capture, file).capture;
}

QStringList AssetLibrary::sourcesOf(const AssetUse& use) {
    return entry(use.kind, use.file).sources;
}

QStringList AssetLibrary::sourcesOf(const Preset& preset) {
    QStringList files;
    for (const AssetUse& use : assetUses(preset)) {
        files << sourcesOf(use);
    }
    return files;
}

QStringList AssetLibrary::filesOf(const AssetUse& use) {
    QStringList files = sourcesOf(use);
    files.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return files;
}

AssetLibrary::Entry& AssetLibrary::entry(AssetKind kind, std::string_view file) {
    if (kind == AssetKind::PictureOrModel && !isModelFile(QString::fromStdString(std::string(file)))) {
        kind = AssetKind::Picture;
    }
    std::unique_ptr<Entry>& found = m_entries[{kind, std::string(file)}];
    if (!found) {
        found = std::make_unique<Entry>(Entry{.sources = {absolutePath(file)}});
        m_watcher->watch(found->sources.front());
        try {
            load(*found, kind);
        } catch (const Refusal& refusal) {
            const Problem& first = refusal.problems().front();
            found->problem = (first.place.empty() ? "" : first.place + ": ") + first.message;
        }
        // Even of a broken one, since saving any of them may mend it.
        for (const QString& source : std::as_const(found->sources)) {
            m_watcher->watch(source);
        }
    }
    return *found;
}

void AssetLibrary::load(Entry& entry, AssetKind kind) {
    const QString path = entry.sources.front();
    if (!QFileInfo(path).isFile() && (kind != AssetKind::Picture || !isRunPattern(path))) {
        refuseFile(path, "there is no such file");
    }
    if (kind == AssetKind::Sound) {
        entry.sound = loadClipFacts(path);
    } else if (kind == AssetKind::Capture) {
        entry.capture = std::make_shared<const Capture>(readCapture(readFile(path)));
        entry.problem = entry.capture->cutShort ? "it is cut short, and plays up to the cut" : "";
    } else if (kind == AssetKind::Picture && isCaptureFile(path)) {
        const auto whole = capture(relativePath(path));
        entry.picture = decodePicture(path, whole ? whole->picture : "");
    } else if (kind == AssetKind::Font) {
        entry.atlas = std::make_shared<const Atlas>(upright(loadAtlas(path)));
        entry.sources = entry.atlas->sources;
        const auto missing = std::ranges::find_if(entry.atlas->pages, &QImage::isNull, &Page::image);
        entry.problem = missing == entry.atlas->pages.end() ? "" : missing->fault;
    } else if (kind == AssetKind::Picture && isSheetFile(path)) {
        entry.sheet = std::make_shared<const SpriteSheet>(loadSheet(path, entry.sources));
    } else if (kind == AssetKind::Picture) {
        entry.picture = loadPicture(path);
    } else {
        for (const QString& part : partsOfModel(path)) {
            entry.sources << part;
            if (!QFileInfo(part).isFile()) {
                const QString name = QFileInfo(path).dir().relativeFilePath(part);
                entry.problem = "it needs " + quote(name.toStdString()) + ", and there is no such file";
            }
        }
        if (entry.problem.empty()) {
            entry.model = std::make_shared<const ModelData>(loadModel(path));
        }
    }
}

void AssetLibrary::forget(const QStringList& paths) {
    const QSet<QString> saved(paths.begin(), paths.end());
    std::erase_if(m_entries, [&](const auto& each) {
        return std::ranges::any_of(each.second->sources,
                                   [&](const QString& path) { return saved.contains(path); });
    });
    emit changed();
}

} // namespace feelsmith
