#include "feelsmith/formats/models/gltf_source.h"

#include "feelsmith/files/files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <meshoptimizer.h>

#include <cmath>

namespace feelsmith {
namespace {

constexpr double kMostSpent = 512 << 20;
constexpr qsizetype kMostItems = 200'000;
constexpr qsizetype kMostJsonBytes = 32 << 20;
constexpr const char* kTooLarge = "it is too large to show; give the preview a simpler model";
constexpr const char* kPacking = "EXT_meshopt_compression";

template <class Whole>
float wholeAt(const char* bytes, bool normalized) {
    const auto value = static_cast<float>(qFromLittleEndian<Whole>(bytes));
    return normalized ? std::max(value / static_cast<float>(std::numeric_limits<Whole>::max()), -1.0F)
                      : value;
}

float floatAt(const char* bytes, bool /*normalized*/) {
    return qFromLittleEndian<float>(bytes);
}

struct Component {
    std::size_t bytes;
    float (*read)(const char*, bool normalized);
};

Component componentOf(int type) {
    static const std::map<int, Component> known{
        {TINYGLTF_COMPONENT_TYPE_BYTE, {1, wholeAt<qint8>}},
        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, {1, wholeAt<quint8>}},
        {TINYGLTF_COMPONENT_TYPE_SHORT, {2, wholeAt<qint16>}},
        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, {2, wholeAt<quint16>}},
        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, {4, wholeAt<quint32>}},
        {TINYGLTF_COMPONENT_TYPE_FLOAT, {4, floatAt}}};
    requireOfModel(known.contains(type), "an accessor has no type or no count");
    return known.at(type);
}

std::string textOf(const tinygltf::Value& value) {
    return value.IsString() ? value.Get<std::string>() : "";
}

tinygltf::Model listsOf(QJsonObject json) {
    json.remove("buffers");
    json.remove("images");
    for (const QJsonValue list : std::as_const(json)) {
        requireOfModel(list.toArray().size() <= kMostItems, kTooLarge);
    }
    const QByteArray text = QJsonDocument(json).toJson(QJsonDocument::Compact);
    requireOfModel(text.size() <= kMostJsonBytes, kTooLarge);
    tinygltf::Model lists;
    std::string errors;
    std::string warnings;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&lists, &errors, &warnings, text.constData(),
                                                  static_cast<unsigned>(text.size()), "")) {
        // Earlier lines are faults that it went on from.
        const QString last = QString::fromStdString(errors).trimmed().section('\n', -1);
        throw Refusal("", "it is not a whole glTF model: " + last.left(200).toStdString());
    }
    return lists;
}

} // namespace

void requireOfModel(bool holds, const char* fault) {
    if (!holds) {
        throw Refusal("", fault);
    }
}

const tinygltf::Value& memberOf(const tinygltf::Value& object, const char* key) {
    static const tinygltf::Value none;
    return object.Has(key) ? object.Get(key) : none;
}

const tinygltf::Value& extensionOf(const tinygltf::ExtensionMap& extensions, const char* name) {
    static const tinygltf::Value none;
    const auto found = extensions.find(name);
    return found != extensions.end() ? found->second : none;
}

double numberOr(const tinygltf::Value& value, double otherwise) {
    return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

int indexOf(const tinygltf::Value& value) {
    return value.IsInt() ? value.GetNumberAsInt() : -1;
}

/// Where numbers lie in a buffer view.
struct GltfSource::Layout {
    int view = -1;
    std::size_t offset = 0;
    int type = 0;
    std::size_t count = 0;
    std::size_t width = 1;
    bool normalized = false;
};

GltfSource::GltfSource(GltfFile file) : m_file(std::move(file)), m_lists(listsOf(m_file.json)) {
    for (const QJsonValue each : m_file.json.value("buffers").toArray()) {
        const QJsonObject buffer = each.toObject();
        const bool hasBytes = buffer.contains("uri");
        const QByteArray bytes = hasBytes            ? bytesOf(buffer)
                                 : m_buffers.empty() ? m_file.chunk()
                                                     : QByteArray();
        requireOfModel(!hasBytes || buffer["byteLength"].toDouble() <= static_cast<double>(bytes.size()),
                       "its data is cut short");
        spend(sizeof bytes);
        m_buffers.push_back(bytes);
    }
}

void GltfSource::spend(double bytes) {
    m_spent += bytes;
    requireOfModel(m_spent <= kMostSpent, kTooLarge);
}

QByteArray GltfSource::bytesOf(const QJsonObject& part) {
    const QString path = m_file.fileOf(part);
    if (!path.isEmpty() && !QFileInfo(path).isFile()) {
        throw Refusal("", "it needs " + quote(part["uri"].toString().toStdString()) +
                              ", and there is no such file");
    }
    const QByteArray bytes = path.isEmpty()
                                 ? QByteArray::fromBase64(part["uri"].toString().section(',', 1).toLatin1())
                                 : QByteArray::fromStdString(readFile(path));
    spend(static_cast<double>(bytes.size()));
    return bytes;
}

std::span<const char> GltfSource::slice(int buffer, double offset, double length) const {
    const QByteArray& bytes = itemOf(m_buffers, buffer, "buffers");
    requireOfModel(offset >= 0 && length >= 0 && offset + length <= static_cast<double>(bytes.size()),
                   "a buffer view reaches past its data");
    return {bytes.constData() + static_cast<std::size_t>(offset), static_cast<std::size_t>(length)};
}

std::span<const char> GltfSource::view(int index) {
    const tinygltf::BufferView& view = itemOf(m_lists.bufferViews, index, "bufferViews");
    const tinygltf::Value& packing = extensionOf(view.extensions, kPacking);
    if (!packing.IsObject()) {
        return slice(view.buffer, static_cast<double>(view.byteOffset), static_cast<double>(view.byteLength));
    }
    if (!m_unpacked.contains(index)) {
        m_unpacked[index] = unpacked(packing);
    }
    const QByteArray& bytes = m_unpacked[index];
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

QByteArray GltfSource::unpacked(const tinygltf::Value& packing) {
    constexpr const char* kDamaged = "its meshopt data is damaged";
    const std::span<const char> packed =
        slice(indexOf(memberOf(packing, "buffer")), numberOr(memberOf(packing, "byteOffset"), 0),
              numberOr(memberOf(packing, "byteLength"), 0));
    const int count = indexOf(memberOf(packing, "count"));
    const int stride = indexOf(memberOf(packing, "byteStride"));
    const std::string mode = textOf(memberOf(packing, "mode"));
    // The decoders abort on sizes that they do not expect.
    requireOfModel(count > 0 && (mode == "ATTRIBUTES"
                                     ? stride > 0 && stride <= 256 && stride % 4 == 0
                                     : (stride == 2 || stride == 4) &&
                                           (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0))),
                   kDamaged);
    spend(static_cast<double>(count) * stride);
    QByteArray bytes(qsizetype{count} * stride, 0);
    const auto* from = reinterpret_cast<const unsigned char*>(packed.data());
    void* to = bytes.data();
    const int fault =
        mode == "ATTRIBUTES" ? meshopt_decodeVertexBuffer(to, count, stride, from, packed.size())
        : mode == "INDICES"  ? meshopt_decodeIndexSequence(to, count, stride, from, packed.size())
                             : meshopt_decodeIndexBuffer(to, count, stride, from, packed.size());
    requireOfModel(fault == 0, kDamaged);
    const std::string filter = textOf(memberOf(packing, "filter"));
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(to, count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(to, count, stride);
    } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(to, count, stride);
    } else {
        requireOfModel(filter.empty() || filter == "NONE", kDamaged);
    }
    return bytes;
}

std::vector<float> GltfSource::read(const Layout& layout) {
    const Component component = componentOf(layout.type);
    const std::span<const char> bytes = view(layout.view);
    const std::size_t size = component.bytes * layout.width;
    const std::size_t stride = std::max(m_lists.bufferViews[layout.view].byteStride, size);
    requireOfModel(layout.offset <= bytes.size() && size <= bytes.size() - layout.offset &&
                       layout.count - 1 <= (bytes.size() - layout.offset - size) / stride,
                   "an accessor reaches past its data");
    spend(static_cast<double>(layout.count * layout.width * sizeof(float)));
    std::vector<float> numbers;
    numbers.reserve(layout.count * layout.width);
    for (std::size_t element = 0; element < layout.count; ++element) {
        for (std::size_t at = 0; at < size; at += component.bytes) {
            numbers.push_back(
                component.read(&bytes[layout.offset + element * stride + at], layout.normalized));
            requireOfModel(std::isfinite(numbers.back()), "it holds a number that is not finite");
        }
    }
    return numbers;
}

bool GltfSource::isOnlyDraco(const tinygltf::Primitive& primitive) const {
    const auto positions = primitive.attributes.find("POSITION");
    return primitive.extensions.contains(kDraco) && positions != primitive.attributes.end() &&
           itemOf(m_lists.accessors, positions->second, "accessors").bufferView < 0;
}

std::size_t GltfSource::countOf(int accessor) const {
    const std::size_t count = itemOf(m_lists.accessors, accessor, "accessors").count;
    requireOfModel(count > 0, "an accessor has no type or no count");
    return count;
}

std::vector<float> GltfSource::numbers(int accessor, std::size_t width) {
    const std::size_t count = countOf(accessor);
    const tinygltf::Accessor& from = m_lists.accessors[accessor];
    const auto own = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(from.type));
    requireOfModel(own == width || (own == 3 && width == 4), "an accessor has the wrong type for its use");
    std::vector<float> numbers;
    if (from.bufferView >= 0) {
        numbers = read({from.bufferView, from.byteOffset, from.componentType, count, own, from.normalized});
    } else {
        spend(static_cast<double>(count) * static_cast<double>(own * sizeof(float)));
        numbers.resize(count * own);
    }
    if (const auto& sparse = from.sparse; sparse.isSparse) {
        const auto changed = static_cast<std::size_t>(sparse.count);
        const std::vector<float> places =
            read({sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                  sparse.indices.componentType, changed});
        const std::vector<float> values =
            read({sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                  from.componentType, changed, own, from.normalized});
        for (std::size_t i = 0; i < changed; ++i) {
            requireOfModel(places[i] >= 0 && places[i] < static_cast<double>(count),
                           "an accessor reaches past its data");
            std::copy_n(&values[i * own], own, &numbers[static_cast<std::size_t>(places[i]) * own]);
        }
    }
    if (own == width) {
        return numbers;
    }
    std::vector<float> widened(count * width, 1);
    for (std::size_t i = 0; i < count; ++i) {
        std::copy_n(&numbers[i * own], own, &widened[i * width]);
    }
    return widened;
}

std::pair<QByteArray, std::string> GltfSource::image(int index) {
    const QJsonValue found = m_file.json.value("images").toArray().at(index);
    requireOfModel(found.isObject(), "it refers to one of its images that it does not have");
    const QJsonObject image = found.toObject();
    const QString name = m_file.fileOf(image).isEmpty() ? image["name"].toString() : image["uri"].toString();
    const std::string called = name.isEmpty() ? "number " + std::to_string(index) : quote(name.toStdString());
    if (image.contains("uri")) {
        return {bytesOf(image), called};
    }
    const std::span<const char> bytes = view(image["bufferView"].toInt(-1));
    spend(static_cast<double>(bytes.size()));
    return {QByteArray(bytes.data(), std::ssize(bytes)), called};
}

} // namespace feelsmith
