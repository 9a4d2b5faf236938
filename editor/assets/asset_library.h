#pragma once

#include "feelsmith/audio/clip.h"
#include "feelsmith/preset/assets.h"

#include <QImage>
#include <QObject>

namespace feelsmith {

class FileWatcher;
struct Atlas;
struct CutSheet;
struct Look;
struct ModelData;
struct SheetCut;
struct SheetFacts;
struct SheetGrid;
struct SpriteSheet;

/// An asset that is missing or broken.
struct AssetProblem {
    AssetUse use;
    std::string reason; ///< Such as `there is no such file`.
};

/// The fonts, clips and pictures of one preset. Each is read once, and again when any program saves it.
/// Every `file` is a path as the preset gives it. Only `resolveAll` throws. Use it from one thread.
class AssetLibrary : public QObject {
    Q_OBJECT

public:
    explicit AssetLibrary(const QString& folder = {}, QObject* parent = nullptr);
    ~AssetLibrary() override;

    /// The folder of the preset.
    const QString& folder() const { return m_folder; }
    void setFolder(const QString& folder);
    QString absolutePath(std::string_view file) const;
    /// What a preset writes to name a file.
    std::string relativePath(const QString& path) const;

    /// The metrics and lengths that `bake` needs, of all that can be read.
    Assets resolve(const Preset& preset);
    /// The same, but throws a Refusal that lists every asset that is missing or broken.
    Assets resolveAll(const Preset& preset);
    std::vector<AssetProblem> problems(const Preset& preset);
    /// Why one asset is missing or broken; empty if it is whole.
    std::string problem(AssetKind kind, std::string_view file);

    /// The font that `resolve` gives, with its pages; null if it cannot be read.
    std::shared_ptr<const Atlas> atlas(std::string_view file);
    /// A font's page as plain straight-alpha ARGB32, whatever its source form; null if it is missing.
    /// `page` and `channel` are a Glyph's. The image keeps its `cacheKey()` until its file changes.
    QImage drawablePage(std::string_view fontFile, int page, int channel = 15);
    /// Straight-alpha ARGB32, or null. `file` may be the name of a SheetCut's page.
    QImage picture(std::string_view file);
    /// The frames of a sheet's JSON or of numbered pictures; null for any other file, or a broken one.
    std::shared_ptr<const SpriteSheet> sheet(std::string_view file);
    /// These two are never null.
    std::shared_ptr<const CutSheet> cut(const SheetCut& wanted);
    std::shared_ptr<const SheetFacts> factsOf(const Look& look);
    /// The grid that a plain picture seems to have.
    SheetGrid guessedGrid(std::string_view file);
    /// Null if it cannot be read.
    std::shared_ptr<const Clip> clip(std::string_view file);
    /// Null if it is broken, or is a picture.
    std::shared_ptr<const ModelData> model(std::string_view file);

    /// Null if it is broken. One that is cut short is there, and has a problem too. `picture` gives its
    /// screenshot.
    std::shared_ptr<const Capture> capture(std::string_view file);

    /// Reads these files again when they are next asked for, without waiting to be told that they have
    /// changed.
    void forget(const QStringList& paths);

    /// The absolute paths of the files that make up an asset, such as a font's descriptor and pages.
    QStringList sourcesOf(const AssetUse& use);
    QStringList sourcesOf(const Preset& preset);
    /// Those of them that exist.
    QStringList filesOf(const AssetUse& use);

signals:
    /// A file that was asked for has been saved, made or deleted, or the folder is another one.
    void changed();

private:
    struct Entry;

    Entry& entry(AssetKind kind, std::string_view file);
    void load(Entry& entry, AssetKind kind);

    QString m_folder;
    FileWatcher* m_watcher;
    std::map<std::pair<AssetKind, std::string>, std::unique_ptr<Entry>> m_entries;
};

} // namespace feelsmith
