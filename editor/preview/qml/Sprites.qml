import QtQuick
import QtQuick3D

Model {
    id: model

    property TextureData image
    property bool nearest
    property bool repeats
    // The quads of effects come as one mesh, and the scene's own as instances.
    property bool instanced

    materials: CustomMaterial {
        readonly property TextureInput atlas: TextureInput {
            texture: Texture {
                textureData: model.image
                generateMipmaps: !model.nearest
                magFilter: model.nearest ? Texture.Nearest : Texture.Linear
                minFilter: model.nearest ? Texture.Nearest : Texture.Linear
                mipFilter: model.nearest ? Texture.None : Texture.Linear
                tilingModeHorizontal: model.repeats ? Texture.Repeat : Texture.ClampToEdge
                tilingModeVertical: model.repeats ? Texture.Repeat : Texture.ClampToEdge
            }
        }

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: model.instanced ? "sprite.vert" : "quad.vert"
        fragmentShader: "sprite.frag"
    }
}
