#include "feelsmith/scenes/scripts/level_script.h"

#include "feelsmith/scenes/picture/draw_world.h"

namespace feelsmith {

void LevelScript::direct(Stage stage, bool byHand) {
    Controls& controls = stage.world.platformer.controls;
    if (byHand) {
        controls.run = m_right - m_left;
        controls.jumpHeld = m_jump;
    } else {
        steer(stage, controls);
    }
    stage.world.effects.lookAt(byHand || m_follows ? m_sightline.subject() + Vec3{0, m_viewSize.y * 0.25F, 0}
                                                   : m_fixedView);
}

void LevelScript::take(Stage stage, const Input& input) {
    const bool down = input.action == Action::Press;
    if (input.button == Button::Left || input.button == Button::Right) {
        (input.button == Button::Left ? m_left : m_right) = input.action == Action::Release ? 0 : input.tilt;
    } else if (input.button == Button::Jump || input.button == Button::Up) {
        m_jump = down;
        stage.world.platformer.controls.jumpPressed = stage.world.platformer.controls.jumpPressed || down;
    }
}

void LevelScript::react(Stage stage) {
    const Body& hero = stage.world.platformer.hero();
    m_sightline.follow(stage.world.tuning().hero, inWorld(hero.position), hero.grounded,
                       stage.world.clock.worldStep);
}

void LevelScript::draw(const World& /*world*/, const Cast& /*cast*/, Painter& painter) const {
    // Hills far behind give the eye something to judge speed against.
    const Lens& lens = painter.picture.lens;
    constexpr float kGap = 13;
    const float slide = lens.focus.x * 0.6F;
    const auto first =
        static_cast<std::int64_t>(std::floor(std::clamp((lens.focus.x - slide) / kGap, -1e6F, 1e6F)));
    for (std::int64_t hill = first - 4; hill <= first + 4; ++hill) {
        Random random(7, static_cast<std::uint64_t>(hill));
        const Vec3 foot{static_cast<float>(hill) * kGap + slide + random.plusMinus(3), -7, 30};
        const Canvas canvas{foot, {1, 0, 0}, {0, 1, 0}};
        painter.disc(Order::Backdrop, canvas, {0, -4}, random.between(8, 13),
                     hill % 2 == 0 ? rgb(0x252b47) : rgb(0x2a3152));
    }
}

void LevelScript::load(Stage stage, Vec2 viewSize, bool follows) {
    Platformer& platformer = stage.world.platformer;
    platformer.load(stage.world.tuning(), stage.world, stage.cast.level);
    subject = platformer.heroObject();
    const Vec2 hero = platformer.hero().position;
    const Vec2 other = platformer.enemies().empty() ? hero : platformer.enemies().front().post;
    m_viewSize = viewSize;
    m_sightline.anchor = inWorld(hero);
    m_follows = follows;
    m_fixedView = {(hero.x + other.x) / 2, hero.y + viewSize.y * 0.27F, 0};
}

} // namespace feelsmith
