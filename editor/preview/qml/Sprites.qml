import QtQuick
import QtQuick3D

Model {
    id: model

    property TextureData image
    property bool nearest

    materials: CustomMaterial {
        readonly property TextureInput atlas: TextureInput {
            texture: Texture {
                textureData: model.image
                generateMipmaps: !model.nearest
                magFilter: model.nearest ? Texture.Nearest : Texture.Linear
                minFilter: model.nearest ? Texture.Nearest : Texture.Linear
                mipFilter: model.nearest ? Texture.None : Texture.Linear
                tilingModeHorizontal: Texture.ClampToEdge
                tilingModeVertical: Texture.ClampToEdge
            }
        }

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: "sprite.vert"
        fragmentShader: "sprite.frag"
    }
}
