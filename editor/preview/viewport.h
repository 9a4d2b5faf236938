#pragma once

#include "feelsmith/preview/preview_widget.h"
#include "feelsmith/scenes/picture/painter.h"
#include "feelsmith/scenes/recording.h"

#include <QTimer>
#include <QWidget>

class QQuickView;

namespace feelsmith {

class AssetLibrary;
class Pane;
class Playthrough;
struct Tuning;

/// The picture itself. Input is handled in viewport_input.cpp.
class Viewport : public QWidget {
    Q_OBJECT

public:
    struct Settings {
        ViewOffset view;
        double aspect = 0; ///< Of the frame; 0 fills the widget.
        bool calm = false;
        bool trails = false;
        bool overlay = false;
        PreviewWidget::Comparison comparison{};
    };

    Viewport(Player& player, AssetLibrary& assets, PreviewWidget& owner);
    ~Viewport() override;

    const Settings& settings() const { return m_settings; }
    void change(const std::function<void(Settings&)>& edit);

    void zoom(float factor);

    /// The picture now, or of another playthrough with no aids; null where nothing can be drawn.
    QImage grabPicture(const Playthrough* other = nullptr);
    /// The part of the widget that the picture takes.
    QRect frame() const;
    /// The playhead's picture, with all that can be clicked.
    Picture probe();
    /// The path of the topmost stand-in under a point, or empty.
    std::string standInAt(const Picture& picture, QPointF point) const;
    /// From a place on the screen, as a Lens has it, to the widget, and back.
    QPointF toWidget(Vec2 screen) const;
    Vec2 toScreen(QPointF point) const;

signals:
    /// A frame has reached the screen.
    void frameShown();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, Orbit, Pan, Grip, Pointer };

    void openView();
    std::unique_ptr<Pane> makePane(QQuickView& view);
    void fitResolution();
    void startDrawing(QEvent& exposure);
    void requestFrame();
    void arrange();
    void paintFrame(const Playthrough* other);
    PaintOptions options();
    bool isSplit() const;
    QRect ownPlace() const;

    const Grip* gripAt(const Picture& picture, QPointF point) const;
    void hover(QPointF point);
    void sendPointer(Action action, QPointF point, std::string standIn = {});
    void turnView(QPointF movement, bool pan);
    void endDrag(bool cancelled);
    QString hint() const;

    Player& m_player;
    AssetLibrary& m_assets;
    PreviewWidget& m_owner;
    Settings m_settings;
    QLabel* m_message;
    QString m_unavailable;      ///< Why there can be no picture on this machine.
    QList<QSize> m_resolutions; ///< Those that the panes have had; the last is in use.
    QSize m_paintedSize;
    QTimer m_resizing;
    bool m_drawing = false;
    bool m_software = false;
    QQuickView* m_view = nullptr;
    QWidget* m_container = nullptr;
    std::array<std::unique_ptr<Pane>, 2> m_panes;
    std::array<Picture, 2> m_pictures;
    bool m_stale = true;

    Drag m_drag = Drag::None;
    QPointF m_lastPoint;
    std::string m_hovered; ///< The stand-in that the scene was last told of.
    Grip m_grip;
    Lens m_dragLens;
    std::shared_ptr<const Tuning> m_dragTuning;
};

} // namespace feelsmith
