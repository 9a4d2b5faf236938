#include "calls.h"

#include <utility>

using namespace feelsmith;
using namespace feelsmith::c;

namespace {

static_assert(static_cast<int>(EventKind::Sound) == FS_EVENT_SOUND &&
              static_cast<int>(EventKind::TransitionEnded) == FS_EVENT_TRANSITION_ENDED);

FsVec3 plain(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

FsColour plain(Colour colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}

/// Writes what fits into the caller's array, and counts everything.
template <class Item>
struct Output {
    Item* items;
    std::int32_t room;
    std::int32_t count = 0;

    void add(const Item& item) {
        if (count < room) {
            (&required(items))[count] = item;
        }
        ++count;
    }
};

std::int32_t writeText(std::string_view text, Output<char> output) {
    for (const char byte : text) {
        output.add(byte);
    }
    return output.count;
}

std::string_view pathOf(const EffectsTuning& tuning, std::int32_t entry) {
    if (entry < 0 || std::cmp_greater_equal(entry, tuning.directory.paths.size())) {
        throw Failure{FS_NOT_FOUND, "there is no such entry"};
    }
    return tuning.directory.paths[entry];
}

std::string assetOf(const EffectsTuning& tuning, std::int32_t entry, std::int32_t page) {
    const std::string_view path = pathOf(tuning, entry);
    if (path.starts_with("sounds.")) {
        return tuning.sounds[Ref{entry}].clip.file;
    }
    if (path.starts_with("music.")) {
        return tuning.music[Ref{entry}].clip.file;
    }
    const FontAsset* font = path.starts_with("texts.") ? &tuning.texts[Ref{entry}].font : nullptr;
    if (font == nullptr || !font->metrics || page < 0 ||
        std::cmp_greater_equal(page, font->metrics->pages.size())) {
        throw Failure{FS_NOT_FOUND, std::string(path) + " has no such clip or page"};
    }
    return font->file.substr(0, font->file.rfind('/') + 1) + font->metrics->pages[page];
}

} // namespace

int32_t fs_pose(FsWorld world, FsObject object, FsPose* pose) {
    return guarded([&] {
        const Game& game = gameOf(world);
        const Handle handle = handleOf(game, object);
        const Pose now = game.effects.pose(handle);
        required(pose) = {plain(game.effects.objects().positions[handle.index]), plain(now.offset),
                          plain(now.scale), plain(now.rotation), plain(now.flash)};
        return FS_OK;
    });
}

int32_t fs_screen(FsWorld world, FsScreen* screen) {
    return guarded([&] {
        const Effects& effects = gameOf(world).effects;
        const Screen& now = effects.screen();
        required(screen) = {now.shake.x,
                            now.shake.y,
                            now.roll,
                            now.zoom,
                            plain(now.flash),
                            plain(now.veil),
                            now.rumble,
                            effects.paused() ? 0 : static_cast<float>(effects.timeScale()),
                            static_cast<float>(effects.tuning().world.tickRate)};
        return FS_OK;
    });
}

int32_t fs_tick_hash(FsWorld world, uint64_t* hash) {
    return guarded([&] {
        Hasher hasher;
        gameOf(world).effects.hashTick(hasher);
        required(hash) = hasher.value();
        return FS_OK;
    });
}

int32_t fs_events(FsWorld world, FsEvent* events, int32_t room) {
    return guarded([&] {
        Output<FsEvent> output{events, room};
        for (const Event& event : gameOf(world).effects.events()) {
            output.add({objectOf(event.object), event.amount, static_cast<int32_t>(event.kind),
                        static_cast<int32_t>(event.reason), event.entry.id, event.pitch,
                        plain(event.position)});
        }
        return output.count;
    });
}

int32_t fs_glyphs(FsWorld world, FsGlyph* glyphs, int32_t room) {
    return guarded([&] {
        const Effects& effects = gameOf(world).effects;
        Output<FsGlyph> output{glyphs, room};
        std::array<GlyphQuad, kMaxLabelGlyphs> quads;
        for (const Label& label : effects.labels().items()) {
            const TextStyle& style = effects.tuning().texts[label.style];
            for (const auto& [glyph, place, colour] : glyphQuads(style, label, quads)) {
                const auto width = static_cast<float>(style.font.metrics->pageWidth);
                const auto height = static_cast<float>(style.font.metrics->pageHeight);
                output.add({plain(label.anchor), place.min.x, place.min.y, place.max.x, place.max.y,
                            glyph->x / width, glyph->y / height, (glyph->x + glyph->width) / width,
                            (glyph->y + glyph->height) / height, plain(colour), label.style.id, glyph->page,
                            style.nearest ? 1 : 0});
            }
        }
        return output.count;
    });
}

int32_t fs_particles(FsWorld world, FsParticle* particles, int32_t room) {
    return guarded([&] {
        Output<FsParticle> output{particles, room};
        for (const Particle& particle : gameOf(world).effects.particles()) {
            if (particle.age >= 0) {
                output.add({plain(particle.anchor), particle.offset().x, particle.offset().y, particle.size(),
                            plain(particle.colour), static_cast<int32_t>(particle.shape)});
            }
        }
        return output.count;
    });
}

int32_t fs_entry_path(FsWorld world, int32_t entry, char* text, int32_t room) {
    return guarded([&] { return writeText(pathOf(gameOf(world).effects.tuning(), entry), {text, room}); });
}

int32_t fs_entry_asset(FsWorld world, int32_t entry, int32_t page, char* text, int32_t room) {
    return guarded(
        [&] { return writeText(assetOf(gameOf(world).effects.tuning(), entry, page), {text, room}); });
}
