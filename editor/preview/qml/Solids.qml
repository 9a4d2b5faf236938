import QtQuick
import QtQuick3D

Model {
    id: model

    property bool ghost
    property real checks
    // Each shader delays the first frame, so only a crowd, where every pixel counts, has its own.
    property bool plain

    materials: CustomMaterial {
        readonly property real checkDepth: model.checks

        shadingMode: CustomMaterial.Unshaded
        sourceBlend: model.ghost ? CustomMaterial.One : CustomMaterial.NoBlend
        destinationBlend: model.ghost ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
        vertexShader: "solid.vert"
        fragmentShader: model.plain ? "plain.frag" : "solid.frag"
    }
}
