#include "feelsmith/formats/models/read_model.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/models/gltf_materials.h"
#include "feelsmith/formats/models/posing.h"

#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace feelsmith {
namespace {

constexpr std::size_t kMostSurfaces = 256;
constexpr const char* kTangled = "a node has two parents, or lies inside itself";

std::string lackOf(const std::string& extension) {
    return "it requires " + extension + ", which the preview cannot read";
}

/// Whether a model's shapes can be read although it requires this extension.
bool canReadWith(const QString& extension) {
    // A material's only refine its look, and a texture's is named if its image cannot be read.
    return extension.startsWith("KHR_materials_") || extension.contains("_texture_") ||
           QStringList{"KHR_mesh_quantization", "EXT_meshopt_compression", "KHR_lights_punctual"}.contains(
               extension);
}

QVector3D vectorAt(const std::vector<float>& numbers, std::size_t index) {
    return numbers.empty() ? QVector3D()
                           : QVector3D(numbers[index * 3], numbers[index * 3 + 1], numbers[index * 3 + 2]);
}

QMatrix4x4 matrixAt(const auto* columns) {
    QMatrix4x4 matrix;
    std::transform(columns, columns + 16, matrix.data(),
                   [](double each) { return static_cast<float>(each); });
    return matrix;
}

std::uint32_t checkedIndex(float index, std::size_t count, const char* fault) {
    requireOfModel(index >= 0 && index < static_cast<double>(count), fault);
    return static_cast<std::uint32_t>(index);
}

/// A run of bones, or of values.
struct Range {
    std::size_t first = 0;
    std::size_t count = 0;
};

class ModelReader {
public:
    explicit ModelReader(GltfFile file) : m_source(std::move(file)) {}

    ModelData read() && {
        readNodes();
        m_rest = placesOfNodes(m_model, m_model.values);
        readScene();
        for (const tinygltf::Animation& animation : m_lists.animations) {
            readAnimation(animation);
        }
        for (const char* extension : {"EXT_mesh_gpu_instancing", "KHR_animation_pointer"}) {
            if (std::ranges::count(m_lists.extensionsUsed, extension) > 0) {
                m_model.omissions.push_back("it uses " + std::string(extension) +
                                            ", which the preview leaves out");
            }
        }
        requireOfModel(!m_model.parts.empty() || !m_model.omissions.empty(), "its scene has no mesh to show");
        measure();
        return std::move(m_model);
    }

private:
    void readNodes() {
        std::vector<int> parents(m_lists.nodes.size(), -1);
        for (int index = 0; const tinygltf::Node& node : m_lists.nodes) {
            for (const int child : node.children) {
                requireOfModel(itemOf(parents, child, "nodes") < 0, kTangled);
                parents[child] = index;
            }
            addValues(node.translation, {0, 0, 0});
            addValues(node.rotation, {0, 0, 0, 1});
            addValues(node.scale, {1, 1, 1});
            ++index;
        }
        std::vector<ModelData::Node>& nodes = m_model.nodes;
        for (std::size_t index = 0; index < parents.size(); ++index) {
            if (parents[index] < 0) {
                nodes.push_back({index});
            }
        }
        for (std::size_t next = 0; next < nodes.size(); ++next) {
            const tinygltf::Node& node = m_lists.nodes[nodes[next].index];
            if (node.matrix.size() == 16) {
                nodes[next].matrix = matrixAt(node.matrix.data());
            }
            for (const int child : node.children) {
                nodes.push_back({static_cast<std::size_t>(child), parents[child]});
            }
        }
        requireOfModel(nodes.size() == parents.size(), kTangled);
    }

    void addValues(const std::vector<double>& given, const std::vector<double>& otherwise) {
        for (const double value : given.size() == otherwise.size() ? given : otherwise) {
            m_model.values.push_back(static_cast<float>(value));
        }
    }

    /// Those of its scene, or with none, all that have no parent.
    std::vector<int> roots() const {
        if (!m_lists.scenes.empty()) {
            return itemOf(m_lists.scenes, std::max(m_lists.defaultScene, 0), "scenes").nodes;
        }
        std::vector<int> roots;
        for (const ModelData::Node& node : m_model.nodes) {
            if (node.parent < 0) {
                roots.push_back(static_cast<int>(node.index));
            }
        }
        return roots;
    }

    void readScene() {
        std::vector<int> waiting = roots();
        std::vector<bool> seen(m_lists.nodes.size());
        for (std::size_t next = 0; next < waiting.size(); ++next) {
            const int index = waiting[next];
            const tinygltf::Node& node = itemOf(m_lists.nodes, index, "nodes");
            requireOfModel(!seen[index], kTangled);
            seen[index] = true;
            waiting.insert(waiting.end(), node.children.begin(), node.children.end());
            if (node.mesh != -1) {
                readMesh(index, itemOf(m_lists.meshes, node.mesh, "meshes"));
            }
        }
    }

    void readMesh(int index, const tinygltf::Mesh& mesh) {
        const tinygltf::Node& node = m_lists.nodes[index];
        const std::size_t targets = mesh.primitives.empty() ? 0 : mesh.primitives.front().targets.size();
        m_source.spend(static_cast<double>(targets * sizeof(double) +
                                           mesh.primitives.size() * sizeof(tinygltf::Primitive)));
        m_weights[index] = {m_model.values.size(), targets};
        addValues(node.weights.empty() ? mesh.weights : node.weights, std::vector<double>(targets));
        const Range own{m_model.bones.size(), 1};
        m_model.bones.push_back({static_cast<std::size_t>(index)});
        const Range joints = node.skin != -1 ? jointsOf(node.skin) : Range();
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
                m_model.omissions.emplace_back("the preview leaves out its points and lines");
            } else if (m_source.isOnlyDraco(primitive)) {
                m_model.omissions.push_back(lackOf(kDraco));
            } else if (primitive.attributes.contains("POSITION")) {
                const bool skinned = joints.count > 0 && primitive.attributes.contains("JOINTS_0");
                readPrimitive(primitive, skinned ? joints : own, skinned, m_weights[index]);
            }
        }
    }

    Range jointsOf(int index) {
        const tinygltf::Skin& skin = itemOf(m_lists.skins, index, "skins");
        const auto [found, isNew] =
            m_skins.try_emplace(index, Range{m_model.bones.size(), skin.joints.size()});
        if (isNew) {
            m_source.spend(static_cast<double>(skin.joints.size() * sizeof(ModelData::Bone)));
            const std::vector<float> binds = skin.inverseBindMatrices != -1
                                                 ? m_source.numbers(skin.inverseBindMatrices, 16)
                                                 : std::vector<float>();
            requireOfModel(binds.empty() || binds.size() >= skin.joints.size() * 16,
                           "a skin has fewer matrices than joints");
            for (std::size_t i = 0; i < skin.joints.size(); ++i) {
                itemOf(m_lists.nodes, skin.joints[i], "nodes");
                m_model.bones.push_back({static_cast<std::size_t>(skin.joints[i]),
                                         binds.empty() ? QMatrix4x4() : matrixAt(&binds[i * 16])});
            }
        }
        return found->second;
    }

    /// Empty where there is no such attribute.
    std::vector<float> attribute(const std::map<std::string, int>& attributes, const std::string& name,
                                 std::size_t width, std::size_t count) {
        const auto found = attributes.find(name);
        if (found == attributes.end()) {
            return {};
        }
        requireOfModel(m_source.countOf(found->second) == count, "the attributes of a mesh differ in length");
        return m_source.numbers(found->second, width);
    }

    ModelData::Part& partWith(const ModelData::Surface& surface) {
        const auto found = std::ranges::find(m_model.parts, surface, &ModelData::Part::surface);
        if (found != m_model.parts.end()) {
            return *found;
        }
        requireOfModel(m_model.parts.size() < kMostSurfaces, "it has more than the limit of 256 materials");
        return m_model.parts.emplace_back(ModelData::Part{surface});
    }

    void readPrimitive(const tinygltf::Primitive& primitive, Range bones, bool skinned, Range weights) {
        const std::size_t count = m_source.countOf(primitive.attributes.at("POSITION"));
        const GltfPaint paint = m_materials.paintOf(primitive.material);
        std::vector<ModelData::Vertex> vertices = verticesOf(primitive, count, paint);
        for (ModelData::Vertex& vertex : vertices) {
            vertex.bones.fill(static_cast<std::uint32_t>(bones.first));
        }
        if (skinned) {
            bind(vertices, primitive, bones);
        }
        const ModelData::Bone& bone = m_model.bones[vertices.front().bones[0]];
        const std::vector<std::uint32_t> corners =
            trianglesOf(primitive, count, (m_rest[bone.node] * bone.inverseBind).determinant() < 0);
        if (corners.empty()) {
            return;
        }
        ModelData::Part& part = partWith(paint.surface);
        const auto first = static_cast<std::uint32_t>(part.vertices.size());
        part.vertices.insert(part.vertices.end(), vertices.begin(), vertices.end());
        for (const std::uint32_t corner : corners) {
            part.indices.push_back(first + corner);
        }
        for (std::size_t target = 0; target < std::min(primitive.targets.size(), weights.count); ++target) {
            m_source.spend(static_cast<double>(count));
            const std::vector<float> positions = attribute(primitive.targets[target], "POSITION", 3, count);
            const std::vector<float> normals = attribute(primitive.targets[target], "NORMAL", 3, count);
            for (std::uint32_t i = 0; i < count; ++i) {
                const ModelData::Shift shift{first + i, static_cast<std::uint32_t>(weights.first + target),
                                             vectorAt(positions, i), vectorAt(normals, i)};
                if (shift.position != QVector3D() || shift.normal != QVector3D()) {
                    m_source.spend(sizeof shift);
                    part.shifts.push_back(shift);
                }
            }
        }
    }

    std::vector<ModelData::Vertex> verticesOf(const tinygltf::Primitive& primitive, std::size_t count,
                                              const GltfPaint& paint) {
        const std::vector<float> positions = attribute(primitive.attributes, "POSITION", 3, count);
        const std::vector<float> normals = attribute(primitive.attributes, "NORMAL", 3, count);
        const std::vector<float> uvs =
            attribute(primitive.attributes, "TEXCOORD_" + std::to_string(paint.uvSet), 2, count);
        const std::vector<float> colours = attribute(primitive.attributes, "COLOR_0", 4, count);
        m_source.spend(static_cast<double>(count * sizeof(ModelData::Vertex)));
        std::vector<ModelData::Vertex> vertices(count, {.colour = paint.colourOf({1, 1, 1, 1})});
        for (std::size_t i = 0; i < count; ++i) {
            vertices[i].position = vectorAt(positions, i);
            vertices[i].normal = vectorAt(normals, i);
            if (!uvs.empty()) {
                vertices[i].uv = QVector2D(paint.uvTransform.map(QPointF(uvs[i * 2], uvs[i * 2 + 1])));
            }
            if (!colours.empty()) {
                vertices[i].colour = paint.colourOf(
                    {colours[i * 4], colours[i * 4 + 1], colours[i * 4 + 2], colours[i * 4 + 3]});
            }
        }
        return vertices;
    }

    /// To the first four joints of each vertex, which exporters make the heaviest.
    void bind(std::vector<ModelData::Vertex>& vertices, const tinygltf::Primitive& primitive, Range bones) {
        const std::vector<float> joints = attribute(primitive.attributes, "JOINTS_0", 4, vertices.size());
        const std::vector<float> weights = attribute(primitive.attributes, "WEIGHTS_0", 4, vertices.size());
        requireOfModel(!weights.empty(), "a skinned mesh has no weights");
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const std::span own = std::span(weights).subspan(i * 4, 4);
            const float sum = std::accumulate(own.begin(), own.end(), 0.0F);
            for (std::size_t slot = 0; slot < 4 && sum > 0; ++slot) {
                vertices[i].weights[slot] = own[slot] / sum;
                if (own[slot] != 0) {
                    vertices[i].bones[slot] += checkedIndex(joints[i * 4 + slot], bones.count,
                                                            "a vertex names a joint that its skin lacks");
                }
            }
        }
    }

    /// Three corners each, anticlockwise from the front once the mesh is in its place.
    std::vector<std::uint32_t> trianglesOf(const tinygltf::Primitive& primitive, std::size_t count,
                                           bool mirrored) {
        std::vector<std::uint32_t> given;
        if (primitive.indices == -1) {
            given.resize(count);
            std::iota(given.begin(), given.end(), 0);
        } else {
            for (const float index : m_source.numbers(primitive.indices, 1)) {
                given.push_back(checkedIndex(index, count, "a triangle names a vertex that its mesh lacks"));
            }
        }
        const bool separate = primitive.mode == TINYGLTF_MODE_TRIANGLES;
        const bool fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
        m_source.spend(static_cast<double>(given.size() * sizeof(std::uint32_t) * (separate ? 1 : 3)));
        std::vector<std::uint32_t> corners;
        for (std::size_t i = 0; i + 2 < given.size(); i += separate ? 3 : 1) {
            const bool reversed = mirrored != (!separate && !fan && i % 2 == 1);
            corners.insert(corners.end(), {given[fan ? 0 : i], given[i + (reversed ? 2 : 1)],
                                           given[i + (reversed ? 1 : 2)]});
        }
        return corners;
    }

    /// Empty for what is not drawn.
    Range targetOf(const tinygltf::AnimationChannel& channel) {
        if (channel.target_node == -1) {
            return {};
        }
        itemOf(m_lists.nodes, channel.target_node, "nodes");
        const std::size_t first = channel.target_node * ModelData::kValuesPerNode;
        const std::string& path = channel.target_path;
        return path == "translation" ? Range{first + ModelData::kTranslation, 3}
               : path == "rotation"  ? Range{first + ModelData::kRotation, 4}
               : path == "scale"     ? Range{first + ModelData::kScale, 3}
               : path == "weights"   ? m_weights[channel.target_node]
                                     : Range();
    }

    void readAnimation(const tinygltf::Animation& from) {
        using enum ModelData::Track::Blend;
        ModelData::Animation animation{
            from.name.empty() ? "animation " + std::to_string(m_model.animations.size() + 1) : from.name};
        for (const tinygltf::AnimationChannel& channel : from.channels) {
            const Range target = targetOf(channel);
            if (target.count == 0) {
                continue;
            }
            const tinygltf::AnimationSampler& sampler = itemOf(from.samplers, channel.sampler, "samplers");
            ModelData::Track track{
                target.first,
                target.count,
                channel.target_path == "rotation",
                sampler.interpolation == "STEP"          ? Step
                : sampler.interpolation == "CUBICSPLINE" ? Cubic
                                                         : Linear,
                m_source.numbers(sampler.input, 1),
                m_source.numbers(sampler.output, channel.target_path == "weights" ? 1 : target.count)};
            requireOfModel(std::ranges::is_sorted(track.times), "the times of an animation go backwards");
            requireOfModel(track.keys.size() >=
                               track.times.size() * track.width * (track.blend == Cubic ? 3 : 1),
                           "an animation has fewer values than times");
            animation.seconds = std::max(animation.seconds, track.times.back());
            animation.tracks.push_back(std::move(track));
        }
        m_model.animations.push_back(std::move(animation));
    }

    void measure() {
        const ModelPose rest(m_model, nullptr, 0);
        bool first = true;
        for (const ModelData::Part& part : m_model.parts) {
            const std::vector<PosedVertex> vertices = rest.verticesOf(part);
            for (const std::uint32_t index : part.indices) {
                for (int axis = 0; axis < 3; ++axis) {
                    const float place = vertices[index].position[axis];
                    requireOfModel(std::abs(place) < 1e18F, "it holds a number that is not finite");
                    m_model.low[axis] = first ? place : std::min(m_model.low[axis], place);
                    m_model.high[axis] = first ? place : std::max(m_model.high[axis], place);
                }
                first = false;
            }
        }
    }

    GltfSource m_source;
    const tinygltf::Model& m_lists = m_source.lists();
    ModelData m_model;
    GltfMaterials m_materials{m_source, m_model};
    std::vector<QMatrix4x4> m_rest; ///< By node.
    std::map<int, Range> m_weights; ///< Of morph targets, by node.
    std::map<int, Range> m_skins;
};

} // namespace

ModelData loadModel(const QString& path) {
    GltfFile file(path);
    ModelData model = inFile(path, [&] {
        requireOfModel(file.json.value("asset")["version"].toString().startsWith("2."),
                       "it is not a glTF 2 model");
        ModelData unread;
        for (const QJsonValue extension : file.json.value("extensionsRequired").toArray()) {
            if (!canReadWith(extension.toString())) {
                unread.omissions.push_back(lackOf(extension.toString().left(64).toStdString()));
            }
        }
        return unread.omissions.empty() ? ModelReader(std::move(file)).read() : unread;
    });
    std::ranges::sort(model.omissions);
    model.omissions.erase(std::ranges::unique(model.omissions).begin(), model.omissions.end());
    return model;
}

} // namespace feelsmith
