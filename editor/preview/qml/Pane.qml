
import QtQuick
import QtQuick3D

// One picture. It has no timers or animations: C++ sets every property, and adds a model for each batch.
Item {
    id: pane

    // The size that the scene is drawn at. It is stretched to the pane's while that is changing.
    property size resolution: Qt.size(1, 1)
    property matrix4x4 projection
    property vector3d cameraPosition
    property quaternion cameraRotation
    property color background
    property bool smoothEdges
    property string caption
    property color captionColour
    property bool screenPass
    readonly property Node stage: stageNode
    readonly property Item screenSource: source

    View3D {
        id: view

        width: pane.resolution.width
        height: pane.resolution.height
        transform: Scale {
            xScale: pane.width / view.width
            yScale: pane.height / view.height
        }
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: pane.background
            antialiasingMode: pane.smoothEdges ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
            antialiasingQuality: SceneEnvironment.High
        }

        CustomCamera {
            projection: pane.projection
            position: pane.cameraPosition
            rotation: pane.cameraRotation
        }

        Node {
            id: stageNode
        }
    }

    ShaderEffectSource {
        id: source

        anchors.fill: parent
        visible: pane.screenPass
        sourceItem: pane.screenPass ? view : null
        hideSource: true
    }

    Text {
        x: 12
        z: 1
        width: parent.width - 24
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 10
        text: pane.caption
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        color: pane.captionColour
        style: Text.Outline
        styleColor: pane.background
    }
}
