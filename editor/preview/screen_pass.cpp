#include "feelsmith/preview/screen_pass.h"

#include <QSGGeometryNode>
#include <QSGMaterial>
#include <QSGTexture>
#include <QSGTextureProvider>

#include <cstring>

namespace feelsmith {
namespace {

/// A ShaderEffect would do, but it takes no array of uniforms.
struct ScreenMaterial : QSGMaterial {
    ScreenMaterial() { setFlag(Blending); } // So that it is drawn after its source, which lies under it.

    QSGMaterialType* type() const override {
        static QSGMaterialType type;
        return &type;
    }
    QSGMaterialShader* createShader(QSGRendererInterface::RenderMode mode) const override;

    QSGTextureProvider* source = nullptr;
    std::array<float, 4 * kScreenVectors> uniforms{};
};

struct ScreenShader : QSGMaterialShader {
    ScreenShader() {
        setShaderFileName(VertexStage, ":/preview/screen.vert.qsb");
        setShaderFileName(FragmentStage, ":/preview/screen.frag.qsb");
    }

    bool updateUniformData(RenderState& state, QSGMaterial* material, QSGMaterial* /*old*/) override {
        constexpr std::size_t kMatrixBytes = 16 * sizeof(float);
        const auto& uniforms = static_cast<ScreenMaterial*>(material)->uniforms;
        char* bytes = state.uniformData()->data();
        std::memcpy(bytes, state.combinedMatrix().constData(), kMatrixBytes);
        std::memcpy(bytes + kMatrixBytes, uniforms.data(), sizeof uniforms);
        return true;
    }

    void updateSampledImage(RenderState& state, int /*binding*/, QSGTexture** texture, QSGMaterial* material,
                            QSGMaterial* /*old*/) override {
        *texture = static_cast<ScreenMaterial*>(material)->source->texture();
        (*texture)->setFiltering(QSGTexture::Linear);
        (*texture)->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
    }
};

QSGMaterialShader* ScreenMaterial::createShader(QSGRendererInterface::RenderMode /*mode*/) const {
    return new ScreenShader;
}

} // namespace

ScreenPass::ScreenPass(QQuickItem& parent, QQuickItem& source) : QQuickItem(&parent), m_source(source) {
    setFlag(ItemHasContents);
    setVisible(false);
}

void ScreenPass::show(const Frame& frame) {
    setVisible(needsScreenPass(frame));
    if (isVisible()) {
        m_uniforms = screenUniforms(frame);
        setSize(parentItem()->size());
        update();
    }
}

QSGNode* ScreenPass::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    auto* node = static_cast<QSGGeometryNode*>(old);
    if (node == nullptr) {
        node = new QSGGeometryNode;
        node->setGeometry(new QSGGeometry(QSGGeometry::defaultAttributes_TexturedPoint2D(), 4));
        node->setMaterial(new ScreenMaterial);
        node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial);
    }
    auto* material = static_cast<ScreenMaterial*>(node->material());
    material->source = m_source.textureProvider();
    material->uniforms = m_uniforms;
    QSGGeometry::updateTexturedRectGeometry(node->geometry(), boundingRect(), {0, 0, 1, 1});
    node->markDirty(QSGNode::DirtyGeometry | QSGNode::DirtyMaterial);
    return node;
}

} // namespace feelsmith
