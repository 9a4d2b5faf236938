#include "feelsmith/formats/models/gltf_materials.h"

#include <QBuffer>
#include <QImageReader>

#include <cmath>

namespace feelsmith {
namespace {

constexpr int kLargestSide = 2048; // Pixels; a larger texture is scaled down.
constexpr double kMostPixels = 512 << 20;

float toSrgb(double linear) {
    const double bounded = std::clamp(linear, 0.0, 1.0);
    return static_cast<float>(bounded <= 0.0031308 ? bounded * 12.92
                                                   : 1.055 * std::pow(bounded, 1 / 2.4) - 0.055);
}

double numberIn(const tinygltf::Value& list, int index, double otherwise) {
    return list.IsArray() ? numberOr(list.Get(index), otherwise) : otherwise;
}

ModelData::Surface::Wrap wrapOf(int mode) {
    using enum ModelData::Surface::Wrap;
    return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? Clamp
           : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Mirror
                                                           : Repeat;
}

QTransform uvTransformOf(const tinygltf::Value& transform) {
    const tinygltf::Value& offset = memberOf(transform, "offset");
    const tinygltf::Value& scale = memberOf(transform, "scale");
    return QTransform::fromTranslate(numberIn(offset, 0, 0), numberIn(offset, 1, 0))
        .rotateRadians(-numberOr(memberOf(transform, "rotation"), 0))
        .scale(numberIn(scale, 0, 1), numberIn(scale, 1, 1));
}

} // namespace

QVector4D GltfPaint::colourOf(QVector4D own) const {
    const QVector4D linear = own * factor;
    return {toSrgb(linear.x()), toSrgb(linear.y()), toSrgb(linear.z()),
            opaque ? 1 : std::clamp(linear.w(), 0.0F, 1.0F)};
}

GltfPaint GltfMaterials::paintOf(int material) {
    GltfPaint paint;
    if (material == -1) {
        return paint;
    }
    const tinygltf::Material& from = itemOf(m_source.lists().materials, material, "materials");
    const bool masked = from.alphaMode == "MASK";
    paint.surface = {.blended = from.alphaMode == "BLEND",
                     .cutoff = masked ? static_cast<float>(from.alphaCutoff) : 0,
                     .doubleSided = from.doubleSided,
                     .lit = !from.extensions.contains("KHR_materials_unlit")};
    paint.opaque = !masked && !paint.surface.blended;
    // With a texture, the factor is mostly white and says nothing of where the glow is.
    if (const std::vector<double>& glow = from.emissiveFactor;
        glow.size() == 3 && from.emissiveTexture.index < 0) {
        paint.surface.glow = {toSrgb(glow[0]), toSrgb(glow[1]), toSrgb(glow[2])};
    }
    // Older files keep their colour in this extension.
    const tinygltf::Value& glossy = extensionOf(from.extensions, "KHR_materials_pbrSpecularGlossiness");
    const std::vector<double>& factor = from.pbrMetallicRoughness.baseColorFactor;
    for (int i = 0; i < 4; ++i) {
        paint.factor[i] = static_cast<float>(
            numberIn(memberOf(glossy, "diffuseFactor"), i, factor.size() == 4 ? factor[i] : 1));
    }
    const tinygltf::TextureInfo& base = from.pbrMetallicRoughness.baseColorTexture;
    const tinygltf::Value& transform = extensionOf(base.extensions, "KHR_texture_transform");
    const int otherSet = indexOf(memberOf(transform, "texCoord"));
    paint.uvSet = otherSet >= 0 ? otherSet : base.texCoord;
    paint.uvTransform = uvTransformOf(transform);
    if (const int texture =
            base.index != -1 ? base.index : indexOf(memberOf(memberOf(glossy, "diffuseTexture"), "index"));
        texture != -1) {
        addTexture(paint, texture);
    }
    return paint;
}

void GltfMaterials::addTexture(GltfPaint& paint, int index) {
    const tinygltf::Texture& texture = itemOf(m_source.lists().textures, index, "textures");
    if (texture.sampler != -1) {
        const tinygltf::Sampler& sampler = itemOf(m_source.lists().samplers, texture.sampler, "samplers");
        paint.surface.wrap = {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)};
        paint.surface.nearest = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
    }
    // An image that is neither PNG nor JPEG is named by an extension.
    int image = texture.source;
    std::string extension;
    for (const auto& [name, value] : texture.extensions) {
        if (image == -1) {
            image = indexOf(memberOf(value, "source"));
            extension = name;
        }
    }
    if (image != -1) {
        const std::pair key(image, paint.opaque);
        if (!m_pictures.contains(key)) {
            m_pictures[key] = addPicture(image, paint.opaque, extension);
        }
        paint.surface.picture = m_pictures[key];
    }
}

int GltfMaterials::addPicture(int image, bool opaque, const std::string& extension) {
    auto [bytes, name] = m_source.image(image);
    QBuffer buffer(&bytes);
    // Naming the usual format saves loading every plugin to ask.
    QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "");
    QImageReader::setAllocationLimit(2048);
    const QSizeF size = reader.size().expandedTo({0, 0});
    m_pixelsRead += size.width() * size.height();
    QImage picture = m_pixelsRead <= kMostPixels ? reader.read() : QImage();
    if (picture.isNull()) {
        m_model.omissions.push_back(!extension.empty() ? "its textures require " + extension +
                                                             ", which the preview cannot read"
                                                       : "the preview cannot read its texture " + name);
        return -1;
    }
    picture.convertTo(QImage::Format_ARGB32);
    if (opaque) {
        picture.convertTo(QImage::Format_RGB32);
    }
    picture = picture.scaled(picture.size().boundedTo({kLargestSide, kLargestSide}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    m_source.spend(static_cast<double>(picture.sizeInBytes()) / 2); // Room for a few dozen of the largest.
    m_model.pictures.push_back(picture);
    return static_cast<int>(m_model.pictures.size()) - 1;
}

} // namespace feelsmith
