#include "feelsmith/preview/pane.h"

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/model.h"
#include "feelsmith/preview/gpu_data.h"
#include "feelsmith/theme/theme.h"

#include <QFileInfo>
#include <QPainter>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickView>
#include <QTemporaryDir>

namespace feelsmith {
namespace {

constexpr QColor kSky(0x1d, 0x21, 0x36);

/// A rounded plate whose middle third can stretch.
QImage slicesImage() {
    constexpr int kSide = 96;
    QImage image(kSide, kSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient sheen(0, 0, 0, kSide);
    sheen.setStops({{0, Qt::white}, {0.5, QColor(240, 240, 240)}, {1, QColor(195, 195, 205)}});
    painter.setPen(QPen(QColor(60, 60, 76), 6));
    painter.setBrush(sheen);
    painter.drawRoundedRect(QRectF(4, 4, kSide - 8, kSide - 8), 27, 27);
    return image;
}

/// Scales a glTF model to a width of 1 about its pivot, and turns its front, +Z, to +X.
std::vector<Instance> fitted(const Batch& batch, QVector3D low, QVector3D high) {
    const float width = std::max(high.x() - low.x(), high.z() - low.z());
    const float scale = width > 0 ? 1 / width : 1;
    const QVector3D middle = (low + high) / 2;
    std::vector<Instance> instances = batch.instances;
    for (Instance& instance : instances) {
        const Vec3 front = instance.x;
        instance.x = instance.z * scale;
        instance.y = instance.y * scale;
        instance.z = front * -scale;
        instance.position += instance.z * middle.z() - instance.x * middle.x() -
                             instance.y * (batch.centred ? middle.y() : low.y());
    }
    return instances;
}

} // namespace

/// The Qt Quick 3D objects that draw one batch. They are children of `model`.
struct Pane::Drawer {
    Batch key;
    std::unique_ptr<QTemporaryDir> folder; ///< Holds the copy of a glTF model.
    std::unique_ptr<QQuick3DObject> model;
    InstanceTable* table = nullptr;
    QQuick3DTextureData* texture = nullptr;
    qint64 imageKey = 0;
    bool used = false;
};

Pane::Pane(QQuickView& view, AssetLibrary& assets)
    : m_view(view), m_assets(assets),
      m_item(qobject_cast<QQuickItem*>(create("Pane", {{"background", kSky}}))) {
    m_item->setParent(this);
    m_item->setParentItem(view.contentItem());
    connect(&assets, &AssetLibrary::changed, this, [this] {
        std::erase_if(m_drawers, [](const auto& drawer) { return drawer->key.kind == Batch::Kind::Model; });
        emit stale();
    });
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
    const auto found =
        std::ranges::find_if(m_drawers, [&](const auto& drawer) { return drawer->key.drawsLike(batch); });
    if (found != m_drawers.end()) {
        return **found;
    }
    auto drawer =
        std::make_unique<Drawer>(Drawer{{batch.kind, batch.mesh, batch.order, batch.texture, batch.centred}});
    const auto make = [&](const char* component, const QVariantMap& properties) {
        drawer->model.reset(qobject_cast<QQuick3DObject*>(create(component, properties)));
        return drawer->model.get();
    };
    if (batch.kind == Batch::Kind::Model) {
        // Asking also makes the library watch the files.
        if (const std::string problem = m_assets.problem(AssetKind::PictureOrModel, batch.texture.file);
            !problem.empty()) {
            throw Refusal(batch.texture.file, problem);
        }
        // Qt cannot follow a model to a part with a space in its name, so it gets a copy that has no parts.
        const QString source = m_assets.absolutePath(batch.texture.file);
        drawer->folder = std::make_unique<QTemporaryDir>();
        const QString copy = drawer->folder->filePath(QFileInfo(source).fileName());
        writeFile(copy, selfContainedModel(source));
        make("OwnModel", {{"source", QUrl::fromLocalFile(copy)}});
        connect(drawer->model.get(), SIGNAL(boundsChanged()), this, SIGNAL(stale()));
    } else {
        // Blended models are drawn from the largest bias to the smallest.
        const bool squares = batch.kind == Batch::Kind::Squares;
        const double bias =
            40 - (squares ? static_cast<double>(batch.order) : static_cast<double>(Order::Shadows) + 0.5);
        if (!squares) {
            make("Solids", {{"ghost", batch.kind == Batch::Kind::Ghost},
                            {"plain", batch.mesh == Mesh::SmallSlime},
                            {"checks", batch.mesh == Mesh::Floor ? 0.07 : 0}});
        } else if (batch.texture.source == Texture::Source::None) {
            make("Figures", {});
        } else {
            drawer->texture = new QQuick3DTextureData(make("Sprites", {{"nearest", batch.texture.nearest}}));
            drawer->model->setProperty("image", QVariant::fromValue(drawer->texture));
        }
        auto* geometry = new QQuick3DGeometry(drawer->model.get());
        squares ? fillSquare(*geometry) : fillGeometry(*geometry, batch.mesh);
        drawer->model->setProperty("geometry", QVariant::fromValue(geometry));
        drawer->model->setProperty("depthBias", bias);
    }
    drawer->table = new InstanceTable(drawer->model.get());
    drawer->model->setProperty("instancing", QVariant::fromValue<QQuick3DInstancing*>(drawer->table));
    drawer->model->setParentItem(m_item->property("stage").value<QQuick3DObject*>());
    return *m_drawers.emplace_back(std::move(drawer));
}

QImage Pane::imageOf(const Texture& texture) {
    static const QImage slices = slicesImage();
    if (texture.source == Texture::Source::Font) {
        return m_assets.drawablePage(texture.file, texture.page, texture.channel);
    }
    return texture.source == Texture::Source::Picture ? m_assets.picture(texture.file) : slices;
}

void Pane::fill(Drawer& drawer, const Batch& batch, QStringList& notes) {
    drawer.used = true;
    if (batch.kind == Batch::Kind::Model) {
        if (const QString problem = drawer.model->property("problem").toString(); !problem.isEmpty()) {
            notes << QString::fromStdString(batch.texture.file) + ": " + problem;
        }
        drawer.table->fill(fitted(batch, drawer.model->property("low").value<QVector3D>(),
                                  drawer.model->property("high").value<QVector3D>()));
        return;
    }
    if (drawer.texture != nullptr) {
        const QImage image = imageOf(batch.texture);
        drawer.used = !image.isNull();
        if (drawer.used && std::exchange(drawer.imageKey, image.cacheKey()) != image.cacheKey()) {
            fillTexture(*drawer.texture, image);
        }
    }
    drawer.table->fill(batch.instances);
}

void Pane::aim(const Lens& lens) {
    QMatrix4x4 projection;
    const float half = lens.height / 2;
    projection.ortho(-half * lens.aspect, half * lens.aspect, -half, half, 0, 2 * lens.depth());
    m_item->setProperty("projection", projection);
    m_item->setProperty("cameraPosition", toQt(lens.focus - lens.axes.forward * lens.depth()));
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
                fill(drawerFor(batch), batch, notes);
            }
        } catch (const Refusal& refusal) {
            notes << refusal.what();
        }
    }
    // Idle drawers are kept, since making one costs a shader; but not without end.
    constexpr std::size_t kMostDrawers = 96;
    if (m_drawers.size() > kMostDrawers) {
        std::erase_if(m_drawers, [](const auto& drawer) { return !drawer->used; });
    }
    for (const auto& drawer : m_drawers) {
        drawer->model->setProperty("visible", drawer->used);
    }
    QVariantList tear;
    for (const TearBand& band : picture.tear) {
        tear << QVector4D(band.top, band.bottom, band.shift, band.stretch);
    }
    if (!tear.isEmpty() || m_item->clip()) {
        m_item->setProperty("tear", tear);
    }
    aim(picture.lens);
    m_item->setPosition(place.topLeft());
    m_item->setSize(place.size());
    m_item->setProperty("smoothEdges", smoothEdges);
    m_item->setProperty("captionColour", notes.isEmpty() ? theme::kText : theme::kWarning);
    m_item->setProperty("caption", notes.isEmpty() ? caption : notes.join('\n'));
    m_item->setVisible(true);
}

void Pane::setResolution(QSize size) {
    m_item->setProperty("resolution", QSizeF(size.expandedTo({1, 1})));
}

void Pane::hide() {
    m_item->setVisible(false);
}

} // namespace feelsmith
