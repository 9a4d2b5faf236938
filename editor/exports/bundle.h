#pragma once

#include "feelsmith/exports/export.h"

#include <future>

namespace feelsmith {

/// A preset with its assets renamed to where an export puts them: `NAME_assets/…`, beside the baked file.
/// Fonts become BMFont text over plain RGBA pages, so that a game needs no special shader.
struct Bundle {
    struct File {
        QString path;
        std::function<std::string()> bytes; ///< Put off, because a live edit needs only the metrics.
    };

    std::shared_future<Preset> preset; ///< Made when first asked for, which a live edit leaves to its worker.
    Assets assets;
    std::vector<File> files;
    QStringList sources;
};

/// `library` must outlive the result. For Unity, each font's pages are tiled into one picture.
Bundle makeBundle(const Preset& preset, AssetLibrary& library, const ExportOrder& order, ExportNames& names);

} // namespace feelsmith
