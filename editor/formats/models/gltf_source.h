#pragma once

#include "feelsmith/formats/models/gltf_file.h"

#include <tiny_gltf.h>

#include <span>

namespace feelsmith {

constexpr const char* kDraco = "KHR_draco_mesh_compression";

/// Throws a Refusal unless it holds.
void requireOfModel(bool holds, const char* fault);

/// An item of one of a model's lists, or a Refusal.
template <class Item>
const Item& itemOf(const std::vector<Item>& list, int index, const char* listName) {
    if (index < 0 || index >= std::ssize(list)) {
        requireOfModel(
            false, ("it refers to one of its " + std::string(listName) + " that it does not have").c_str());
    }
    return list[index];
}

/// A null value where it is missing, or `object` is none.
const tinygltf::Value& memberOf(const tinygltf::Value& object, const char* key);
const tinygltf::Value& extensionOf(const tinygltf::ExtensionMap& extensions, const char* name);
double numberOr(const tinygltf::Value& value, double otherwise);
/// −1 for what is no index.
int indexOf(const tinygltf::Value& value);

/// The lists of a glTF file, as tinygltf reads them, and the numbers behind them. tinygltf checks few
/// offsets and cannot open meshopt's buffers, so it is never given the bytes. Every fault is a Refusal.
class GltfSource {
public:
    explicit GltfSource(GltfFile file);

    const tinygltf::Model& lists() const { return m_lists; }
    /// Some exporters do not say that they require Draco, though they leave no other copy of the mesh.
    bool isOnlyDraco(const tinygltf::Primitive& primitive) const;
    /// Of an accessor.
    std::size_t countOf(int accessor) const;
    /// An accessor's numbers, `width` to an element. A last component that it lacks is 1.
    std::vector<float> numbers(int accessor, std::size_t width);
    /// An image's file, and what to call it.
    std::pair<QByteArray, std::string> image(int index);
    /// Counts memory or work against a limit, since a small file can ask for any amount.
    void spend(double bytes);

private:
    struct Layout;

    QByteArray bytesOf(const QJsonObject& part);
    std::span<const char> slice(int buffer, double offset, double length) const;
    std::span<const char> view(int index);
    QByteArray unpacked(const tinygltf::Value& packing);
    std::vector<float> read(const Layout& layout);

    GltfFile m_file;
    tinygltf::Model m_lists;
    std::vector<QByteArray> m_buffers;
    std::map<int, QByteArray> m_unpacked; ///< By buffer view.
    double m_spent = 0;
};

} // namespace feelsmith
