#include "feelsmith/formats/models/posing.h"

#include <QQuaternion>

#include <meshoptimizer.h>

#include <cmath>

namespace feelsmith {
namespace {

QVector3D vectorAt(const float* values) {
    return {values[0], values[1], values[2]};
}

QQuaternion turnAt(const float* values) {
    return QQuaternion(values[3], vectorAt(values)).normalized();
}

void sample(const ModelData::Track& track, float seconds, float* values) {
    using enum ModelData::Track::Blend;
    const std::size_t after = std::ranges::upper_bound(track.times, seconds) - track.times.begin();
    const std::size_t from = std::max<std::size_t>(after, 1) - 1;
    const std::size_t to = std::min(after, track.times.size() - 1);
    const float span = track.times[to] - track.times[from];
    const float t = span > 0 && track.blend != Step ? (seconds - track.times[from]) / span : 0;
    const std::size_t width = track.width;
    const auto valueOf = [&](std::size_t key) {
        return &track.keys[(track.blend == Cubic ? key * 3 + 1 : key) * width];
    };
    const float* a = valueOf(from);
    const float* b = valueOf(to);
    if (track.isRotation && track.blend == Linear) {
        const QQuaternion turn = QQuaternion::slerp(turnAt(a), turnAt(b), t);
        std::ranges::copy(std::array{turn.x(), turn.y(), turn.z(), turn.scalar()}, values);
        return;
    }
    for (std::size_t i = 0; i < width; ++i) {
        values[i] = track.blend != Cubic
                        ? std::lerp(a[i], b[i], t)
                        : std::lerp(a[i], b[i], t * t * (3 - 2 * t)) +
                              span * t * (1 - t) * ((a + width)[i] * (1 - t) - (b - width)[i] * t);
    }
}

QVector3D along(const std::array<QVector3D, 3>& axes, QVector3D vector) {
    return axes[0] * vector.x() + axes[1] * vector.y() + axes[2] * vector.z();
}

} // namespace

const ModelData::Animation* animationNamed(const ModelData& model, std::string_view name) {
    const QString wanted = QString::fromStdString(std::string(name));
    const ModelData::Animation* found = nullptr;
    for (const ModelData::Animation& animation : model.animations) {
        const QString own = QString::fromStdString(animation.name);
        if (own.compare(wanted, Qt::CaseInsensitive) == 0) {
            return &animation;
        }
        if (found == nullptr && own.endsWith('|' + wanted, Qt::CaseInsensitive)) {
            found = &animation;
        }
    }
    return found;
}

std::vector<QMatrix4x4> placesOfNodes(const ModelData& model, const std::vector<float>& values) {
    std::vector<QMatrix4x4> places(model.nodes.size());
    for (const ModelData::Node& node : model.nodes) {
        QMatrix4x4 place = node.parent >= 0 ? places[node.parent] : QMatrix4x4();
        if (node.matrix) {
            place *= *node.matrix;
        } else {
            const float* own = &values[node.index * ModelData::kValuesPerNode];
            place.translate(vectorAt(own + ModelData::kTranslation));
            place.rotate(turnAt(own + ModelData::kRotation));
            place.scale(vectorAt(own + ModelData::kScale));
        }
        places[node.index] = place;
    }
    return places;
}

ModelPose::ModelPose(const ModelData& model, const ModelData::Animation* animation, float seconds)
    : m_values(model.values) {
    if (animation != nullptr) {
        for (const ModelData::Track& track : animation->tracks) {
            sample(track, seconds, &m_values[track.target]);
        }
    }
    const std::vector<QMatrix4x4> places = placesOfNodes(model, m_values);
    for (const ModelData::Bone& bone : model.bones) {
        const QMatrix4x4 place = places[bone.node] * bone.inverseBind;
        const std::array axes{place.column(0).toVector3D(), place.column(1).toVector3D(),
                              place.column(2).toVector3D()};
        // Normals keep about their length, whatever the scale of the rig.
        const float scale = std::max({axes[0].length(), axes[1].length(), axes[2].length(), 1e-30F});
        const auto across = [&](int a, int b) {
            return QVector3D::crossProduct(axes[a] / scale, axes[b] / scale);
        };
        m_bones.push_back({place.column(3).toVector3D(), axes, {across(1, 2), across(2, 0), across(0, 1)}});
    }
}

std::vector<PosedVertex> ModelPose::verticesOf(const ModelData::Part& part) const {
    std::vector<PosedVertex> posed;
    posed.reserve(part.vertices.size());
    for (const ModelData::Vertex& vertex : part.vertices) {
        posed.push_back({vertex.position, vertex.normal, vertex.uv, vertex.colour});
    }
    for (const ModelData::Shift& shift : part.shifts) {
        posed[shift.vertex].position += shift.position * m_values[shift.weight];
        posed[shift.vertex].normal += shift.normal * m_values[shift.weight];
    }
    for (std::size_t i = 0; i < posed.size(); ++i) {
        const QVector3D position = std::exchange(posed[i].position, {});
        const QVector3D normal = std::exchange(posed[i].normal, {});
        for (std::size_t slot = 0; slot < 4; ++slot) {
            if (const float weight = part.vertices[i].weights[slot]; weight != 0) {
                const Placing& bone = m_bones[part.vertices[i].bones[slot]];
                posed[i].position += (bone.origin + along(bone.axes, position)) * weight;
                posed[i].normal += along(bone.normalAxes, normal) * weight;
            }
        }
    }
    return posed;
}

std::vector<ModelData::Part> coarseParts(const ModelData& model, double share) {
    constexpr std::size_t kFewestCorners = 36; // A box's.
    const ModelPose rest(model, nullptr, 0);
    std::vector<ModelData::Part> parts;
    for (const ModelData::Part& whole : model.parts) {
        const std::vector<PosedVertex> posed = rest.verticesOf(whole);
        const std::size_t count = whole.indices.size();
        const std::size_t wanted =
            std::max(static_cast<std::size_t>(static_cast<double>(count) * share), kFewestCorners);
        if (count <= wanted) {
            parts.push_back(whole);
            continue;
        }
        std::vector<QVector3D> places(posed.size(),
                                      model.low); // A vertex that no triangle has may lie anywhere.
        for (const std::uint32_t index : whole.indices) {
            places[index] = posed[index].position;
        }
        std::vector<std::uint32_t> kept(count);
        kept.resize(meshopt_simplifySloppy(kept.data(), whole.indices.data(), count,
                                           reinterpret_cast<const float*>(places.data()), places.size(),
                                           sizeof(QVector3D), wanted, 1, nullptr));
        ModelData::Part& part = parts.emplace_back(ModelData::Part{whole.surface});
        std::multimap<std::uint32_t, std::uint32_t> copies;
        for (std::uint32_t corner = 0; corner < kept.size(); ++corner) {
            // Corners now come from faces that lay apart, and the texture between theirs is anything.
            ModelData::Vertex& vertex = part.vertices.emplace_back(whole.vertices[kept[corner]]);
            vertex.uv = whole.vertices[kept[corner - corner % 3]].uv;
            vertex.normal = {};
            part.indices.push_back(corner);
            copies.emplace(kept[corner], corner);
        }
        for (const ModelData::Shift& shift : whole.shifts) {
            for (auto [copy, last] = copies.equal_range(shift.vertex); copy != last; ++copy) {
                part.shifts.push_back({copy->second, shift.weight, shift.position});
            }
        }
    }
    return parts;
}

} // namespace feelsmith
