#include "feelsmith/preview/model_drawer.h"

#include "feelsmith/assets/animation_names.h"
#include "feelsmith/formats/models/posing.h"
#include "feelsmith/preview/gpu_data.h"
#include "feelsmith/schema/problem.h"

#include <cmath>

namespace feelsmith {
namespace {

// The work of one picture, for each model.
constexpr std::size_t kMostMoments = 32;
constexpr std::size_t kMostPosedVertices = 300'000;
constexpr std::size_t kMostDraws = 256;
constexpr double kMostTriangles = 250'000;
/// Up to this many keep every triangle, and as many that fade show through each other.
constexpr std::size_t kFew = 16;

/// Scales a model to a width of 1 about its pivot, and turns its front, +Z, to +X.
Instance fitted(Instance instance, const ModelData& model, bool centred) {
    const float width = std::max(model.high.x() - model.low.x(), model.high.z() - model.low.z());
    const float scale = width > 0 ? 1 / width : 1;
    const QVector3D middle = (model.low + model.high) / 2;
    const Vec3 front = instance.x;
    instance.x = instance.z * scale;
    instance.y = instance.y * scale;
    instance.z = front * -scale;
    instance.position += instance.z * middle.z() - instance.x * middle.x() -
                         instance.y * (centred ? middle.y() : model.low.y());
    return instance;
}

bool mayShow(const Instance& instance, const ModelData& model, const Lens& lens) {
    constexpr float kReach = 4; // Of its own size, since an animation may carry it away.
    const float size = (model.high - model.low).length() *
                       std::max({length(instance.x), length(instance.y), length(instance.z)});
    const QVector3D middle = (model.low + model.high) / 2;
    const Vec2 place = lens.project(instance.position + instance.x * middle.x() + instance.y * middle.y() -
                                    instance.z * middle.z());
    const float margin = kReach * size * 2 / lens.height;
    return instance.colour.a > 0 && std::abs(place.x) < lens.aspect() + margin &&
           std::abs(place.y) < 1 + margin;
}

std::string lackOf(std::string_view name, const ModelData& model) {
    std::vector<std::string> names;
    std::ranges::transform(model.animations, std::back_inserter(names), &ModelData::Animation::name);
    return lackOfAnimation(names, name);
}

template <class Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

QQuick3DGeometry* makeGeometry(QQuick3DObject& parent) {
    using Attribute = QQuick3DGeometry::Attribute;
    auto* geometry = new QQuick3DGeometry(&parent);
    geometry->setStride(sizeof(PosedVertex));
    geometry->addAttribute(Attribute::PositionSemantic, offsetof(PosedVertex, position), Attribute::F32Type);
    geometry->addAttribute(Attribute::NormalSemantic, offsetof(PosedVertex, normal), Attribute::F32Type);
    geometry->addAttribute(Attribute::TexCoord0Semantic, offsetof(PosedVertex, uv), Attribute::F32Type);
    // As a colour attribute, Qt would multiply it by the instance's colour before the shader sees it.
    geometry->addAttribute(Attribute::TangentSemantic, offsetof(PosedVertex, colour), Attribute::F32Type);
    geometry->addAttribute(Attribute::TexCoord1Semantic, offsetof(PosedVertex, colour) + 2 * sizeof(float),
                           Attribute::F32Type);
    geometry->addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    geometry->setBounds({-1, -1, -1}, {1, 1, 1}); // Like every batch's, so that only the bias orders them.
    return geometry;
}

} // namespace

struct ModelDrawer::Wearer {
    Instance instance;
    Moment moment;
};

/// The objects that draw one group.
struct ModelDrawer::Slot {
    struct Piece {
        QQuick3DGeometry* geometry = nullptr;
        QObject* colour = nullptr;
        QObject* depth =
            nullptr; ///< Drawn first where the part shows through, so that only its nearest face does.
    };

    InstanceTable* table = nullptr;
    std::vector<Piece> pieces; ///< By part.
    Moment moment;
    const std::vector<ModelData::Part>* parts = nullptr; ///< Those that the geometry holds.
    bool used = false;
};

ModelDrawer::ModelDrawer(std::shared_ptr<const ModelData> model, QQuick3DObject& root, Create create,
                         double bias)
    : m_model(std::move(model)), m_root(root), m_create(std::move(create)), m_bias(bias) {}

ModelDrawer::~ModelDrawer() = default;

std::vector<std::string> ModelDrawer::fill(const Batch& batch, const Lens& lens) {
    std::vector<std::string> notes = m_model->omissions;
    if (m_model->parts.empty()) {
        return notes;
    }
    const std::vector<Wearer> wearers = wearersOf(batch, lens, notes);
    const std::vector<ModelData::Part>& parts = partsFor(wearers.size());
    Groups groups = groupsOf(wearers, parts);
    const auto take = [&](Slot& slot, Groups::iterator group) {
        pose(slot, group->first, parts);
        dress(slot, group->first, parts);
        slot.table->fill(group->second);
        groups.erase(group);
    };
    // A slot keeps its group if it can, which saves posing it again.
    for (const auto& slot : m_slots) {
        const auto group = groups.find(slot->moment);
        slot->used = group != groups.end();
        if (slot->used) {
            take(*slot, group);
        }
    }
    for (const auto& slot : m_slots) {
        if (!slot->used && !groups.empty()) {
            take(*slot, groups.begin());
        } else if (!slot->used) {
            for (const Slot::Piece& piece : slot->pieces) {
                piece.colour->setProperty("visible", false);
                piece.depth->setProperty("visible", false);
            }
        }
    }
    while (!groups.empty()) {
        take(*m_slots.emplace_back(makeSlot()), groups.begin());
    }
    return notes;
}

std::vector<ModelDrawer::Wearer> ModelDrawer::wearersOf(const Batch& batch, const Lens& lens,
                                                        std::vector<std::string>& notes) const {
    std::map<std::string_view, const ModelData::Animation*> named;
    const auto find = [&](std::string_view name) {
        const auto [found, isNew] = named.try_emplace(name);
        return isNew && !name.empty() ? found->second = animationNamed(*m_model, name) : found->second;
    };
    std::vector<std::string_view> lacking;
    std::vector<Wearer> wearers;
    std::vector<std::size_t> fading;
    for (std::size_t i = 0; i < batch.instances.size(); ++i) {
        const auto& [asked, ofState] = batch.playing[i];
        const bool found = find(asked.name) != nullptr;
        if (!found && !asked.name.empty() && std::ranges::count(lacking, asked.name) == 0) {
            lacking.push_back(asked.name);
            notes.push_back(lackOf(asked.name, *m_model));
        }
        const Instance instance = fitted(batch.instances[i], *m_model, batch.centred);
        if (!mayShow(instance, *m_model, lens)) {
            continue;
        }
        Moment moment{.mirrored =
                          QVector3D::dotProduct(QVector3D::crossProduct(toQt(instance.x), toQt(instance.y)),
                                                toQt(instance.z)) > 0};
        const Playing::Animation& playing = found ? asked : ofState;
        if (const ModelData::Animation* animation = find(playing.name)) {
            moment.animation = static_cast<int>(animation - m_model->animations.data());
            moment.seconds =
                animation->seconds > 0
                    ? static_cast<float>(std::fmod(std::max(playing.seconds, 0.0), animation->seconds))
                    : 0;
        }
        if (instance.colour.a < 1) {
            fading.push_back(wearers.size());
        }
        wearers.push_back({instance, moment});
    }
    std::ranges::stable_sort(
        fading, {}, [&](std::size_t i) { return -dot(wearers[i].instance.position, lens.axes.forward); });
    for (int layer = 1; const std::size_t i : fading) {
        wearers[i].moment.layer = fading.size() <= kFew ? layer++ : layer;
    }
    return wearers;
}

const std::vector<ModelData::Part>& ModelDrawer::partsFor(std::size_t wearers) {
    double triangles = 0;
    for (const ModelData::Part& part : m_model->parts) {
        triangles += static_cast<double>(part.indices.size() * wearers) / 3;
    }
    if (wearers <= kFew || triangles <= kMostTriangles) {
        return m_model->parts;
    }
    const auto halvings = static_cast<int>(std::ceil(std::log2(triangles / kMostTriangles)));
    if (!m_coarse.contains(halvings)) {
        m_coarse[halvings] = coarseParts(*m_model, std::exp2(-halvings));
    }
    return m_coarse[halvings];
}

ModelDrawer::Groups ModelDrawer::groupsOf(const std::vector<Wearer>& wearers,
                                          const std::vector<ModelData::Part>& parts) const {
    std::size_t vertices = m_model->nodes.size() + m_model->bones.size(); // Which cost about as much.
    for (const ModelData::Part& part : parts) {
        vertices += part.vertices.size();
    }
    const std::size_t most = std::clamp<std::size_t>(
        std::min(kMostPosedVertices / vertices, kMostDraws / parts.size()), 4, kMostMoments);
    // First each at its own time, and then at one of ever fewer frames of its animation.
    constexpr int kExact = 128;
    for (int frames = kExact;; frames /= 2) {
        Groups groups;
        for (const Wearer& wearer : wearers) {
            Moment moment = wearer.moment;
            if (frames != kExact) {
                moment.layer = std::min(moment.layer, 1);
            }
            if (frames != kExact && moment.seconds > 0) {
                const float frame =
                    m_model->animations[moment.animation].seconds / static_cast<float>(frames);
                moment.seconds = std::floor(moment.seconds / frame) * frame;
            }
            groups[moment].push_back(wearer.instance);
            if (groups.size() > most && frames > 1) {
                break;
            }
        }
        if (groups.size() <= most || frames == 1) {
            return groups;
        }
    }
}

std::unique_ptr<ModelDrawer::Slot> ModelDrawer::makeSlot() {
    auto slot = std::make_unique<Slot>(Slot{new InstanceTable(&m_root)});
    for (std::size_t part = 0; part < m_model->parts.size(); ++part) {
        QQuick3DGeometry* geometry = makeGeometry(m_root);
        const auto make = [&] {
            auto* object = qobject_cast<QQuick3DObject*>(m_create("ModelPart", {}));
            object->setParent(&m_root);
            object->setParentItem(&m_root);
            object->setProperty("geometry", QVariant::fromValue(geometry));
            object->setProperty("instancing", QVariant::fromValue<QQuick3DInstancing*>(slot->table));
            return object;
        };
        slot->pieces.push_back({geometry, make(), make()});
    }
    return slot;
}

void ModelDrawer::pose(Slot& slot, const Moment& moment, const std::vector<ModelData::Part>& parts) {
    const Moment before = std::exchange(slot.moment, moment);
    const bool sameParts = std::exchange(slot.parts, &parts) == &parts;
    if (sameParts && before.animation == moment.animation && before.seconds == moment.seconds) {
        return;
    }
    const ModelPose pose(*m_model, moment.animation >= 0 ? &m_model->animations[moment.animation] : nullptr,
                         moment.seconds);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        QQuick3DGeometry& geometry = *slot.pieces[part].geometry;
        geometry.setVertexData(bytesOf(pose.verticesOf(parts[part])));
        if (!sameParts) {
            geometry.setIndexData(bytesOf(parts[part].indices));
        }
        geometry.update();
    }
}

void ModelDrawer::dress(Slot& slot, const Moment& moment, const std::vector<ModelData::Part>& parts) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const bool blended = parts[part].surface.blended;
        const bool showsThrough = blended || moment.layer > 0;
        const auto set = [&](QObject* object, bool visible, Pass pass, int step) {
            object->setProperty("visible", visible);
            if (visible) {
                object->setProperty("surface", QVariant::fromValue(materialOf(part, pass, moment.mirrored)));
                object->setProperty("depthBias", m_bias - 0.003 * (moment.layer * 3 + step));
            }
        };
        const bool any = !parts[part].indices.empty();
        set(slot.pieces[part].depth, any && showsThrough, Pass::Depth, 0);
        set(slot.pieces[part].colour, any, showsThrough ? Pass::Blend : Pass::Solid, blended ? 2 : 1);
    }
}

QObject* ModelDrawer::materialOf(std::size_t part, Pass pass, bool mirrored) {
    QObject*& material = m_materials[{part, pass, mirrored}];
    if (material == nullptr) {
        constexpr float kHides = 0.95F; // The alpha from which a blended face hides those behind it.
        const ModelData::Surface& surface = m_model->parts[part].surface;
        material = m_create("ModelSurface",
                            {{"showsThrough", pass != Pass::Solid},
                             {"depthOnly", pass == Pass::Depth},
                             {"doubleSided", surface.doubleSided},
                             {"mirrored", mirrored},
                             {"cutoff", pass == Pass::Depth && surface.blended ? kHides : surface.cutoff},
                             {"blended", surface.blended},
                             {"lit", surface.lit},
                             {"glow", surface.glow},
                             {"nearest", surface.nearest},
                             {"wrapAcross", static_cast<int>(surface.wrap[0])},
                             {"wrapDown", static_cast<int>(surface.wrap[1])}});
        material->setParent(&m_root);
        qobject_cast<QQuick3DObject*>(material)->setParentItem(&m_root);
        material->setProperty("image", QVariant::fromValue(textureOf(surface.picture)));
    }
    return material;
}

QQuick3DTextureData* ModelDrawer::textureOf(int picture) {
    QQuick3DTextureData*& texture = m_textures[picture];
    if (texture == nullptr) {
        QImage white(1, 1, QImage::Format_RGB32);
        white.fill(Qt::white);
        texture = new QQuick3DTextureData(&m_root);
        fillTexture(*texture, picture >= 0 ? m_model->pictures[picture] : white);
    }
    return texture;
}

} // namespace feelsmith
