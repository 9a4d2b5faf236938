#include "game.h"

#include "assets.h"

#include <feelsmith/text/layout.h>

namespace example {
namespace {

constexpr double kFullHealth = 1200;
constexpr double kSlowTime = 0.2;
constexpr float kGround = -3.4F;
constexpr Vec2 kSeen{24, 13.5F}; ///< Units that always fit the window.
constexpr Rect kBody{{-1.4F, 0}, {1.4F, 2.8F}};
constexpr Vec2 kSlimeSize{2.6F, 2};
constexpr Vec3 kWound{-0.6F, 1, 0}; ///< From a slime's feet.

} // namespace

Game::Game(std::shared_ptr<const EffectsTuning> tuning, Renderer& renderer)
    : effects(std::move(tuning), /*seed=*/1, /*objectCapacity=*/16, Space{.flat = true}) {
    effects.keepCapture(); // A game that ships would do this only in its debug builds.
    const auto load = [&](const char* picture) { return renderer.loadPicture(inFolder(ART_DIR, picture)); };
    const auto add = [&](const char* picture, Vec3 position, Rect place, bool onHud = false) {
        const Handle object = effects.create(position, onHud);
        effects.describe(object, Words(std::filesystem::path(picture).stem().string()),
                         {place.min.x, place.min.y, 0}, {place.max.x, place.max.y, 0});
        return Sprite{object, load(picture), position, place, onHud};
    };
    m_scenery = {.texture = load("scenery.png"), .place = Rect::around({}, {32, 18})};
    m_gunner = add("gunner.png", {-8, kGround, 0}, kBody);
    m_purse = add("coin.png", {14.5F, 9.5F, 0}, Rect::around({}, {1.6F, 1.6F}), true);
    m_slimes = {Slime{add("green_slime.png", {}, kBody), 0}, Slime{add("pink_slime.png", {}, kBody), 6}};
    effects.setPickupTarget(m_purse.object, true);
    effects.play("theme", Trigger());
}

void Game::shoot(Slime& slime) {
    if (m_paused || slime.health <= 0) {
        return;
    }
    const bool crit = ++m_shots % 4 == 0;
    const double damage = crit ? 312 : 125;
    Trigger blow{.object = slime.sprite.object,
                 .amount = damage,
                 .share = static_cast<float>(damage / kFullHealth),
                 .point = slime.sprite.position + kWound,
                 .source = m_gunner.object};
    effects.play("shot", {.object = m_gunner.object, .point = m_gunner.position + Vec3{1.4F, 0.9F, 0}});
    effects.play(crit ? "crit" : "hit", blow);
    effects.play("squash", blow);
    slime.health -= damage;
    if (slime.health <= 0) {
        blow.amount = 50;
        effects.play("death", blow);
        slime.untilSpawn = 1.2;
    }
}

void Game::live(Slime& slime, double seconds) {
    Sprite& sprite = slime.sprite;
    slime.untilSpawn -= seconds;
    if (slime.health <= 0 && slime.untilSpawn <= 0) {
        slime.health = kFullHealth;
        sprite.position = {slime.home, kGround, 0};
        effects.rest(sprite.object);
        effects.play("spawn", sprite.object);
    }
    // It paces about its home, and makes its way back after a push.
    const Vec3 goal{slime.home + static_cast<float>(std::sin(effects.clock().world + slime.home)), kGround,
                    0};
    sprite.position = mix(sprite.position, goal, static_cast<float>(1 - std::exp(-1.5 * seconds)));
    sprite.shown = slime.health > 0;
    effects.place(sprite.object, sprite.position);
    effects.face(sprite.object, {-1, 0, 0});
    effects.show(sprite.object, sprite.shown ? keyOf("bars.health") : EntryKey::None,
                 {.ratio = static_cast<float>(slime.health / kFullHealth), .size = kSlimeSize});
}

void Game::update(double seconds, Vec2 pixels) {
    const double ownScale = m_slow ? kSlowTime : 1;
    const double speed = m_paused || effects.inTransition() ? 0 : ownScale * effects.timeScale();
    for (Slime& slime : m_slimes) {
        live(slime, seconds * speed);
    }

    effects.look({.height = std::max(kSeen.y, kSeen.x * pixels.y / pixels.x), .pixels = pixels});
    effects.setPaused(m_paused);
    effects.setTimeScale(ownScale);
    effects.advance(seconds);
    effects.draw(frame);

    for (const Push& push : frame.pushes) {
        for (Slime& slime : m_slimes) {
            slime.sprite.position += slime.sprite.object == push.object ? push.way : Vec3();
        }
    }
    for (const Event& event : frame.events) {
        m_coins += event.kind == EventKind::Arrival ? event.amount : 0;
    }
}

const Cue* Game::chosenCue() const {
    const Entries<Cue>& cues = effects.tuning().cues;
    const auto count = static_cast<int>(cues.size());
    return count > 0 ? &cues[Ref{cues.begin()->self.id + (m_choice % count + count) % count}] : nullptr;
}

void Game::press(SDL_Keycode key) {
    if (key == SDLK_1 || key == SDLK_2) {
        shoot(m_slimes[key - SDLK_1]);
    } else if (key == SDLK_p) {
        m_paused = !m_paused;
    } else if (key == SDLK_s) {
        m_slow = !m_slow;
    } else if (key == SDLK_m) {
        effects.muteMusic(!effects.musicMuted());
    } else if (key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_SPACE) {
        m_choice += (key == SDLK_RIGHT ? 1 : 0) - (key == SDLK_LEFT ? 1 : 0);
        effects.stop(m_audition);
        if (const Cue* cue = chosenCue()) {
            m_audition = effects.play(cue->key, {.object = m_slimes[0].sprite.object,
                                                 .amount = 250,
                                                 .point = m_slimes[0].sprite.position + kWound,
                                                 .source = m_gunner.object});
        }
    }
}

void Game::click(Vec2 pixel) {
    const float x = frame.view.fromPixels(pixel).x;
    shoot(*std::ranges::min_element(m_slimes, {}, [&](const Slime& slime) {
        return std::abs(frame.view.project(slime.sprite.position).x - x);
    }));
}

/// In the preset's own font, on the HUD.
void Game::write(std::string_view text, Vec2 middle, float size, Colour colour) {
    const FontAsset& font = effects.tuning().hud.font;
    if (!font.metrics) {
        return;
    }
    std::array<PlacedGlyph, 128> room;
    const Layout layout = layOut(*font.metrics, text, 0, room);
    const float scale = size / font.metrics->lineHeight;
    const Vec2 texel{1 / static_cast<float>(font.metrics->pageWidth),
                     1 / static_cast<float>(font.metrics->pageHeight)};
    for (const PlacedGlyph& placed : layout.glyphs) {
        const Glyph& glyph = *placed.glyph;
        const Rect place = layout.placeOf(placed);
        const Vec2 corner{glyph.x, glyph.y};
        m_text.use({.onHud = true, .texture = font.textureOf(glyph)}, {});
        m_text.facing({middle.x, middle.y, 0}, Rect{place.min * scale, place.max * scale},
                      {corner * texel, (corner + Vec2{glyph.width, glyph.height}) * texel}, colour);
    }
}

void Game::draw(Renderer& renderer) {
    m_text.clear();
    write(std::to_string(std::lround(m_coins)), {17.3F, 9.5F}, 1.5F, rgb(0xffd24a));
    write(m_paused ? "Paused" : (m_slow ? "Slow time" : ""), {0, 9.5F}, 1.5F, {});
    write(warning, {0, -6.6F}, 0.8F, rgb(0xff8a8a));
    write(chosenCue() != nullptr ? "<  " + chosenCue()->name + "  >" : "", {0, -8}, 1.4F, {});
    write("Click, 1, 2: shoot    Left, Right, Space: play each cue    P: pause    S: slow    M: music    C: "
          "capture",
          {0, -10}, 0.8F, rgb(0xb9c3ee));
    const std::array sprites{m_scenery, m_gunner, m_slimes[0].sprite, m_slimes[1].sprite, m_purse};
    renderer.draw(frame, sprites, m_text, rgb(0x1d2136));
}

} // namespace example
