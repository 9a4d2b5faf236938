#include "feelsmith/bindings/live_tuning.h"
#include "feelsmith/exports/export_plan.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/tuning.h"
#include "game.h"
#include "support/parity.h"
#include "support/scratch.h"
#include "support/waiting.h"
#include "window.h"

#include <QOpenGLContext>
#include <QtTest>

using namespace feelsmith;
using namespace parity;

namespace {

constexpr Vec2 kPixels{480, 270};
constexpr QSize kSize(480, 270);
constexpr std::array kTicks{0, 2, 4, 7, 11, 16, 25, 40, 59};

constexpr int kMostLevels = 4;
constexpr int kMostStrays = 8;

/// The example game's window, beside Qt's. Each side lets go of its context before the other takes the
/// thread.
class GameScreen {
public:
    GameScreen() {
        m_native = SDL_GL_GetCurrentWindow();
        m_context = SDL_GL_GetCurrentContext();
        SDL_GL_MakeCurrent(nullptr, nullptr);
    }

    QImage grab(const std::function<void(example::Renderer&)>& paint) {
        if (QOpenGLContext* other = QOpenGLContext::currentContext()) {
            other->doneCurrent();
        }
        SDL_GL_MakeCurrent(m_native, m_context);
        paint(m_renderer);
        QImage image(kSize, QImage::Format_RGBX8888);
        example::gl.ReadPixels(0, 0, kSize.width(), kSize.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
        SDL_GL_MakeCurrent(nullptr, nullptr);
        return image.mirrored().convertToFormat(QImage::Format_RGB32);
    }

private:
    example::Window m_window{kPixels};
    example::Renderer m_renderer;
    SDL_Window* m_native = nullptr;
    SDL_GLContext m_context = nullptr;
};

} // namespace

/// What the editor shows is what a game shows.
class ParityTest : public QObject {
    Q_OBJECT

    std::optional<GameScreen> m_game;
    std::optional<AssetLibrary> m_assets;
    std::optional<Preview> m_preview;

    /// Gives the game an export, and nothing else.
    std::shared_ptr<const EffectsTuning> ship(const Preset& preset, const Scratch& folder) {
        planExport(makeExport(preset, *m_assets, {"game", ExportTarget::Json, folder.path()}))
            .writes.commit();
        const std::filesystem::path baked = (folder / "game.baked.json").toStdU16String();
        const auto tuning = LiveEffects(baked).tuning();
        m_game->grab(
            [&](example::Renderer& renderer) { renderer.load(tuning->directory, baked.parent_path()); });
        return tuning;
    }

    /// The worst of several moments of a cue. The game's own Effects get the commands that the preview's get.
    Difference play(const std::string& cue, const std::shared_ptr<const Tuning>& previewed,
                    const std::shared_ptr<const EffectsTuning>& shipped) {
        Effects game(shipped, 1, 64);
        Playthrough playthrough({.tuning = previewed,
                                 .seconds = 1,
                                 .audition = Audition{.cue = "cues." + cue},
                                 .listener = [&](const GameCommand& command) { game.apply(command); }});
        showEveryGauge(const_cast<Effects&>(playthrough.world().effects));
        Difference worst;
        Frame frame;
        for (const int tick : kTicks) {
            playthrough.stepTo(tick);
            const QImage inPreview = m_preview->grab(playthrough);

            const float height =
                playthrough.script().framing(playthrough.cast()).size.y / shipped->camera.zoom;
            game.draw(frame, {.focus = game.view().focus, .height = height, .pixels = kPixels});
            const QImage inGame =
                m_game->grab([&](example::Renderer& renderer) { renderer.draw(frame, {}, {}, kSky); });

            worst.take(compare(inPreview, inGame, kMostLevels));
            // The two draw different bodies, so poses are compared as numbers.
            if (!std::ranges::equal(frame.poses, m_preview->frame().poses, {}, &PosedObject::pose,
                                    &PosedObject::pose)) {
                QTest::qFail(("poses differ in " + cue).c_str(), __FILE__, __LINE__);
            }
        }
        return worst;
    }

    std::shared_ptr<const Tuning> preview(const Preset& preset) {
        return bake(preset, m_assets->resolve(preset));
    }

private slots:
    void initTestCase() {
        m_game.emplace();
        m_assets.emplace(PRESETS_DIR);
        m_preview.emplace(*m_assets, kSize);
        QVERIFY(QTest::qWaitForWindowExposed(m_preview->window(), kPatience));
    }

    void cleanupTestCase() {
        m_preview.reset();
        m_game.reset();
    }

    void everyCueLooksTheSame_data() {
        QTest::addColumn<QString>("file");
        for (const QFileInfo& file : QDir(PRESETS_DIR).entryInfoList({"*.feel.json"})) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void everyCueLooksTheSame() {
        QFETCH(QString, file);
        const Preset preset = loadPreset(file);
        const Scratch folder;
        const auto previewed = preview(preset);
        const auto shipped = ship(preset, folder);
        Difference worst;
        for (const Cue& cue : previewed->cues) {
            worst.take(play(cue.name, previewed, shipped));
            if (worst.strays > kMostStrays) {
                worst.inPreview.save("parity-preview.png");
                worst.inGame.save("parity-game.png");
                QFAIL(qPrintable(QString("%1 pixels of `%2` differ; see parity-*.png in %3")
                                     .arg(worst.strays)
                                     .arg(cue.name.c_str(), QDir::currentPath())));
            }
        }
        qInfo("%zu cues: at worst %d strays, and %d levels elsewhere", previewed->cues.size(), worst.strays,
              worst.levels);
        QVERIFY(worst.drawn > 100);
    }

    void aChangeOnOneSideIsSeen_data() {
        QTest::addColumn<QString>("cue");
        QTest::addColumn<QString>("change");
        QTest::newRow("a text's colour") << "hit" << R"(texts.damage.colour="#fff0f0")";
        QTest::newRow("a coin's colour") << "collect" << R"(pickups.chest.colour="#ffc84a")";
        QTest::newRow("an offset of a pixel") << "hit" << "bars.health.lift=0.745";
        QTest::newRow("the screen pass") << "rebirth" << "tears.rebirth.bands=5";
    }

    void aChangeOnOneSideIsSeen() {
        QFETCH(QString, cue);
        QFETCH(QString, change);
        const Preset preset = withAssignments(loadPreset(PRESETS_DIR "/shooter.feel.json"),
                                              std::vector<std::string>{R"(texts.damage.colour="#ffffff")",
                                                                       R"(pickups.chest.colour="#ffd24a")",
                                                                       "bars.health.lift=0.7"});
        const Scratch folder;
        const auto straysWith = [&](const Preset& shipped) {
            return play(cue.toStdString(), preview(preset), ship(shipped, folder)).strays;
        };
        QVERIFY(straysWith(preset) <= kMostStrays);
        QVERIFY(straysWith(withAssignments(preset, std::array{change.toStdString()})) > kMostStrays);
    }

    void aPoseShowsOnTheGamesOwnSprite() {
        const Scratch folder;
        QImage green(4, 4, QImage::Format_RGB32);
        green.fill(Qt::green);
        QVERIFY(green.save(folder / "green.png"));
        const auto colourUnder = [&](const Pose& pose, bool asAfterimage = false) {
            const PosedObject posed{{0, 1}, {}, pose};
            Frame frame{.view = {.pixels = kPixels}, .poses = {posed}};
            if (asAfterimage) {
                frame.poses[0].pose.offset.x = 10;
                frame.afterimages.push_back({posed});
            }
            return m_game
                ->grab([&](example::Renderer& renderer) {
                    const example::Sprite sprite{
                        posed.object,
                        renderer.loadPicture((folder / "green.png").toStdU16String()),
                        {},
                        Rect::around({}, {2, 2})};
                    renderer.draw(frame, {&sprite, 1}, {}, rgb(0x0000ff));
                })
                .pixelColor(kSize.width() / 2, kSize.height() / 2)
                .name();
        };
        QCOMPARE(colourUnder({}), "#00ff00");
        QCOMPARE(colourUnder({.flash = rgb(0xff0000)}), "#ff0000");
        QCOMPARE(colourUnder({.flash = rgb(0x000000)}), "#000000");
        QCOMPARE(colourUnder({.tint = {1, 1, 1, 0.2F}}), "#0033cc");
        QCOMPARE(colourUnder({.visible = 0}), "#0000ff");
        QCOMPARE(colourUnder({.offset = {2, 0, 0}}), "#0000ff");
        QCOMPARE(colourUnder({.flash = rgb(0xff0000)}, true), "#ff0000");
    }

    void theGameMovesOnEveryFrameUntilItIsPaused() {
        const Scratch folder;
        const auto shipped = ship(loadPreset(PRESETS_DIR "/shooter.feel.json"), folder);
        std::optional<example::Game> game;
        m_game->grab([&](example::Renderer& renderer) { game.emplace(shipped, renderer); });
        const auto after = [&](double seconds) {
            game->update(seconds, kPixels);
            return m_game->grab([&](example::Renderer& renderer) { game->draw(renderer); });
        };
        after(0.25);
        game->press(SDLK_1);
        QImage last = after(0.1);
        for (int number = 0; number < 10; ++number) {
            const QImage next = after(1.0 / 144);
            QVERIFY(std::exchange(last, next) != next);
        }
        game->press(SDLK_p);
        last = after(0.01);
        QCOMPARE(after(0.2), last);
    }
};

QTEST_MAIN(ParityTest)
#include "parity_test.moc"
