import QtQuick
import QtQuick3D

Model {
    property Material surface

    materials: surface ? [surface] : []
}
