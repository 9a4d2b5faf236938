#include "feelsmith/preview/viewport.h"

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/document/player.h"
#include "feelsmith/preview/pane.h"
#include "feelsmith/scenes/picture/draw.h"
#include "feelsmith/scenes/picture/draw_world.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"

#include <QGuiApplication>
#include <QLabel>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QPainter>
#include <QQuickView>

namespace feelsmith {
namespace {

/// The name of the renderer, or nothing where Qt Quick would draw with OpenGL and there is none, since it
/// would abort. Direct3D, Metal and Vulkan need no OpenGL, and tell of a failure by a signal.
std::optional<QByteArray> renderer() {
    if (const auto api = QQuickWindow::graphicsApi(); api != QSGRendererInterface::OpenGL) {
        return QSGRendererInterface::isApiRhiBased(api) ? std::optional<QByteArray>("") : std::nullopt;
    }
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) {
        return {};
    }
    QByteArray name = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    context.doneCurrent();
    return name;
}

constexpr int kSplitGap = 2;

QString whyNothingPlays(const Player& player) {
    for (const SceneInfo& scene : scenesOf(*player.tuning())) {
        if (!scene.missingRole.empty() && player.tuning()->scenes.find(scene.name) != nullptr) {
            return QString(
                       "The scene “%1” has no %2 yet.\nSelect the scene, and choose one in the inspector.")
                .arg(QString::fromStdString(scene.name),
                     QString::fromStdString(std::string(nameOf(scene.missingRole))).replace('_', ' '));
        }
    }
    return player.audition() ? player.problem()
                             : "Nothing plays yet.\n\nDrop a picture of yours here, take a cue from the "
                               "Library,\nor add a step below.";
}

} // namespace

Viewport::Viewport(Player& player, AssetLibrary& assets, PreviewWidget& owner)
    : m_player(player), m_assets(assets), m_owner(owner), m_message(theme::plainLabel({}, "label")) {
    setAccessibleName("Preview");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 150);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_message->setParent(this);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setWordWrap(true);
    m_message->setMargin(4 * theme::kGap);
    openView();
    connect(&player, &Player::moved, this, &Viewport::requestFrame);
    connect(&player, &Player::stateChanged, this, &Viewport::arrange);
    arrange();
}

Viewport::~Viewport() {
    if (m_view != nullptr) {
        m_view->disconnect(this);
        m_view->hide(); // Qt 6.4 crashes if a view is destroyed while it renders.
    }
}

void Viewport::openView() {
    const auto name = QGuiApplication::platformName() == "offscreen" ? std::nullopt : renderer();
    if (!name) {
        m_unavailable = "The preview needs OpenGL, which this display does not offer.\nEditing, measures and "
                        "export all work without it.";
        return;
    }
    m_software = name->contains("llvmpipe");
    auto view = std::make_unique<QQuickView>();
    try {
        m_panes[0] = makePane(*view);
    } catch (const Refusal& refusal) {
        m_unavailable = QString("There is no preview, because ") + refusal.what();
        return;
    }
    m_view = view.release();
    m_view->setColor(theme::kCanvas);
    connect(m_view, &QQuickWindow::sceneGraphError, this,
            [this](QQuickWindow::SceneGraphError, const QString& reason) {
                m_unavailable = "There is no preview: " + reason;
                arrange();
            });
    // Input goes through to this widget, so that focus, shortcuts and drops work as for any other.
    m_view->setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    m_view->installEventFilter(this);
    m_container = createWindowContainer(m_view, this);
    m_container->setFocusPolicy(Qt::NoFocus);
    m_container->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_resizing.setSingleShot(true);
    m_resizing.setInterval(150);
    connect(&m_resizing, &QTimer::timeout, this, &Viewport::fitResolution);
}

std::unique_ptr<Pane> Viewport::makePane(QQuickView& view) {
    auto pane = std::make_unique<Pane>(view, m_assets);
    connect(pane.get(), &Pane::stale, this, &Viewport::requestFrame);
    return pane;
}

/// Qt Quick 3D keeps some megabytes of shaders for every size that it has ever drawn at. So the resolution
/// waits for a resize to end, and the panes are made anew once they have had a few.
void Viewport::fitResolution() {
    constexpr int kMostResolutions = 6;
    const QSize size = ownPlace().size();
    m_resolutions.removeOne(size);
    if (m_resolutions.size() == kMostResolutions) {
        m_resolutions.clear();
        m_panes = {makePane(*m_view)};
        m_view->releaseResources();
    }
    m_resolutions << size;
    requestFrame();
}

/// Qt holds up this thread for the whole of a window's first frame, and compiling shaders takes a fifth of a
/// second. So that frame is empty, and the real one is drawn while the panels paint themselves.
void Viewport::startDrawing(QEvent& exposure) {
    m_drawing = true;
    fitResolution();
    QCoreApplication::sendEvent(m_view, &exposure);
    // The picture is made just before a frame is drawn, however many ticks or edits came since the last.
    connect(m_view, &QQuickWindow::afterAnimating, this, [this] {
        if (m_stale) {
            paintFrame(nullptr);
        }
    });
    connect(m_view, &QQuickWindow::frameSwapped, this, &Viewport::frameShown, Qt::QueuedConnection);
    QEvent update(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(m_view, &update);
}

void Viewport::change(const std::function<void(Settings&)>& edit) {
    edit(m_settings);
    arrange();
}

void Viewport::requestFrame() {
    m_stale = true;
    if (m_view != nullptr) {
        m_view->update();
    }
}

QRect Viewport::frame() const {
    if (m_settings.aspect == 0) {
        return rect();
    }
    const double aspect = m_settings.aspect * (isSplit() ? 2 : 1);
    QRect frame({}, QSize(qRound(aspect * 10000), 10000).scaled(size(), Qt::KeepAspectRatio));
    frame.moveCenter(rect().center());
    return frame;
}

bool Viewport::isSplit() const {
    return m_player.rivalPlaythrough() != nullptr &&
           m_settings.comparison == PreviewWidget::Comparison::SideBySide;
}

/// Within the frame.
QRect Viewport::ownPlace() const {
    const QSize size = frame().size();
    return {0, 0, isSplit() ? (size.width() - kSplitGap) / 2 : size.width(), size.height()};
}

void Viewport::arrange() {
    const bool showing = m_view != nullptr && m_unavailable.isEmpty() && m_player.playthrough() != nullptr;
    m_message->setText(m_player.problem().isEmpty() ? m_unavailable : whyNothingPlays(m_player));
    m_message->setGeometry(rect());
    m_message->setVisible(!showing);
    if (m_container != nullptr) {
        m_container->setGeometry(frame());
        m_container->setVisible(showing);
    }
    requestFrame();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), theme::kCanvas);
}

PaintOptions Viewport::options() {
    const QSizeF pixels = QSizeF(ownPlace().size().expandedTo({1, 1})) * devicePixelRatioF();
    return {.pixels = {static_cast<float>(pixels.width()), static_cast<float>(pixels.height())},
            .pixelRatio = static_cast<float>(devicePixelRatioF()),
            .view = m_settings.view,
            .calm = m_settings.calm,
            .overlay = m_settings.overlay,
            .paused = !m_player.isPlaying(),
            .sheet = [this](const Look& look) { return m_assets.factsOf(look); }};
}

void Viewport::paintFrame(const Playthrough* other) {
    const Playthrough* playthrough = other != nullptr ? other : m_player.playthrough();
    m_stale = other != nullptr;
    if (playthrough == nullptr) {
        return;
    }
    if (const QSize size = ownPlace().size(); std::exchange(m_paintedSize, size) != size) {
        m_resizing.start();
    }
    PaintOptions paint = options();
    paint.paused = paint.paused && other == nullptr;
    paint.pointedAt = rect().contains(mapFromGlobal(QCursor::pos()));
    draw(*playthrough, paint, m_pictures[0]);
    // A crowd hides any trail, and software OpenGL cannot afford to smooth its edges.
    const bool crowded = isCrowded(playthrough->world());
    if (m_settings.trails && paint.paused && !crowded) {
        const int reach = m_player.rate() * 3 / 10;
        const Player::Loop nearby{std::max(m_player.tick() - reach, 0), m_player.tick() + reach};
        const Player::Loop range = m_player.loop().value_or(nearby);
        const bool brief = range.to - range.from <= 3 * m_player.rate();
        drawTrails(m_player.playthroughAt(brief ? range.from : nearby.from), brief ? range.to : nearby.to,
                   paint, m_pictures[0]);
    }
    const Playthrough* rival = other == nullptr ? m_player.rivalPlaythrough() : nullptr;
    if (rival != nullptr && !isSplit()) {
        drawGhost(*rival, paint, m_pictures[0], 0.4F);
    }
    const bool smooth =
        !m_software ||
        (!crowded && (paint.paused || other != nullptr || paint.pixels.x * paint.pixels.y < 6e5F));
    const auto caption = [&](const char* name, bool heard) {
        return QString(name) + (heard ? "  ·  heard" : "");
    };
    const bool split = rival != nullptr && isSplit();
    m_panes[0]->setResolution(m_resolutions.back());
    m_panes[0]->show(m_pictures[0], ownPlace(),
                     split ? caption("This preset", !m_player.hearsRival()) : QString(), smooth);
    if (split) {
        if (!m_panes[1]) {
            m_panes[1] = makePane(*m_view);
        }
        m_panes[1]->setResolution(m_resolutions.back());
        paint.overlay = paint.paused = false;
        draw(*rival, paint, m_pictures[1]);
        m_panes[1]->show(m_pictures[1], ownPlace().translated(ownPlace().width() + kSplitGap, 0),
                         caption("The other", m_player.hearsRival()), smooth);
    } else if (m_panes[1]) {
        m_panes[1]->hide();
    }
}

QImage Viewport::grabPicture(const Playthrough* other) {
    if (m_view == nullptr || m_player.playthrough() == nullptr) {
        return {};
    }
    fitResolution();
    paintFrame(other);
    m_stale = false;
    const QImage image = m_view->grabWindow();
    if (other != nullptr) {
        requestFrame();
    }
    return image;
}

Picture Viewport::probe() {
    Picture picture;
    if (m_player.playthrough() != nullptr) {
        PaintOptions paint = options();
        paint.picking = true;
        draw(*m_player.playthrough(), paint, picture);
    }
    return picture;
}

QPointF Viewport::toWidget(Vec2 screen) const {
    const QRectF place = ownPlace().translated(frame().topLeft());
    return place.center() + QPointF(screen.x, -screen.y) * (place.height() / 2);
}

Vec2 Viewport::toScreen(QPointF point) const {
    const QRectF place = ownPlace().translated(frame().topLeft());
    const QPointF screen = (point - place.center()) / (place.height() / 2);
    return {static_cast<float>(screen.x()), static_cast<float>(-screen.y())};
}

} // namespace feelsmith
