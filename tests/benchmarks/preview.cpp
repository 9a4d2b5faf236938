#include "bench.h"
#include "feelsmith/assets/asset_library.h"
#include "feelsmith/document/player.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preview/gpu_data.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/scenes/picture/draw.h"
#include "large_preset.h"
#include "slider.h"

#include <QEventLoop>
#include <QQmlComponent>
#include <QQuickItem>
#include <QQuickView>
#include <QTemporaryDir>
#include <QTest>

#include <ctime>

using namespace feelsmith;

namespace {

constexpr QSize kSize(1280, 720);
constexpr float kZoom = 0.28F; // The whole horde is in view.

/// The usual way to show many things in Qt Quick 3D: a node for each.
constexpr const char* kNodes = R"(
import QtQuick
import QtQuick3D
View3D {
    id: view
    property Geometry shape
    property int count
    property real pixelsPerUnit
    property list<Node> bodies
    width: 1280; height: 720
    environment: SceneEnvironment { backgroundMode: SceneEnvironment.Color; clearColor: "#1d2136" }
    Node {
        eulerRotation: Qt.vector3d(-40, 45, 0)
        OrthographicCamera { z: 500; horizontalMagnification: view.pixelsPerUnit; verticalMagnification: view.pixelsPerUnit }
        DirectionalLight {}
    }
    DefaultMaterial { id: green; diffuseColor: "#7ddc6b" }
    Repeater3D {
        model: view.count
        Model { geometry: view.shape; materials: [green] }
        onObjectAdded: (index, object) => view.bodies.push(object)
    }
})";

/// Both sides must show a body where each target stands.
void requireBodies(const QImage& frame, const Playthrough& playthrough, const char* fault) {
    Picture picture;
    draw(playthrough, {.view = {.zoom = kZoom}}, picture);
    const int count = playthrough.world().shootout.targets.end();
    int shown = 0;
    for (const Vec3 foot : std::span(playthrough.world().positions).first(count)) {
        const Vec2 place =
            picture.lens.project(foot + Vec3{0, 1.9F, 0}) * (static_cast<float>(frame.height()) / 2);
        const QColor pixel = frame.pixelColor(frame.rect().center() + QPointF(place.x, -place.y).toPoint());
        shown += pixel.value() > 130 ? 1 : 0; // The floor and the sky are darker.
    }
    Report::require(shown > count * 9 / 10, fault);
}

/// Asks for each frame as soon as the last is on screen; the best of five runs of 60.
template <class Sender>
double secondsPerFrame(Sender* sender, void (Sender::*shown)(), const std::function<void()>& next) {
    constexpr int kFrames = 60;
    QEventLoop loop;
    int frames = 0;
    QObject::connect(
        sender, shown, &loop, [&] { ++frames % kFrames == 0 ? loop.quit() : next(); }, Qt::QueuedConnection);
    return bestSeconds(5, {[&] {
                           next();
                           loop.exec();
                       }})
               .front() /
           kFrames;
}

double nodesSecondsPerFrame(Playthrough playthrough) {
    QQuick3DGeometry shape;
    fillGeometry(shape, Mesh::SmallSlime);
    Picture picture;
    draw(playthrough, {.view = {.zoom = kZoom}}, picture);
    QQuickView view;
    QQmlComponent component(view.engine());
    component.setData(kNodes, {});
    const std::unique_ptr<QObject> root(
        component.createWithInitialProperties({{"shape", QVariant::fromValue(&shape)},
                                               {"count", playthrough.world().shootout.targets.end()},
                                               {"pixelsPerUnit", kSize.height() / picture.lens.height}}));
    qobject_cast<QQuickItem*>(root.get())->setParentItem(view.contentItem());
    view.resize(kSize);
    view.show();
    QTest::qWait(1000);
    const QQmlListReference bodies(root.get(), "bodies");
    Report::require(bodies.count() == playthrough.world().shootout.targets.end(), "the peer lacks nodes");
    const double seconds = secondsPerFrame<QQuickWindow>(&view, &QQuickWindow::frameSwapped, [&] {
        playthrough.step();
        for (qsizetype index = 0; index < bodies.count(); ++index) {
            bodies.at(index)->setProperty("position", toQt(playthrough.world().positions[index]));
        }
    });
    requireBodies(view.grabWindow(), playthrough, "the peer shows no horde");
    view.hide();
    return seconds;
}

void raceFrames(Report& report) {
    AssetLibrary assets(PRESETS_DIR);
    const Preset preset = shippedPreset("shooter");
    Player player;
    player.setTuning(bake(preset, assets.resolve(preset)));
    PreviewWidget preview(player, assets);
    Viewport& viewport = preview.viewport();
    viewport.setFixedSize(kSize);
    preview.show();
    const auto timeScene = [&](const char* scene, float zoom) {
        player.setScene(scene);
        viewport.change([zoom](Viewport::Settings& settings) { settings.view.zoom = zoom; });
        // The speed is 0 so that only this loop steps, while the preview draws as it does in playback.
        player.setSpeed(0);
        player.setPlaying(true);
        player.advance(120);
        player.settle();
        QTest::qWait(1000);
        return secondsPerFrame(&viewport, &Viewport::frameShown, [&] { player.advance(1); });
    };
    report.figure("range_fps", 1 / timeScene("range", 1), "frames/s");
    const double ours = timeScene("horde", kZoom);
    requireBodies(viewport.grabPicture(), *player.playthrough(), "the preview shows no horde");
    report.figure("horde_fps", 1 / ours, "frames/s");
    player.setPlaying(false);
    QTest::qWait(500);
    const std::clock_t before = std::clock();
    QEventLoop idle;
    QTimer::singleShot(2000, &idle, &QEventLoop::quit);
    idle.exec();
    report.figure("paused_cpu", 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 2,
                  "% of a core");
    preview.hide();
    report.race("preview", "horde against a node per body", ours * 1e3,
                nodesSecondsPerFrame(*player.playthrough()) * 1e3, "ms/frame", 2);
}

/// Paused 10 s into a scene; the slowest of a slider in each of the large collections.
void timeSlider(Report& report, const std::string& name, const Preset& preset, const char* scene) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("game.feel.json");
    savePreset(file, relocated(preset.with(std::string("scenes.") + scene + ".seconds", 12.0), PRESETS_DIR,
                               folder.path()));
    Workspace workspace;
    workspace.open(file);
    workspace.player().setScene(scene);
    workspace.player().seekTime(10);
    double slowest = 0;
    for (const char* path : {"bounces.squash.duration", "texts.damage.lifetime", "sounds.shot.min_interval",
                             "cues.hit.steps.sound.delay"}) {
        slowest = std::max(slowest, sliderSeconds(workspace, path, 21));
    }
    report.figure("slider_" + name, slowest * 1e3, "ms");
}

const Benchmark kPreview("preview", raceFrames);
const Benchmark kSlider("slider", [](Report& report) {
    timeSlider(report, "range", shippedPreset("shooter"), "range");
    timeSlider(report, "horde", shippedPreset("shooter"), "horde");
    timeSlider(report, "range_5000_entries", largePreset(5000), "range");
    timeSlider(report, "horde_5000_entries", largePreset(5000), "horde");
});

} // namespace
