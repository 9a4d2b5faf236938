#include "commands.h"
#include "feelsmith/assets/asset_library.h"
#include "feelsmith/assets/capture_scenes.h"
#include "feelsmith/assets/cut_sheet.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/preset/baked_file.h"
#include "output.h"

#include <QDir>

#include <iostream>

namespace feelsmith {
namespace {

/// Gives the pages that frames were laid out on files beside the baked one, and returns each file's page. A
/// plain grid stays in the artist's own picture.
std::map<QString, std::string> placePages(Assets& assets, const QString& stem) {
    std::erase_if(assets.strips, [](const Strip& strip) { return strip.isGrid; });
    std::map<std::string, QString> files;
    std::map<QString, std::string> pages;
    for (Strip& strip : assets.strips) {
        if (SheetCut::ofPage(strip.page)) {
            const QString& name =
                files.try_emplace(strip.page, stem + QString(".sheet-%1.png").arg(files.size() + 1))
                    .first->second;
            pages[name] = std::exchange(strip.page, name.toStdString());
        }
    }
    return pages;
}

} // namespace

void declareBake(Command& command) {
    const QString& file = command.file("PRESET", "A .feel.json file");
    const QString& output =
        command.option("-o,--output", "FILE", "Where to write; standard output if left out");
    const bool& check = command.flag("--check", "Write nothing; exit 1 if the output is stale");
    const bool& force = forceFlag(command);
    command.run = [&] {
        if (check && output.isEmpty()) {
            throw Refusal("--check", "needs -o FILE to compare with");
        }

        const Preset preset = withoutCaptures(loadPreset(file));
        AssetLibrary library(folderOf(file));
        Assets assets = inFile(file, [&] { return library.resolveAll(preset); });
        const QFileInfo place(output.isEmpty() ? presetName(file) + ".baked.json" : output);
        const std::map<QString, std::string> pages = placePages(assets, place.completeBaseName());
        const std::string baked =
            inFile(file, [&] { return writeBaked(withShapedTexts(preset, assets), assets); });
        if (output.isEmpty()) {
            if (!pages.empty()) {
                std::cerr << "warning: a game also needs the pictures of this preset's sprite sheets, which "
                             "only -o writes\n";
            }
            print(baked);
            return Exit::Fine;
        }
        Exit exit = check ? checkUpToDate(output, baked) : Exit::Fine;
        Writes writes;
        for (const auto& [name, page] : pages) {
            const std::string bytes = encodePng(library.picture(page));
            if (check) {
                exit = std::max(exit, checkUpToDate(place.dir().filePath(name), bytes));
            } else {
                writes.putOutput(place.dir().filePath(name), bytes, FileKind::Png);
            }
        }
        if (!check) {
            writes.putOutput(output, baked, FileKind::Baked);
            commit(writes, force, library.sourcesOf(preset) << file);
        }
        return exit;
    };
}

} // namespace feelsmith
