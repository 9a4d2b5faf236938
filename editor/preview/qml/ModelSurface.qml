import QtQuick
import QtQuick3D

CustomMaterial {
    id: surface

    property bool showsThrough
    property bool depthOnly
    property bool doubleSided
    property bool mirrored
    property real cutoff
    property bool blended
    property bool lit
    property vector3d glow
    property bool nearest
    // 0 clamps, 1 mirrors and 2 repeats.
    property int wrapAcross
    property int wrapDown
    property alias image: map.textureData
    readonly property TextureInput picture: TextureInput {
        texture: Texture {
            id: map

            generateMipmaps: true
            mipFilter: Texture.Linear
            magFilter: surface.nearest ? Texture.Nearest : Texture.Linear
            tilingModeHorizontal: [Texture.ClampToEdge, Texture.MirroredRepeat, Texture.Repeat][surface.wrapAcross]
            tilingModeVertical: [Texture.ClampToEdge, Texture.MirroredRepeat, Texture.Repeat][surface.wrapDown]
        }
    }

    shadingMode: CustomMaterial.Unshaded
    cullMode: doubleSided ? Material.NoCulling : mirrored ? Material.FrontFaceCulling : Material.BackFaceCulling
    depthDrawMode: depthOnly || !showsThrough ? Material.AlwaysDepthDraw : Material.NeverDepthDraw
    sourceBlend: !showsThrough ? CustomMaterial.NoBlend : depthOnly ? CustomMaterial.Zero : CustomMaterial.One
    destinationBlend: !showsThrough ? CustomMaterial.NoBlend : depthOnly ? CustomMaterial.One : CustomMaterial.OneMinusSrcAlpha
    vertexShader: "model.vert"
    fragmentShader: "model.frag"
}
