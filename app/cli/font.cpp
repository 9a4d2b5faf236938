#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/atlas_maker.h"
#include "feelsmith/formats/fonts/problems.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "feelsmith/formats/fonts/style_needs.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/baked_file.h"
#include "output.h"
#include "progress_line.h"

namespace feelsmith {
namespace {

Atlas openFont(const QString& file, const QString& cell, const QString& characters) {
    if (cell.isEmpty() != characters.isEmpty() || (cell.isEmpty() && isPictureFile(file))) {
        refuseFile(file, "a picture becomes a font with both --cell WIDTHxHEIGHT and --characters STRING");
    }
    if (cell.isEmpty()) {
        return loadAtlas(file, lineProgress());
    }
    const QStringList sides = cell.toLower().replace("×", "x").split('x');
    return makeGridFont(file, {sides.front().toInt(), sides.back().toInt()}, characters);
}

void printJson(Font font, const std::vector<FontProblem>& problems) {
    dropOverridden(font);
    Json json = toJson(font);
    Json::Array messages;
    for (const FontProblem& problem : problems) {
        messages.emplace_back(problem.message);
    }
    std::get<Json::Object>(json.data).emplace_back("problems", std::move(messages));
    print(writeJson(json));
}

void printSummary(const Atlas& atlas, const std::vector<FontProblem>& problems) {
    const Font& font = atlas.descriptor.font;
    std::vector<std::vector<std::string>> rows{
        {"face", atlas.descriptor.face},
        {"format", atlas.descriptor.format + (isDistanceField(atlas) ? ", distance field" : "")},
        {"line height", numberText(widen(font.lineHeight)) + " px"},
        {"base", numberText(widen(font.base)) + " px"},
        {"glyphs", std::to_string(font.glyphs.size())},
        {"kerning pairs", std::to_string(font.kernings.size())}};
    for (const std::string& page : font.pages) {
        rows.push_back({"page", page});
    }
    for (const FontProblem& problem : problems) {
        rows.push_back({"problem", problem.message});
    }
    printTable(rows);
}

} // namespace

void declareFont(Command& command) {
    const QString& file =
        command.file("FILE", "A BMFont, TextMeshPro, Unity or msdf-atlas-gen font, or a picture grid");
    const bool& json = command.flag("--json", "Print every glyph, pair and problem as JSON");
    const QString& text = command.option("--text", "STRING", "Draw this text; needs -o");
    const QString& output = command.option("-o,--output", "FILE.png", "Where to write the drawn text");
    const QString& preset =
        command.option("--preset", "PRESET", "Also list characters that its text styles need");
    const QString& cell = command.option("--cell", "WxH", "For a picture grid: the size of a cell in pixels");
    const QString& characters =
        command.option("--characters", "STRING", "For a picture grid: one for each cell");
    const QString& save = command.option("--save", "FILE.fnt", "Write the font as BMFont text");
    const bool& force = forceFlag(command);
    command.run = [&] {
        if (text.isEmpty() != output.isEmpty()) {
            throw Refusal("", "--text STRING and -o FILE.png go together");
        }
        const Atlas atlas = openFont(file, cell, characters);
        std::vector<CharacterNeed> needs = preset.isEmpty()
                                               ? std::vector<CharacterNeed>()
                                               : styleNeeds(loadPreset(preset), folderOf(preset), file);
        Writes specimen;
        if (!text.isEmpty()) {
            const std::string shaped = shapedText(text.toStdString(), &atlas.descriptor.font);
            needs.push_back({"the text", QString::fromStdString(shaped).remove('\n').toStdString()});
            specimen.putOutput(output, encodePng(inFile(file, [&] { return renderSpecimen(atlas, shaped); })),
                               FileKind::Png);
        }
        Writes writes = save.isEmpty() ? Writes() : planAtlasSave(atlas, save, force);
        writes.append(std::move(specimen));
        commit(writes, force, atlas.sources + QStringList(preset));
        Inks inks;
        const std::vector<FontProblem> problems = fontProblems(atlas, inks, needs);
        json ? printJson(atlas.descriptor.font, problems) : printSummary(atlas, problems);
        return Exit::Fine;
    };
}

} // namespace feelsmith
