#include "designer.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preview/by_hand/gamepads.h"
#include "feelsmith/scenes/jump_arc.h"
#include "feelsmith/scenes/playthrough.h"
#include "support/near.h"

#include <QComboBox>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace feelsmith;

namespace {

/// A gamepad that is plugged in for as long as it lives.
class VirtualPad {
public:
    VirtualPad() {
        SDL_VirtualJoystickDesc pad{};
        pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        pad.naxes = SDL_CONTROLLER_AXIS_MAX;
        pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        pad.userdata = this;
        pad.Rumble = [](void* self, Uint16 low, Uint16 high) {
            static_cast<VirtualPad*>(self)->motors =
                Vec2{static_cast<float>(low), static_cast<float>(high)} * (1.0F / 0xFFFF);
            return 0;
        };
        m_index = SDL_JoystickAttachVirtualEx(&pad);
        m_stick = SDL_JoystickOpen(m_index);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        SDL_JoystickClose(m_stick);
        SDL_JoystickDetachVirtual(m_index);
    }

    void tilt(double share) {
        SDL_JoystickSetVirtualAxis(m_stick, SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }
    void hold(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(m_stick, button, down ? 1 : 0);
    }

    Vec2 motors;

private:
    int m_index = -1;
    SDL_Joystick* m_stick = nullptr;
};

} // namespace

class JumpTest : public Designer {
    Q_OBJECT

    Viewport* viewport() { return &m_window->preview().viewport(); }
    const Body& hero() { return player().playthrough()->world().platformer.hero(); }
    bool isPolling() { return viewport()->findChild<Gamepads*>()->isPolling(); }
    void setKey(Qt::Key key, bool down) {
        QTest::keyEvent(down ? QTest::Press : QTest::Release, m_window->windowHandle(), key);
    }
    int inputs() { return player().recording() ? static_cast<int>(player().recording()->inputs.size()) : 0; }
    double measure(const char* name) {
        player().settle();
        return player().take()->measure(name)->value;
    }

    /// The clock stands still, so that only the test moves time on.
    void stage(bool playing, const std::vector<std::string>& edits = {}) {
        m_folder.emplace();
        Document(withAssignments(loadPreset(PRESETS_DIR "/platformer.feel.json"), edits)).save(file());
        show(file());
        player().setScene("jump");
        player().setSpeed(0);
        player().setPlaying(playing);
        activate();
        viewport()->setFocus();
    }

private slots:
    void initTestCase() {
        isolate();
        start();
    }
    void cleanupTestCase() { m_window.reset(); }

    void nothingLooksForGamepadsUntilAHeroPlays() {
        stage(false);
        QVERIFY(!isPolling() && SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0);
        player().setPlaying(true);
        QVERIFY(isPolling());
        player().setPlaying(false);
        QVERIFY(!isPolling());
    }

    void aJumpThreeUnitsHighInAThirdOfASecondIsTypedBesideTheArcs() {
        startFrom("Platformer");
        auto* scenes = named<QComboBox>("Scene");
        clickOn(scenes);
        ++m_actions;
        QAbstractItemView* list = scenes->view();
        QVERIFY(QTest::qWaitForWindowExposed(list->window(), kPatience));
        list->scrollTo(scenes->model()->index(scenes->findData("jump"), 0));
        const QPoint item = list->visualRect(scenes->model()->index(scenes->findData("jump"), 0)).center();
        QTest::mouseMove(list->viewport(), item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, item, QApplication::doubleClickInterval());
        activate();
        QCOMPARE(player().scene(), "jump");
        const int before = undoSteps();
        clickOn(named("Height of the held jump"));
        enter("3");
        QTRY_COMPARE(undoSteps(), before + 1);
        clickOn(named("Time to the apex of the held jump"));
        enter("0.35");
        QTRY_COMPARE(undoSteps(), before + 2);
        COMPARE_NEAR(measure("apex_held"), 3, 0.015);
        COMPARE_NEAR(measure("time_to_apex_held"), 0.35, 1e-6);
        QCOMPARE(m_actions, 8);
    }

    void bothFiguresCountWhenTypedInOneBreath() {
        stage(false);
        click(named("Height of the tapped jump"));
        type("3\t0.35\n");
        QTRY_VERIFY(std::abs(measure("time_to_apex_tap") - 0.35) < 1e-6 &&
                    std::abs(measure("apex_tap") - 3) < 0.015);
    }

    void aJumpOutOfReachChangesNothingAndSaysSo() {
        stage(false, {"hero.jump_cut=1"});
        const QSignalSpy refusals(&workspace(), &Workspace::refused);
        click(named("Height of the tapped jump"));
        type("3\n");
        QTRY_COMPARE(refusals.size(), 1);
        QCOMPARE(undoSteps(), 0);
    }

    void ctrlSnapsADraggedApex() {
        stage(false, {"hero.jump_cut=0.3", "hero.apex_gravity=0.5", "hero.fall_gravity=2"});
        deliverEvents();
        const Picture picture = viewport()->probe();
        drag(viewport(), viewport()->toWidget(picture.grips.front().place),
             viewport()->toWidget(picture.lens.project({2.9F, 3.07F, 0})), Qt::ControlModifier);
        COMPARE_NEAR(measure("apex_tap"), 3, 1e-3);
        COMPARE_NEAR(measure("time_to_apex_tap"), 0.35, 1e-6);
    }

    void theKeysStayWithTheHeroAfterASliderIsDragged() {
        stage(true);
        select("hero");
        setKey(Qt::Key_Right, true);
        QWidget* slider = editorOf("hero.gravity");
        drag(slider, slider->rect().center(), slider->rect().center() + QPoint(30, 0));
        const double gravity = number("hero.gravity");
        QVERIFY(gravity > 50 && slider->hasFocus());
        player().advance(30);
        QCOMPARE(hero().velocity.x, 8.0F);
        setKey(Qt::Key_Right, false);
        setKey(Qt::Key_Left, true);
        key(Qt::Key_Space);
        player().advance(15);
        QVERIFY(player().isLive() && hero().position.y > 1 && hero().velocity.x < 0);
        setKey(Qt::Key_Left, false);
        QCOMPARE(number("hero.gravity"), gravity);

        // Text that is being typed keeps its keys, and so does the slider once the run is over.
        const int before = inputs();
        click(slider);
        type("60");
        key(Qt::Key_Left);
        type("1\n");
        QCOMPARE(number("hero.gravity"), 610);
        QCOMPARE(inputs(), before);
        key(Qt::Key_Escape);
        QVERIFY(!player().isLive());
        key(Qt::Key_Right);
        QVERIFY(number("hero.gravity") > 610);
    }

    void aGamepadPlaysAndRumbles() {
        stage(true,
              {R"(haptics.thud={"duration": 0.5})", R"(cues.jump.steps.thud={"effect": "haptics.thud"})"});
        QTRY_VERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0);
        std::optional<VirtualPad> pad(std::in_place);
        pad->tilt(0.2); // Within the dead zone.
        pad->hold(SDL_CONTROLLER_BUTTON_A, true);
        QTRY_COMPARE(inputs(), 1);
        player().advance(5);
        QVERIFY(hero().position.y > 1 && hero().position.x == 0);
        const Vec2 motors = player().playthrough()->world().effects.channels().motors;
        QVERIFY(length(motors) > 0.1F);
        QTRY_VERIFY(length(pad->motors - motors) < 1e-3F);

        pad->tilt(-0.55);
        QTRY_COMPARE(inputs(), 2);
        player().advance(90);
        QCOMPARE(hero().velocity.x, -4.0F);
        QTRY_VERIFY(pad->motors == Vec2());
        QVERIFY(readRecording(writeRecording(*player().recording())).inputs == player().recording()->inputs);

        // Pulling it out lets go, and the next one works.
        pad.reset();
        QTRY_COMPARE(inputs(), 4);
        pad.emplace().hold(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        pad->hold(SDL_CONTROLLER_BUTTON_A, true);
        QTRY_COMPARE(inputs(), 6);
        player().advance(10);
        QCOMPARE(hero().velocity.x, 8.0F);
        QTRY_VERIFY(pad->motors != Vec2());
        player().setPlaying(false);
        QVERIFY(pad->motors == Vec2());
    }
};

QTEST_MAIN(JumpTest)
#include "jump_test.moc"
