#include "feelsmith/scenes/picture/draw_world.h"
#include "feelsmith/scenes/script.h"
#include "feelsmith/scenes/scripts/wallet.h"

namespace feelsmith {
namespace {

enum Control : std::uint8_t { Collect, NextStage, ToggleMusic, Rebirth, Confirm, Cancel, ControlCount };

struct ControlLayout {
    const char* caption;
    Vec2 place;
    std::uint32_t colour;
};
constexpr std::array<ControlLayout, ControlCount> kControls{{{"Collect", {-9, 3.9F}, 0x3fa860},
                                                             {"Next stage", {-9, 0.7F}, 0x4a7fe0},
                                                             {"Music", {-9, -2.5F}, 0x5b6488},
                                                             {"Rebirth", {-9, -5.7F}, 0x9a5fe0},
                                                             {"Rebirth", {-4.2F, -2.4F}, 0x9a5fe0},
                                                             {"Not yet", {4.2F, -2.4F}, 0x5b6488}}};
constexpr Vec2 kButtonSize{7.6F, 2.4F};
constexpr std::array<Vec2, 2> kSlots{{{4.5F, -4}, {11.5F, -4}}};
constexpr Vec2 kItemSize{3.4F, 3.4F};
constexpr Vec2 kChest{8, 2.6F};
constexpr double kChestHolds = 3120;

Vec3 onHud(Vec2 place) {
    return {place.x, place.y, 0};
}

/// A visit to every part of the screen, as the input that a player would give.
std::vector<Input> tour() {
    std::vector<Input> inputs;
    const auto key = [&](double time, Button button, double held = 0.14) {
        inputs.push_back({time, button, Action::Press});
        inputs.push_back({time + held, button, Action::Release});
    };
    const auto point = [&](double time, Action action, Vec2 place) {
        inputs.push_back({time, Button::Pointer, action, {}, place});
    };
    const auto click = [&](double time, Control control) {
        point(time, Action::Press, kControls[control].place);
        point(time + 0.16, Action::Release, kControls[control].place);
    };
    key(0.5, Button::Jump);
    point(2, Action::Press, kSlots[0]);
    for (int step = 1; step <= 30; ++step) {
        const float along = static_cast<float>(step) / 30;
        point(2 + step * 0.02, Action::Move,
              mix(kSlots[0], kSlots[1], along) + Vec2{0, 4 * along * (1 - along)});
    }
    point(2.7, Action::Release, kSlots[1]);
    click(3.6, Rebirth);
    key(4.6, Button::Jump);
    key(5.6, Button::Right);
    key(6, Button::Jump);
    key(6.6, Button::Down);
    key(7, Button::Jump);
    click(7.8, Rebirth);
    click(8.8, Confirm);
    return inputs;
}

class HudScene final : public Cloneable<HudScene> {
public:
    explicit HudScene(Stage stage) {
        World& world = stage.world;
        m_wallet.open(world);
        const int main = world.menu.addScreen(0);
        m_panelScreen = world.menu.addScreen(1);
        for (int control = 0; control < ControlCount; ++control) {
            m_buttons[control] = world.create(onHud(kControls[control].place), true);
            world.menu.addControl({m_buttons[control], control < Confirm ? main : m_panelScreen, kButtonSize,
                                   control == Collect || control == Confirm});
        }
        for (std::size_t slot = 0; slot < kSlots.size(); ++slot) {
            m_items[slot] = world.create(onHud(kSlots[slot]), true);
        }
        m_chest = world.create(onHud(kChest), true);
        m_panel = world.create({}, true);
        m_background = world.create({}, true);
        m_stageBar = world.create({0, 9.7F, 0}, true);
        subject = m_buttons[Collect];
        world.menu.setOpen(main, true, world);
    }

    void direct(Stage stage, bool byHand) override {
        static const std::vector<Input> inputs = tour();
        stage.world.menu.setFeel({stage.cast.press, stage.cast.focusCue, stage.cast.clickCue});
        while (!byHand && m_nextInput < inputs.size() && reached(stage.time, inputs[m_nextInput].time)) {
            take(stage, inputs[m_nextInput++]);
        }
        m_touring = !byHand;
    }

    void take(Stage stage, const Input& input) override {
        Effects& effects = stage.world.effects;
        constexpr std::array<Vec2, 5> kDirections{{{}, {-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
        if (effects.inTransition()) {
            return;
        }
        if (input.button == Button::Pointer) {
            m_pointer = input.hud;
            m_pointerUsedAt = stage.time;
            drag(stage, input);
            if (input.action != Action::Move) {
                stage.world.menu.point(input.hud, input.action == Action::Press, stage.world);
            }
        } else if (input.button == Button::Jump) {
            stage.world.menu.confirm(input.action == Action::Press, stage.world);
        } else if (input.action == Action::Press) {
            stage.world.menu.moveFocus(kDirections[static_cast<std::size_t>(input.button)], stage.world);
        }
    }

    void react(Stage stage) override {
        Effects& effects = stage.world.effects;
        m_wallet.collect(effects);
        for (const Event& event : effects.events()) {
            if (event.kind == EventKind::Activate) {
                activate(stage, static_cast<Control>(std::ranges::find(m_buttons, event.object) -
                                                     m_buttons.begin()));
            } else if (event.kind == EventKind::TransitionEnded) {
                effects.setStage(1);
                m_wallet.coins = 0;
                m_level = 1;
                m_refused = false;
            }
        }
        stage.world.menu.setEnabled(m_buttons[NextStage], effects.stage() < kStages, stage.world);
        const Directory& directory = stage.world.tuning().directory;
        Words caption = "Stage ";
        effects.show(m_background, directory.key(stage.cast.background));
        effects.show(m_stageBar, directory.key(stage.cast.healthBar),
                     {.ratio = static_cast<float>(effects.stage()) / kStages,
                      .caption = caption += formatNumber(effects.stage()).view()});
    }

    Framing framing(const Cast& /*cast*/) const override { return {kHudSize, true, true}; }

    void draw(const World& world, const Cast& cast, Painter& painter) const override {
        const Effects& effects = world.effects;
        const Lens& lens = painter.picture.lens;
        const Rect all{lens.toHud({-lens.aspect(), -1}), lens.toHud({lens.aspect(), 1})};
        m_wallet.draw(world, painter);
        drawChest(canvasOf(m_chest, painter), painter);
        drawItems(painter);
        const bool panelOpen = world.menu.isOpen(m_panelScreen);
        const Canvas panel = canvasOf(m_panel, painter);
        if (panelOpen) {
            painter.box(Order::Panel, painter.hud(), {all.min * 1.1F, all.max * 1.1F}, rgb(0x090b12, 0.7F));
            painter.box(Order::Panel, panel, Rect::around({}, {18.6F, 9.6F}),
                        washed(rgb(0x2b3150), flashOf(m_panel, painter)), 0.9F);
            painter.text(Order::PanelText, panel, {0, 2.9F}, "Start again, stronger?", 1.6F, {});
            painter.text(Order::PanelText, panel, {0, 0.8F},
                         m_refused ? "Reach a later stage first" : "Coins and items reset", 1.1F,
                         m_refused ? rgb(0xff8a98) : rgb(0xb8c0dc));
        }
        for (int control = 0; control < (panelOpen ? ControlCount : Confirm); ++control) {
            drawButton(world, cast, static_cast<Control>(control), control < Confirm ? painter.hud() : panel,
                       painter);
        }
        if (m_touring && effects.clock().real - m_pointerUsedAt < 0.3) {
            painter.box(Order::Top, painter.hud(), Rect::around(m_pointer, {1.3F, 1.3F}), rgb(0xffffff, 0.8F),
                        1, 0.16F);
        }
    }

    void measure(const World& /*world*/, std::vector<Measure>& measures) const override {
        measures.push_back({"merges", static_cast<double>(m_merges), ""});
    }

private:
    static constexpr int kStages = 5;

    static Canvas canvasOf(Handle object, const Painter& painter) {
        const Stance stance = painter.stanceOf(object.index);
        return painter.on(stance.position, true).posed(stance.pose);
    }
    static Colour flashOf(Handle object, const Painter& painter) {
        return painter.poseOf(object.index).flash;
    }

    void activate(Stage stage, Control control) {
        Effects& effects = stage.world.effects;
        if (control == Collect) {
            stage.world.play(stage.cast.collectCue, {.object = m_chest, .amount = kChestHolds});
        } else if (control == NextStage) {
            effects.setStage(effects.stage() + 1);
        } else if (control == ToggleMusic) {
            effects.muteMusic(m_musicOff = !m_musicOff);
        } else if (control == Confirm) {
            m_refused = !stage.world.play(stage.cast.rebirthCue, {m_panel});
            stage.world.play(m_refused ? stage.cast.refusedCue : Ref(), {m_panel});
        } else {
            m_refused = false;
            stage.world.menu.setOpen(m_panelScreen, control == Rebirth, stage.world);
            stage.world.play(control == Rebirth ? stage.cast.openCue : Ref(), {m_panel});
        }
    }

    void drag(Stage stage, const Input& input) {
        const auto under = std::ranges::find_if(
            kSlots, [&](Vec2 slot) { return Rect::around(slot, kItemSize * 1.3F).contains(input.hud); });
        const int slot = under != kSlots.end() ? static_cast<int>(under - kSlots.begin()) : -1;
        if (input.action == Action::Press) {
            m_dragged = stage.world.menu.isOpen(m_panelScreen) ? -1 : slot;
        }
        if (m_dragged < 0) {
            return;
        }
        const bool dropped = input.action == Action::Release;
        stage.world.positions[m_items[m_dragged].index] = onHud(dropped ? kSlots[m_dragged] : input.hud);
        if (dropped && slot >= 0 && slot != m_dragged) {
            ++m_merges;
            stage.world.play(stage.cast.mergeCue,
                             {.object = m_items[slot], .amount = static_cast<double>(++m_level)});
        }
        m_dragged = dropped ? -1 : m_dragged;
    }

    static void drawChest(const Canvas& canvas, Painter& painter) {
        painter.box(Order::Hud, canvas, {{-2.4F, -1.7F}, {2.4F, 1.7F}}, rgb(0x8a5530), 0.6F);
        painter.box(Order::Hud, canvas, {{-2.4F, 0.1F}, {2.4F, 1.7F}}, rgb(0xb9783f), 0.6F);
        painter.box(Order::Hud, canvas, {{-2.5F, -0.1F}, {2.5F, 0.35F}}, rgb(0xffd24a), 0.15F);
        drawCoin(painter, Order::Hud, canvas, {0, 0.1F}, 0.65F, rgb(0xffd24a));
    }

    void drawItems(Painter& painter) const {
        constexpr std::array kColours{0x4fc3f7U, 0x7ddc6bU, 0xffb454U, 0xff6f91U, 0xc792eaU};
        for (const Vec2 slot : kSlots) {
            painter.box(Order::Hud, painter.hud(), Rect::around(slot, kItemSize * 1.3F), rgb(0x10131c, 0.7F),
                        0.8F);
        }
        painter.text(Order::HudText, painter.hud(), {8, -7.3F}, "Drag one onto the other", 0.95F,
                     rgb(0xb8c0dc));
        for (int slot = 0; slot < 2; ++slot) {
            const Canvas canvas = canvasOf(m_items[slot], painter);
            const Colour colour =
                washed(rgb(kColours[(m_level - 1) % kColours.size()]), flashOf(m_items[slot], painter));
            const bool lifted = slot == m_dragged;
            painter.box(lifted ? Order::Top : Order::Hud, canvas.posed({.rotation = {0, 0, 45}}),
                        Rect::around({}, kItemSize * 0.76F), colour, 0.5F);
            painter.text(lifted ? Order::TopText : Order::HudText, canvas, {}, std::to_string(m_level), 1.7F,
                         {});
        }
    }

    void drawButton(const World& world, const Cast& cast, Control control, const Canvas& parent,
                    Painter& painter) const {
        const Handle object = m_buttons[control];
        const Vec3 position = world.positions[object.index];
        const Canvas canvas = parent.moved({position.x, position.y}).posed(painter.poseOf(object.index));
        const Order order = control < Confirm ? Order::Hud : Order::Panel;
        const float presence = world.menu.controls()[control].enabled ? 1 : 0.35F;
        const Colour colour =
            faded(washed(rgb(kControls[control].colour), flashOf(object, painter)), presence);
        const Rect place = Rect::around({}, kButtonSize);
        if (world.menu.focus() == object) {
            painter.box(order, canvas, Rect::around({}, kButtonSize + Vec2{0.6F, 0.6F}), rgb(0xffffff), 0.9F,
                        0.13F);
        }
        painter.box(order, canvas, place, washed(colour, rgb(0x000000, 0.35F)), 0.6F);
        painter.box(order, canvas, {place.min + Vec2{0, 0.25F}, place.max}, colour, 0.6F);
        const std::string suffix =
            control != ToggleMusic ? "" : (world.effects.musicMuted() ? " off" : " on");
        painter.text(control < Confirm ? Order::HudText : Order::PanelText, canvas, {0, 0.12F},
                     kControls[control].caption + suffix, 1.3F, faded({}, presence));
        painter.pickable(canvas, place, painter.pathOf(cast.press));
    }

    Wallet m_wallet;
    std::array<Handle, ControlCount> m_buttons;
    std::array<Handle, 2> m_items;
    Handle m_chest;
    Handle m_panel;
    Handle m_background;
    Handle m_stageBar;
    int m_panelScreen = 0;
    std::size_t m_nextInput = 0;
    bool m_touring = true;
    Vec2 m_pointer;
    double m_pointerUsedAt = -1;
    int m_dragged = -1;
    int m_level = 1;
    int m_merges = 0;
    bool m_musicOff = false;
    bool m_refused = false;
};

} // namespace

std::unique_ptr<Script> openHud(Stage stage, const Setup& /*setup*/) {
    return std::make_unique<HudScene>(stage);
}

} // namespace feelsmith
