#include "feelsmith/preview/pane.h"

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/effects/effects_tuning.h"
#include "feelsmith/effects/frame/shapes.h"
#include "feelsmith/preview/gpu_data.h"
#include "feelsmith/preview/model_drawer.h"
#include "feelsmith/preview/screen_pass.h"
#include "feelsmith/theme/theme.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickView>

namespace feelsmith {
namespace {

constexpr QColor kSky(0x1d, 0x21, 0x36);

const QImage& builtInImage(int texture) {
    const auto image = [](BuiltInTexture which) {
        const shapes::Pixels pixels = shapes::pixelsOf(which);
        return QImage(pixels.bytes.data(), pixels.width, pixels.height, QImage::Format_RGBA8888);
    };
    static const std::array images{image(kShapesTexture), image(kStripesTexture)};
    return images[texture];
}

/// Blended models are drawn from the largest bias to the smallest.
double biasOf(Order order, int rank) {
    return 40 - static_cast<double>(order) - 0.004 * rank;
}

} // namespace

/// The Qt Quick 3D objects that draw one batch. They are children of `model`.
struct Pane::Drawer {
    Batch key;
    std::optional<Material> material; ///< In place of the key, for the quads of effects.
    std::unique_ptr<QQuick3DObject> model;
    std::unique_ptr<ModelDrawer> ownModel; ///< Draws a glTF model, in place of all that follows.
    InstanceTable* table = nullptr;
    QQuick3DGeometry* quads = nullptr;
    QQuick3DTextureData* texture = nullptr;
    qint64 imageKey = 0;
    bool used = false;
};

Pane::Pane(QQuickView& view, AssetLibrary& assets)
    : m_view(view), m_assets(assets),
      m_item(qobject_cast<QQuickItem*>(create("Pane", {{"background", kSky}}))),
      m_screenPass(new ScreenPass(*m_item, *m_item->property("screenSource").value<QQuickItem*>())) {
    m_item->setParent(this);
    m_item->setParentItem(view.contentItem());
    connect(&assets, &AssetLibrary::changed, this, &Pane::stale);
}

Pane::~Pane() = default;

QObject* Pane::create(const char* component, const QVariantMap& properties) {
    QQmlComponent source(m_view.engine(), QUrl(QString("qrc:/preview/qml/%1.qml").arg(component)));
    QObject* object = source.isReady() ? source.createWithInitialProperties(properties) : nullptr;
    if (object == nullptr) {
        throw Refusal("", "a part of Qt Quick 3D is not installed: " +
                              source.errorString().trimmed().toStdString());
    }
    return object;
}

Pane::Drawer& Pane::drawerFor(const Batch& batch) {
    const auto model = batch.kind == Batch::Kind::Model ? m_assets.model(batch.texture.file) : nullptr;
    // Its file may have been saved, or be another preset's of the same name.
    std::erase_if(m_drawers, [&](const auto& drawer) {
        return drawer->ownModel && drawer->key.drawsLike(batch) && !drawer->ownModel->draws(model.get());
    });
    const auto found = std::ranges::find_if(
        m_drawers, [&](const auto& drawer) { return !drawer->material && drawer->key.drawsLike(batch); });
    if (found != m_drawers.end()) {
        return **found;
    }
    auto drawer = std::make_unique<Drawer>(
        Drawer{{batch.kind, batch.mesh, batch.order, batch.texture, batch.centred, batch.rank}});
    const auto make = [&](const char* component, const QVariantMap& properties) {
        drawer->model.reset(qobject_cast<QQuick3DObject*>(create(component, properties)));
        return drawer->model.get();
    };
    if (batch.kind == Batch::Kind::Model) {
        if (!model) {
            throw Refusal(batch.texture.file,
                          m_assets.problem(AssetKind::PictureOrModel, batch.texture.file));
        }
        // What shows through writes its depth, so it comes after the sprites that it would hide.
        drawer->ownModel =
            std::make_unique<ModelDrawer>(model, *make("ModelGroup", {}),
                                          std::bind_front(&Pane::create, this), biasOf(Order::Sprites, 200));
        return add(std::move(drawer));
    }
    const bool squares = batch.kind == Batch::Kind::Squares;
    const double bias = squares ? biasOf(batch.order, batch.rank) : biasOf(Order::Shadows, 200);
    if (!squares) {
        make("Solids", {{"ghost", batch.kind == Batch::Kind::Ghost},
                        {"plain", batch.mesh == Mesh::SmallSlime},
                        {"checks", batch.mesh == Mesh::Floor ? 0.07 : 0}});
    } else if (batch.texture.source == Texture::Source::None) {
        make("Figures", {});
    } else {
        drawer->texture = new QQuick3DTextureData(
            make("Sprites", {{"nearest", batch.texture.nearest}, {"instanced", true}}));
        drawer->model->setProperty("image", QVariant::fromValue(drawer->texture));
    }
    auto* geometry = new QQuick3DGeometry(drawer->model.get());
    squares ? fillSquare(*geometry) : fillGeometry(*geometry, batch.mesh);
    drawer->model->setProperty("geometry", QVariant::fromValue(geometry));
    drawer->model->setProperty("depthBias", bias);
    drawer->table = new InstanceTable(drawer->model.get());
    drawer->model->setProperty("instancing", QVariant::fromValue<QQuick3DInstancing*>(drawer->table));
    return add(std::move(drawer));
}

Pane::Drawer& Pane::add(std::unique_ptr<Drawer> drawer) {
    drawer->model->setParentItem(m_item->property("stage").value<QQuick3DObject*>());
    return *m_drawers.emplace_back(std::move(drawer));
}

/// False for an image that is missing.
bool Pane::fillTexture(Drawer& drawer, const QImage& image) {
    if (!image.isNull() && std::exchange(drawer.imageKey, image.cacheKey()) != image.cacheKey()) {
        feelsmith::fillTexture(*drawer.texture, image);
    }
    return !image.isNull();
}

void Pane::fillEffects(const Frame& frame, const Lens& lens, float opacity) {
    int rank = 60; // After the scene's own of the same order.
    for (const QuadBatch& batch : frame.quads.batches()) {
        const Material& material = batch.material;
        const auto idle = std::ranges::find_if(
            m_drawers, [&](const auto& each) { return !each->used && each->material == material; });
        Drawer* drawer = idle != m_drawers.end() ? idle->get() : nullptr;
        if (drawer == nullptr) {
            auto made = std::make_unique<Drawer>(Drawer{.material = material});
            made->model.reset(qobject_cast<QQuick3DObject*>(
                create("Sprites", {{"nearest", material.nearest}, {"repeats", material.repeats()}})));
            made->texture = new QQuick3DTextureData(made->model.get());
            made->quads = new QQuick3DGeometry(made->model.get());
            made->model->setProperty("image", QVariant::fromValue(made->texture));
            made->model->setProperty("geometry", QVariant::fromValue(made->quads));
            drawer = &add(std::move(made));
        }
        const TextureAsset& asset = frame.tuning->directory.textures[material.texture];
        drawer->used = fillTexture(
            *drawer, asset.file.empty()   ? builtInImage(material.texture)
                     : asset.font.empty() ? m_assets.picture(asset.file)
                                          : m_assets.drawablePage(asset.font, asset.page, asset.channel));
        drawer->model->setProperty("depthBias", biasOf(orderOf(material), std::min(rank++, 190)));
        fillQuads(*drawer->quads, batch, lens, opacity);
    }
}

void Pane::fill(Drawer& drawer, const Batch& batch, const Lens& lens, QStringList& notes) {
    drawer.used = true;
    if (drawer.ownModel) {
        for (const std::string& note : drawer.ownModel->fill(batch, lens)) {
            notes << QString::fromStdString(batch.texture.file + ": " + note);
        }
        return;
    }
    if (drawer.texture != nullptr) {
        const Texture& texture = batch.texture;
        drawer.used =
            fillTexture(drawer, texture.source == Texture::Source::Font
                                    ? m_assets.drawablePage(texture.file, texture.page, texture.channel)
                                    : m_assets.picture(texture.file));
    }
    drawer.table->fill(batch.instances);
}

void Pane::aim(const Lens& lens) {
    QMatrix4x4 projection;
    const float half = lens.height / 2;
    projection.ortho(-half * lens.aspect(), half * lens.aspect(), -half, half, 0, 2 * lens.depth());
    m_item->setProperty("projection", projection);
    m_item->setProperty("cameraPosition", toQt(lens.focus - lens.axes.forward * lens.depth()));
    // Quick 3D ignores a turn of less than about 0.1°, such as the end of a shake, so it gets a large one
    // first.
    m_item->setProperty("cameraRotation",
                        QQuaternion::fromDirection(toQt(lens.axes.forward), toQt(lens.axes.up)));
    m_item->setProperty("cameraRotation", QQuaternion::fromAxes(toQt(lens.axes.right), toQt(lens.axes.up),
                                                                toQt(-lens.axes.forward)));
}

void Pane::show(const Picture& picture, QRect place, const QString& caption, bool smoothEdges) {
    QStringList notes;
    for (const std::string& note : picture.notes) {
        notes << QString::fromStdString(note);
    }
    for (const auto& drawer : m_drawers) {
        drawer->used = false;
    }
    for (const Batch& batch : picture.batches) {
        try {
            if (!batch.instances.empty()) {
                fill(drawerFor(batch), batch, picture.lens, notes);
            }
        } catch (const Refusal& refusal) {
            notes << refusal.what();
        }
    }
    fillEffects(picture.frame, picture.lens, 1);
    if (picture.ghostOpacity > 0) {
        fillEffects(picture.ghost, picture.lens, picture.ghostOpacity);
    }
    // Idle drawers are kept, since making one costs a shader; but not without end.
    constexpr std::size_t kMostDrawers = 96;
    if (m_drawers.size() > kMostDrawers) {
        std::erase_if(m_drawers, [](const auto& drawer) { return !drawer->used; });
    }
    for (const auto& drawer : m_drawers) {
        drawer->model->setProperty("visible", drawer->used);
    }
    aim(picture.lens);
    m_item->setPosition(place.topLeft());
    m_item->setSize(place.size());
    m_item->setProperty("smoothEdges", smoothEdges);
    m_item->setProperty("captionColour", notes.isEmpty() ? theme::kText : theme::kWarning);
    m_item->setProperty("caption", notes.isEmpty() ? caption : notes.join('\n'));
    m_item->setVisible(true);
    m_item->setProperty("screenPass", needsScreenPass(picture.frame));
    m_screenPass->show(picture.frame);
}

void Pane::setResolution(QSize size) {
    m_item->setProperty("resolution", QSizeF(size.expandedTo({1, 1})));
}

void Pane::hide() {
    m_item->setVisible(false);
}

} // namespace feelsmith
