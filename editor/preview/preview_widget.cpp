#include "feelsmith/preview/preview_widget.h"

#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/document/player.h"
#include "feelsmith/preview/by_hand/gamepads.h"
#include "feelsmith/preview/by_hand/play_keys.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/theme/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QPainter>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace feelsmith {
namespace {

using Settings = Viewport::Settings;

void addMenuButton(QToolBar& toolBar, const QString& icon, const QString& name,
                   const QList<QAction*>& actions) {
    auto* button = new QToolButton;
    button->setIcon(theme::icon(icon));
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    toolBar.addWidget(button);
}

} // namespace

PreviewWidget::PreviewWidget(Player& player, AssetLibrary& assets, QWidget* parent)
    : QWidget(parent), m_player(player), m_viewport(new Viewport(player, assets, *this)),
      m_toolBar(new QToolBar) {
    m_toolBar->setAccessibleName("Preview tools");
    m_toolBar->setIconSize({theme::kIconSize, theme::kIconSize});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolBar);
    layout->addWidget(m_viewport, 1);
    setFocusProxy(m_viewport);
    new PlayKeys(player, *m_viewport);
    new Gamepads(player, *m_viewport);

    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_firstAction = m_toolBar->addWidget(spring);
    addRecordingCommands();
    addViewCommands();
    addCaptureCommands();
    for (QToolButton* button : m_toolBar->findChildren<QToolButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
    }
}

QAction* PreviewWidget::addCommand(const QString& icon, const QString& name, const QKeySequence& key) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : theme::icon(icon), name, this);
    action->setShortcut(key);
    action->setToolTip(key.isEmpty() ? name : name + " (" + key.toString(QKeySequence::NativeText) + ')');
    addAction(action);
    m_commands << action;
    return action;
}

void PreviewWidget::addViewCommands() {
    const auto addSwitch = [this](const char* icon, const char* name, const char* key,
                                  bool Settings::* setting) {
        QAction* action = addCommand(icon, name, QKeySequence(key));
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [this, setting](bool on) {
            m_viewport->change([&](Settings& settings) { settings.*setting = on; });
        });
        m_toolBar->addAction(action);
        return action;
    };
    QAction* overlay = addSwitch("scan", "Show Boxes and Probes", "Alt+B", &Settings::overlay);
    const auto offerOverlay = [this, overlay] {
        overlay->setVisible(m_player.playthrough() != nullptr &&
                            m_player.playthrough()->world().platformer.level());
    };
    connect(&m_player, &Player::stateChanged, this, offerOverlay);
    offerOverlay();
    addSwitch("route", "Show Trails While Paused", "Alt+T", &Settings::trails);
    // Someone whom flashes bother must not meet them again at the next start.
    QAction* calm = addSwitch("eye-off", "Turn Off Shake, Flashes and Distortion", "Alt+C", &Settings::calm);
    calm->setChecked(QSettings().value("preview/calm").toBool());
    connect(calm, &QAction::toggled, this, [](bool on) { QSettings().setValue("preview/calm", on); });

    auto* frames = new QActionGroup(this);
    for (const auto& [name, aspect] : {std::pair("Fill the Panel", 0.0),
                                       {"Desktop Frame (16:9)", 16.0 / 9},
                                       {"Phone Frame, Upright", 9 / 19.5},
                                       {"Phone Frame, Sideways", 19.5 / 9}}) {
        QAction* action = frames->addAction(addCommand({}, name));
        action->setCheckable(true);
        action->setChecked(aspect == 0);
        connect(action, &QAction::triggered, this, [this, shape = aspect] {
            m_viewport->change([&](Settings& settings) { settings.aspect = shape; });
        });
    }
    addMenuButton(*m_toolBar, "smartphone", "Frame", frames->actions());

    QAction* reset = addCommand("locate-fixed", "Reset to the Game Camera", QKeySequence("Alt+0"));
    connect(reset, &QAction::triggered, this,
            [this] { m_viewport->change([](Settings& settings) { settings.view = {}; }); });
    m_toolBar->addAction(reset);
    for (const auto& [name, key, factor] :
         {std::tuple("Zoom the Preview In", "Alt+=", 1.25F), {"Zoom the Preview Out", "Alt+-", 0.8F}}) {
        connect(addCommand({}, name, QKeySequence(key)), &QAction::triggered, this,
                [this, by = factor] { m_viewport->zoom(by); });
    }
}

void PreviewWidget::addCaptureCommands() {
    QAction* png = addCommand("image", "Save a PNG of the Preview…", QKeySequence("F12"));
    QAction* gif = addCommand("film", "Save a GIF of the Loop…", QKeySequence("Shift+F12"));
    connect(png, &QAction::triggered, this,
            [this] { attempt(this, "The picture cannot be saved", [this] { savePng(); }); });
    connect(gif, &QAction::triggered, this,
            [this] { attempt(this, "The GIF cannot be saved", [this] { saveGif(); }); });
    addMenuButton(*m_toolBar, "camera", "Save a picture", {png, gif});
}

void PreviewWidget::addRecordingCommands() {
    QAction* forget = addCommand("rotate-ccw", "Forget the Recording");
    QAction* save = addCommand("save", "Save the Recording…");
    QAction* open = addCommand("folder-open", "Replay a Recording…");
    connect(forget, &QAction::triggered, this, [this] { m_player.setRecording(nullptr); });
    connect(save, &QAction::triggered, this, &PreviewWidget::saveRecording);
    connect(open, &QAction::triggered, this,
            [this] { attempt(this, "The recording cannot be replayed", [this] { openRecording(); }); });
    auto* state = new QToolButton;
    state->setIcon(theme::icon("x"));
    state->setToolTip("Forget the recording, and go back to the scene's own script");
    connect(state, &QToolButton::clicked, forget, &QAction::trigger);
    state->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction* shown = m_toolBar->addWidget(state);
    addMenuButton(*m_toolBar, "keyboard", "Recordings of play by hand", {save, open, forget});
    const auto refresh = [=, this] {
        const bool recorded = m_player.recording() != nullptr;
        shown->setVisible(recorded);
        forget->setEnabled(recorded);
        save->setEnabled(recorded);
        state->setText(m_player.isLive() ? "Recording" : "Replaying your recording");
    };
    connect(&m_player, &Player::stateChanged, this, refresh);
    refresh();
}

void PreviewWidget::setComparison(Comparison comparison) {
    m_viewport->change([&](Settings& settings) { settings.comparison = comparison; });
}

QImage PreviewWidget::grabPicture() const {
    return m_viewport->grabPicture();
}

QImage grabWithPreview(QWidget& window) {
    QImage image = window.grab().toImage();
    QPainter painter(&image);
    for (Viewport* viewport : window.findChildren<Viewport*>()) {
        if (viewport->isVisible()) {
            painter.drawImage(viewport->frame().translated(viewport->mapTo(&window, QPoint())),
                              viewport->grabPicture());
        }
    }
    return image;
}

} // namespace feelsmith
