#include "calls.h"
#include "feelsmith/effects/clips.h"
#include "feelsmith/effects/frame/shapes.h"

using namespace feelsmith;
using namespace feelsmith::c;

namespace {

const Directory& directoryOf(const Game& game) {
    return game.effects.tuning().directory;
}

template <class Item>
const Item& numbered(const std::vector<Item>& items, std::int32_t number, const char* what) {
    if (number < 0 || std::cmp_greater_equal(number, items.size())) {
        refuse(FS_NOT_FOUND, std::string("there is no ") + what + " " + std::to_string(number));
    }
    return items[number];
}

const std::string& assetOf(const EffectsTuning& tuning, Ref entry, std::int32_t page) {
    if (const Sound* sound = tuning.sounds.find(entry)) {
        return sound->clip.file;
    }
    if (const Music* music = tuning.music.find(entry)) {
        return music->clip.file;
    }
    if (const TextStyle* style = tuning.texts.find(entry)) {
        const auto& pages = style->font.textures;
        if (const auto found = std::ranges::find(pages, page, &FontAsset::PageTexture::page);
            found != pages.end()) {
            return tuning.directory.textures[found->texture].file;
        }
    }
    refuse(FS_NOT_FOUND, tuning.directory.paths[entry.id] + " has no such clip or page");
}

const Table& curveNamed(const Game& game, const char* name) {
    return game.effects.tuning().curves[entryNamed(game, "curves.", name)].curve.table();
}

int childDepthOf(const Cue* cue, const EffectsTuning& tuning) {
    int deepest = 0;
    for (const CueStep& step : cue != nullptr ? cue->steps : Entries<CueStep>()) {
        deepest = std::max(deepest, childDepthOf(tuning.cues.find(step.effect), tuning) +
                                        (step.on == CueStep::On::Children ? 1 : 0));
    }
    return deepest;
}

} // namespace

int32_t fs_contents(FsWorld world, FsContents* contents) {
    return guarded(world, [&](const Game& game) {
        const Directory& all = directoryOf(game);
        const auto count = [](const auto& items) { return static_cast<std::int32_t>(items.size()); };
        required(contents) = {count(all.paths), count(all.textures), count(all.clips), count(all.names)};
    });
}

int32_t fs_texture(FsWorld world, int32_t number, FsTexture* texture) {
    return guarded(world, [&](const Game& game) {
        const int channel = numbered(directoryOf(game).textures, number, "texture").channel;
        const shapes::Pixels pixels = number < kBuiltInTextureCount
                                          ? shapes::pixelsOf(static_cast<BuiltInTexture>(number))
                                          : shapes::Pixels();
        required(texture) = {pixels.bytes.data(), pixels.width, pixels.height, channel};
    });
}

int32_t fs_entry_path(FsWorld world, int32_t entry, char* text, int32_t room) {
    return guarded(world, [&](const Game& game) {
        return copyOut(directoryOf(game).path(entryNumbered(game, entry)), text, room);
    });
}

int32_t fs_entry_asset(FsWorld world, int32_t entry, int32_t page, char* text, int32_t room) {
    return guarded(world, [&](const Game& game) {
        return copyOut(assetOf(game.effects.tuning(), entryNumbered(game, entry), page), text, room);
    });
}

int32_t fs_texture_file(FsWorld world, int32_t texture, char* text, int32_t room) {
    return guarded(world, [&](const Game& game) {
        return copyOut(numbered(directoryOf(game).textures, texture, "texture").file, text, room);
    });
}

int32_t fs_clip_file(FsWorld world, int32_t clip, char* text, int32_t room) {
    return guarded(world, [&](const Game& game) {
        return copyOut(numbered(directoryOf(game).clips, clip, "clip"), text, room);
    });
}

int32_t fs_clip_loop(FsWorld world, int32_t clip, double* start, double* end) {
    return guarded(world, [&](const Game& game) {
        numbered(directoryOf(game).clips, clip, "clip");
        const ClipAsset* asset = clipNumbered(game.effects.tuning(), clip);
        required(start) = asset != nullptr ? asset->loopStart : 0;
        required(end) = asset != nullptr ? asset->loopEnd : 0;
    });
}

int32_t fs_name(FsWorld world, int32_t name, char* text, int32_t room) {
    return guarded(world, [&](const Game& game) {
        return copyOut(numbered(directoryOf(game).names, name, "name"), text, room);
    });
}

int32_t fs_child_depth(FsWorld world, const char* cue) {
    return guarded(world, [&](const Game& game) {
        const EffectsTuning& tuning = game.effects.tuning();
        return childDepthOf(tuning.cues.find(entryNamed(game, "cues.", cue)), tuning);
    });
}

int32_t fs_custom(FsWorld world, const char* name, FsCustom* value) {
    return guarded(world, [&](const Game& game) {
        const Value& own = game.effects.tuning().custom[entryNamed(game, "custom.", name)].value;
        FsCustom& made = required(value);
        if (const auto* text = std::get_if<std::string>(&own)) {
            made = {.colour = std::bit_cast<FsColour>(parseColour(*text).value_or(Colour())), .is_colour = 1};
        } else if (const bool* on = std::get_if<bool>(&own)) {
            made = {.number = *on ? 1.0 : 0.0};
        } else {
            made = {.number = std::get<double>(own)};
        }
    });
}

int32_t fs_curve(FsWorld world, const char* name, const double* times, float* values, int32_t count) {
    return guarded(world, [&](const Game& game) {
        const Table& table = curveNamed(game, name);
        copyOut(arrayOf(times, count), values, count, [&](double time) { return table.at(time); });
    });
}

int32_t fs_curve_range(FsWorld world, const char* name, double* start, double* end) {
    return guarded(world, [&](const Game& game) {
        const Table& table = curveNamed(game, name);
        std::tie(required(start), required(end)) = std::pair(table.start, table.end);
    });
}
