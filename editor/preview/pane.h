#pragma once

#include "feelsmith/scenes/picture/picture.h"

#include <QObject>
#include <QRect>
#include <QVariantMap>

#include <memory>

class QQuickItem;
class QQuickView;

namespace feelsmith {

class AssetLibrary;
class ScreenPass;

/// Shows a Picture in a part of a Qt Quick window: one model for each batch.
class Pane : public QObject {
    Q_OBJECT

public:
    Pane(QQuickView& view, AssetLibrary& assets);
    ~Pane() override;

    void show(const Picture& picture, QRect place, const QString& caption, bool smoothEdges);
    void hide();
    /// The size to draw at, whatever place the picture is stretched over.
    void setResolution(QSize size);

signals:
    /// An asset was saved, so the same picture would now look different.
    void stale();

private:
    struct Drawer;

    QObject* create(const char* component, const QVariantMap& properties = {});
    Drawer& drawerFor(const Batch& batch);
    void fill(Drawer& drawer, const Batch& batch, const Lens& lens, QStringList& notes);
    void fillEffects(const Frame& frame, const Lens& lens, float opacity);
    bool fillTexture(Drawer& drawer, const QImage& image);
    Drawer& add(std::unique_ptr<Drawer> drawer);
    void aim(const Lens& lens);

    QQuickView& m_view;
    AssetLibrary& m_assets;
    QQuickItem* m_item;
    ScreenPass* m_screenPass;
    std::vector<std::unique_ptr<Drawer>> m_drawers;
};

} // namespace feelsmith
