import QtQuick
import QtQuick3D

Model {
    id: model

    property bool ghost
    property real checks

    materials: CustomMaterial {
        readonly property real checkDepth: model.checks

        shadingMode: CustomMaterial.Unshaded
        sourceBlend: model.ghost ? CustomMaterial.One : CustomMaterial.NoBlend
        destinationBlend: model.ghost ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
        vertexShader: "solid.vert"
        fragmentShader: model.checks > 0 ? "floor.frag" : "solid.frag"
    }
}
