import QtQuick3D

// Holds the parts and the surfaces of one glTF model.
Node {}
