#include "art.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/atlas_maker.h"
#include "feelsmith/formats/picture.h"
#include "library/drawing.h"
#include "sounds.h"

#include <QDir>
#include <QGuiApplication>

#include <iostream>

using namespace feelsmith;

namespace {

void makeFonts(const QDir& typefaces, const QDir& folder) {
    const auto make = [&](const QString& name, const AtlasRecipe& recipe) {
        Atlas atlas = makeAtlas(recipe);
        atlas.descriptor.face = "Feelsmith " + name.toStdString(); // The typefaces' own names are reserved.
        atlas.descriptor.recipe.clear();                           // The typefaces are not installed.
        Writes writes = planAtlasSave(atlas, folder.filePath(name + ".fnt"), true);
        writes.overrule();
        writes.commit();
    };
    const QString chunky = typefaces.filePath("lilita-one.woff");
    QString ascii = "×";
    for (char letter = ' '; letter <= '~'; ++letter) {
        ascii += QChar(letter);
    }
    make("damage", {.typeface = chunky,
                    .size = 48,
                    .bottom = QColor(0xd6, 0xd6, 0xde),
                    .outline = 4,
                    .shadow = {0, 3},
                    .capitals = true});
    make("hud", {.typeface = chunky, .characters = ascii, .size = 38, .outline = 2});
    make("pixel", {.typeface = typefaces.filePath("press-start-2p.woff2"),
                   .size = 8,
                   .outline = 1,
                   .shadow = {0, 1},
                   .smooth = false,
                   .capitals = true});
}

void makeArt(const QDir& folder) {
    folder.mkpath(".");
    for (const auto& [name, picture] : shippedPictures()) {
        writeFile(folder.filePath(name + ".png"), encodePng(picture));
    }
    writeFile(folder.filePath("coin.gltf"), coinModel());
    using namespace drawing;
    for (const auto& [place, pictures] : {std::pair("stages/", actors()),
                                          {"stages/", backdrops()},
                                          {"recipes/", combatPictures()},
                                          {"recipes/", worldPictures()},
                                          {"recipes/", symbolPictures()}}) {
        for (const auto& [name, picture] : pictures) {
            writeFile(folder.filePath(place + name + ".png"), encodePng(picture));
        }
    }
}

void makeSounds(const QDir& folder) {
    for (const auto& [name, sound] : shippedSounds()) {
        writeFile(folder.filePath(name + ".wav"), encodeClip(sound.finished(0.6F), ClipFormat::Wav16));
    }
    for (const auto& [name, sound] : librarySounds()) {
        writeFile(folder.filePath("recipes/" + name + ".wav"),
                  encodeClip(halved(sound.finished(0.6F)), ClipFormat::Wav16));
    }
    writeFile(folder.filePath("theme.ogg"), encodeClip(theme(), ClipFormat::Ogg));
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    const QStringList folders = QGuiApplication::arguments();
    try {
        if (folders.size() != 3) {
            throw Refusal("", "usage: make_shipped_assets TYPEFACES PRESETS");
        }
        makeFonts(folders[1], folders[2] + "/fonts");
        makeArt(folders[2] + "/art");
        makeSounds(folders[2] + "/sounds");
    } catch (const Refusal& refusal) {
        std::cerr << refusal.what() << '\n';
        return 2;
    }
}
