import QtQuick
import QtQuick3D.AssetUtils

RuntimeLoader {
    // Qt 6.4 does not describe the type of `bounds` to the linter.
    // qmllint disable type
    readonly property vector3d low: bounds.minimum
    readonly property vector3d high: bounds.maximum
    // qmllint enable type
    readonly property string reason: errorString.startsWith("Unsupported") ? "this Qt has no plugin that reads glTF" : errorString
    readonly property string problem: status === RuntimeLoader.Error ? reason : ""
}
