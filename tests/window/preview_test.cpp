#include "driver.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/scenes/jump_arc.h"
#include "feelsmith/scenes/playthrough.h"
#include "support/memory.h"
#include "support/near.h"
#include "support/pixels.h"
#include "support/scratch.h"

#include <QImageReader>

using namespace feelsmith;

namespace {

/// 100 units wide, facing the front.
std::string triangleCorners() {
    const std::array<float, 9> corners{-50, 0, 0, 50, 0, 0, 0, 100, 0};
    return {reinterpret_cast<const char*>(corners.data()), sizeof corners};
}

/// One triangle of a colour, whose corners lie in `art corners.bin`. A .glb keeps buffer 0 for its own bytes.
std::string triangleModel(const QString& colour) {
    return QString(
               "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],"
               "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'material': 0}]}],"
               "'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [%1, 1], 'metallicFactor': 0}}],"
               "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3', 'min': "
               "[-50, 0, 0], 'max': [50, 100, 0]}],"
               "'bufferViews': [{'buffer': 1, 'byteLength': 36}],"
               "'buffers': [{'byteLength': 4}, {'byteLength': 36, 'uri': 'art%2corners.bin'}]}")
        .arg(colour, "%20")
        .replace('\'', '"')
        .toStdString();
}

std::string asGlb(std::string json) {
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto size = static_cast<std::uint32_t>(json.size());
    const std::array<std::uint32_t, 3> words{2, 32 + size, size};
    return "glTF" + std::string(reinterpret_cast<const char*>(words.data()), sizeof words) + "JSON" + json +
           std::string("\4\0\0\0BIN\0\0\0\0\0", 12);
}

} // namespace

class PreviewTest : public Driver {
    Q_OBJECT

    Viewport* viewport() { return &m_window->preview().viewport(); }
    const World& world() { return player().playthrough()->world(); }
    QPointF placeOf(Vec3 point) { return viewport()->toWidget(viewport()->probe().lens.project(point)); }
    QPointF placeOnHud(Vec2 point) {
        const Lens lens = viewport()->probe().lens;
        return viewport()->toWidget(lens.hudOrigin() + point * lens.hudScale());
    }
    QPointF gripOf(Grip::Kind kind) {
        const Picture picture = viewport()->probe();
        return viewport()->toWidget(std::ranges::find(picture.grips, kind, &Grip::kind)->place);
    }

    /// The clock stands still, so that only the test moves time on.
    void stage(const char* preset, const char* scene, bool playing) {
        m_folder.emplace();
        Document(QString(PRESETS_DIR "/%1.feel.json").arg(preset)).save(file());
        show(file());
        player().setScene(scene);
        player().setSpeed(0);
        player().setPlaying(playing);
        viewport()->change([](Viewport::Settings& settings) { settings = {}; });
        viewport()->setFocus();
    }

    void edit(const std::vector<std::string>& assignments) {
        workspace().document().edit("Edit", withAssignments(preset(), assignments));
    }
    bool shows(const QColor& colour) { return pixelsOf(settledPreview(), colour) > 500; }
    void setKey(Qt::Key key, bool down) {
        QTest::keyEvent(down ? QTest::Press : QTest::Release, m_window->windowHandle(), key);
    }

    int countOf(EventKind kind) {
        player().settle();
        return static_cast<int>(std::ranges::count(player().take()->events, kind, &Event::kind));
    }

private slots:
    void initTestCase() {
        isolate();
        start();
    }
    void cleanupTestCase() { m_window.reset(); }

    void aPlayerLuresTheChargerIntoTheWallAndStompsIt() {
        stage("platformer", "charger", true);
        const auto charger = [this] { return world().platformer.enemies().front(); };
        const auto gap = [&] { return charger().body.position.x - world().platformer.hero().position.x; };
        const auto playUntil = [this](const auto& done) {
            for (int tick = 0; tick < 600 && !done(); ++tick) {
                player().advance(1);
            }
            return done();
        };
        setKey(Qt::Key_Right, true);
        QVERIFY(playUntil([&] { return charger().state == EnemyState::Telegraph; }));
        setKey(Qt::Key_Right, false);
        QVERIFY(playUntil([&] { return gap() < 4; }));
        setKey(Qt::Key_Space, true);
        QVERIFY(playUntil(
            [&] { return charger().state == EnemyState::Stunned && world().platformer.hero().grounded; }));
        setKey(Qt::Key_Space, false);
        setKey(Qt::Key_Left, true);
        key(Qt::Key_Up);
        QVERIFY(playUntil([&] { return gap() > -0.5F; }));
        setKey(Qt::Key_Left, false);
        QVERIFY(playUntil([&] { return charger().dead(); }));
        QVERIFY(world().platformer.heroAlive());

        // The saved recording replays to the same stomp, and under other values to another end.
        key(Qt::Key_Escape);
        answer(file("lure.run.json"), [this] { find("Save the recording"); });
        find("Forget the recording");
        QVERIFY(!player().recording());
        answer(file("lure.run.json"), [this] { find("Replay a recording"); });
        QCOMPARE(countOf(EventKind::Kill), 1);
        QCOMPARE(countOf(EventKind::HeroDied), 0);
        edit({"hero.jump_speed=3"});
        QVERIFY(countOf(EventKind::HeroDied) > 0);
        player().setScene("cannon");
        answer({file("lure.run.json"), "OK"}, [this] { find("Replay a recording"); });
        QVERIFY2(m_dialogText.contains("made in the scene \"charger\""), qPrintable(m_dialogText));
    }

    void anEditWhilePlayingByHandLeavesThePastAlone() {
        stage("platformer", "jump", true);
        setKey(Qt::Key_Right, true);
        player().advance(60);
        const float reached = world().platformer.hero().position.x;
        edit({"hero.run_speed=2", "hero.acceleration=100000"});
        QCOMPARE(world().platformer.hero().position.x, reached);
        player().advance(600);
        setKey(Qt::Key_Right, false);
        COMPARE_NEAR(world().platformer.hero().position.x, reached + 20, 0.01);
    }

    void draggingTheApexSetsTheJump() {
        stage("platformer", "jump", false);
        drag(viewport(), gripOf(Grip::Kind::Apex), placeOf({4, 5, 0}));
        const JumpArc arc = jumpArc(player().tuning()->hero, 60, false);
        COMPARE_NEAR(length(arc.apex - Vec2{4, 5}), 0, 0.08);
        drag(viewport(), gripOf(Grip::Kind::Landing), placeOf({6, 0, 0}));
        COMPARE_NEAR(jumpArc(player().tuning()->hero, 60, false).distance, 6, 0.05);
        QCOMPARE(undoSteps(), 2);
        const Preset before = preset();
        hold(viewport(), gripOf(Grip::Kind::Apex), placeOf({1, 1, 0}));
        QVERIFY(preset() != before);
        key(Qt::Key_Escape);
        mouse(QTest::MouseRelease, viewport(), placeOf({1, 1, 0}));
        QVERIFY(preset() == before);
    }

    void sightColliderAndMuzzleHaveGrips() {
        stage("platformer", "cannon", false);
        const QImage plain = settledPreview();
        key(Qt::Key_B, Qt::AltModifier);
        QVERIFY(settledPreview() != plain);
        const auto pairAt = [this](const char* path) {
            return Vec2{static_cast<float>(preset().get<Numbers>(path)[0]),
                        static_cast<float>(preset().get<Numbers>(path)[1])};
        };
        drag(viewport(), gripOf(Grip::Kind::Muzzle), placeOf({-2, 1.4F, 0}));
        COMPARE_NEAR(length(pairAt("enemies.cannon.muzzle") - Vec2{-2, 0.5F}), 0, 0.06);
        drag(viewport(), gripOf(Grip::Kind::Sight), placeOf({-3, 2.75F, 0}));
        COMPARE_NEAR(number("enemies.cannon.sight"), 3, 0.05);
        COMPARE_NEAR(number("enemies.cannon.sight_height"), 1, 0.05);
        QCOMPARE(countOf(EventKind::Shot), 0);
        drag(viewport(), gripOf(Grip::Kind::Collider), placeOf({1, 3.9F, 0}));
        COMPARE_NEAR(length(pairAt("enemies.cannon.collider") - Vec2{2, 3}), 0, 0.1);
        COMPARE_NEAR(pairAt("enemies.cannon.collider_offset").y, pairAt("enemies.cannon.collider").y / 2,
                     1e-3);
        key(Qt::Key_B, Qt::AltModifier);
    }

    void aStandInIsDraggedIntoPlaceAndPlaysItsCueAtAClick() {
        stage("shooter", "range", false);
        edit({"scenes.mine={}", "scenes.mine.stand_ins.a={}", "scenes.mine.stand_ins.a.position=[0, 0, 2]",
              "scenes.mine.stand_ins.a.click_cue=cues.squash"});
        player().setScene("mine");
        drag(viewport(), gripOf(Grip::Kind::StandIn), placeOf({3, 1, 0}));
        const Vec3 position = player().playthrough()->cast().standIns.begin()->position;
        COMPARE_NEAR(length(position - Vec3{3, 1, 2}), 0, 0.06);
        player().setPlaying(true);
        mouse(QTest::MouseClick, viewport(), placeOf({3, 2, 0}));
        QCOMPARE(countOf(EventKind::Cue), 1);
    }

    void aClickFiresAtThePointerAndSelectsWhatItHits() {
        stage("shooter", "range", true);
        player().advance(3);
        mouse(QTest::MouseClick, viewport(), placeOf({-7.07F, 0, 0}));
        player().advance(1);
        const Bullet bullet = world().shootout.bullets.items()[1];
        QCOMPARE(bullet.state, Bullet::State::Flying);
        COMPARE_NEAR(length(bullet.landing - Vec3{-7.07F, 0, 0}), 0, 0.1);
        mouse(QTest::MouseClick, viewport(), placeOf({0, 1, 0}));
        QCOMPARE(workspace().selection(), "targets.slime");
        QCOMPARE(player().scene(), "range");
    }

    void theHudWorksByMouseAndKeys() {
        stage("shooter", "hud", true);
        key(Qt::Key_Down);
        key(Qt::Key_Return);
        player().advance(2);
        QCOMPARE(world().effects.stage(), 2);
        mouse(QTest::MouseClick, viewport(), placeOnHud({-9, -2.5F}));
        player().advance(2);
        QVERIFY(world().effects.musicMuted());
        drag(viewport(), placeOnHud({11.5F, -4}), placeOnHud({4.5F, -4}));
        player().advance(2);
        QVERIFY(world().effects.channels().motors.x > 0);
        QCOMPARE(countOf(EventKind::Haptic), 1);
    }

    void theViewOrbitsPansZoomsAndResets() {
        stage("shooter", "range", false);
        const QImage game = settledPreview();
        const QPointF target = placeOf({});
        for (const Qt::MouseButton button : {Qt::MiddleButton, Qt::RightButton}) {
            mouse(QTest::MousePress, viewport(), {100, 100}, {}, button);
            mouse(QTest::MouseMove, viewport(), {160, 130});
            mouse(QTest::MouseRelease, viewport(), {160, 130}, {}, button);
            QCOMPARE(QLineF(placeOf({}), target + QPointF(60, 30)).length() < 1, button == Qt::MiddleButton);
        }
        const float height = viewport()->probe().lens.height;
        wheel(viewport(), {100, 100}, 2);
        QVERIFY(viewport()->probe().lens.height < height);
        QVERIFY(settledPreview() != game);
        key(Qt::Key_0, Qt::AltModifier);
        QCOMPARE(settledPreview(), game);
        find("Phone frame, upright");
        const auto shape = [this] {
            const QImage shown = settledPreview();
            return double(shown.width()) / shown.height();
        };
        QTRY_VERIFY(std::abs(shape() - 9 / 19.5) < 0.01); // The display server resizes it in its own time.
        find("Fill the panel");
        QTRY_COMPARE(settledPreview().size(), game.size());
    }

    void resizingKeepsThePictureSharpAndMemoryFlat() {
        stage("shooter", "range", false);
        const QImage before = settledPreview();
        const QSize size = m_window->size();
        const auto resizeBy = [&](int from, int to) {
            for (int extra = from; extra != to; --extra) {
                const QSize was = viewport()->size();
                m_window->resize(size + QSize(extra - 1, extra - 1));
                QTRY_VERIFY(viewport()->size() != was);
                settledPreview();
            }
        };
        resizeBy(48, 36);
        const double warm = residentMegabytes();
        resizeBy(36, 0);
        const double growth = residentMegabytes() - warm;
        // Each size that was kept would cost about 4 MB. A sanitizer holds on to freed memory by design.
        QVERIFY2(growth < 80 || qEnvironmentVariableIsSet("SANITIZED"), QByteArray::number(growth));
        QTRY_COMPARE(settledPreview(), before);
    }

    void trailsFollowAnEdit() {
        stage("shooter", "range", false);
        player().seek(12); // The gun is at rest, so its recoil shows only as a trail.
        const QImage plain = settledPreview();
        edit({"recoils.gun.offset=[-2, 1, 0]"});
        QCOMPARE(settledPreview(), plain);
        key(Qt::Key_T, Qt::AltModifier);
        const QImage distant = settledPreview();
        edit({"recoils.gun.offset=[-0.3, 0, 0]"});
        QVERIFY(distant != plain && settledPreview() != distant);
        key(Qt::Key_T, Qt::AltModifier);
    }

    void theLoopIsSavedAsAGifAndNoFileIsReplacedUnasked() {
        stage("shooter", "range", false);
        player().setSpeed(1);
        player().setLoop(Player::Loop{12, 24});
        answer(file("loop"), [this] { key(Qt::Key_F12, Qt::ShiftModifier); });
        QImageReader gif(file("loop.gif"));
        QCOMPARE(gif.imageCount(), 10);
        QCOMPARE(gif.loopCount(), -1);
        const QImage first = gif.read();
        QVERIFY(first != gif.read());

        writeFile(file("taken.png"), "mine");
        QString offered;
        QTimer::singleShot(0, this, [&] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            offered = dialog->selectedFiles().value(0);
            answer("No", [&] {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file("taken"));
                static_cast<QDialog*>(dialog)->accept();
                dialog->reject();
            });
        });
        key(Qt::Key_F12);
        QVERIFY2(offered.endsWith("/game_range_0.00s.png"), qPrintable(offered));
        QCOMPARE(readFile(file("taken.png")), "mine");
        answer(file("new"), [this] { key(Qt::Key_F12); });
        QCOMPARE(QImage(file("new.png")).size(), settledPreview().size());
    }

    void ownPicturesShowAndReloadWhenSaved() {
        stage("shooter", "range", false);
        const auto paint = [this](const QColor& colour) {
            QImage image(16, 16, QImage::Format_RGB32);
            image.fill(colour);
            QVERIFY(image.save(file("art.png")));
        };
        paint(Qt::red);
        edit({"targets.slime.look.file=art.png"});
        QVERIFY(shows(Qt::red));
        paint(Qt::blue);
        QTRY_VERIFY(shows(Qt::blue) && !shows(Qt::red));
    }

    void ownModelsShowAndReloadWhenSaved() {
        stage("shooter", "range", false);
        writeFile(file("art corners.bin"), triangleCorners());
        writeFile(file("art.gltf"), triangleModel("1, 0, 0"));
        edit({"targets.slime.look.file=art.gltf"});
        QTRY_VERIFY(shows(Qt::red) && pixelsOf(settledPreview(), Qt::red) < 20000);
        writeFile(file("art.gltf"), triangleModel("0, 1, 0"));
        QTRY_VERIFY(shows(Qt::green) && !shows(Qt::red));
    }

    void anExportedModelBringsItsParts() {
        stage("shooter", "range", false);
        writeFile(file("art corners.bin"), triangleCorners());
        writeFile(file("red.gltf"), triangleModel("1, 0, 0"));
        writeFile(file("green.glb"), asGlb(triangleModel("0, 1, 0")));
        const auto exported = [this](const QString& model) {
            savePreset(file("art.feel.json"), preset().with("targets.slime.look.file", model.toStdString()));
            return runCli({"export", file("art.feel.json"), "--to", "json", "-o", file(model + " out")});
        };
        QCOMPARE(exported("red.gltf").status, 0);
        QCOMPARE(exported("green.glb").status, 0);
        QVERIFY(QFile::remove(file("art corners.bin")));
        QVERIFY(exported("red.gltf").errors.contains("art corners.bin"));
        for (const auto& [model, colour] : {std::pair("red.gltf out/art_assets/pictures/Red.gltf", Qt::red),
                                            {"green.glb out/art_assets/pictures/Green.glb", Qt::green}}) {
            edit({std::string("targets.slime.look.file=") + model});
            const QColor wanted = colour;
            QTRY_VERIFY(shows(wanted));
        }
    }

    void theHordeCatchesUpWithTheLatestEditAndIsSilentMeanwhile() {
        stage("shooter", "horde", false);
        const QSignalSpy crossed(&player(), &Player::crossed);
        player().seekTime(11);
        for (int step = 1; step <= 12; ++step) {
            edit({"guns.single.fire_rate=" + std::to_string(step)});
            deliverEvents();
        }
        player().settle();
        Playthrough fresh({player().tuning(), "horde"});
        fresh.stepTo(660);
        QCOMPARE(world().hash(), fresh.world().hash());
        QCOMPARE(player().take()->hash, takeOf({player().tuning(), "horde"}).hash);
        QCOMPARE(crossed.count(), 0);
        player().advance(30);
        QCOMPARE(crossed.count(), 1);
    }
};

QTEST_MAIN(PreviewTest)
#include "preview_test.moc"
