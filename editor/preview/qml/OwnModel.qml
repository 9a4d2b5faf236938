import QtQuick
import QtQuick3D.AssetUtils

RuntimeLoader {
    readonly property vector3d low: bounds.minimum
    readonly property vector3d high: bounds.maximum
    readonly property string problem: status === RuntimeLoader.Error ? errorString : ""
}
