pragma ComponentBehavior: Bound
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
    // Each band is (top, bottom, shift, stretch), in shares of the picture.
    property var tear: []
    readonly property Node stage: stageNode

    clip: tear.length > 0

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

            // Only the designer's own models use a light; the built-in meshes shade themselves.
            DirectionalLight {
                eulerRotation: Qt.vector3d(-25, -25, 0)
                ambientColor: "#707480"
            }
        }

        Node {
            id: stageNode
        }
    }

    Repeater {
        model: pane.tear.length

        ShaderEffectSource {
            required property int index
            readonly property vector4d band: pane.tear[index] ?? Qt.vector4d(0, 0, 0, 1)

            x: pane.width * (band.z + (1 - band.w) / 2)
            y: pane.height * band.x
            width: pane.width * band.w
            height: pane.height * (band.y - band.x)
            sourceItem: view
            sourceRect: Qt.rect(0, view.height * band.x, view.width, view.height * (band.y - band.x))
        }
    }

    Text {
        x: 12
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
