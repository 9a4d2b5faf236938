#pragma once

#include "feelsmith/formats/fonts/descriptor.h"
#include "feelsmith/formats/unity_yaml.h"

#include <QStringList>

namespace feelsmith {

/// The asset whose `.meta` file has this id: beside the font, or else anywhere in its project. Empty if none.
QString findUnityAsset(const std::string& guid, const QString& fontPath);

/// Reads a Unity custom font, following its material and the `.meta` files around `path` to the textures.
/// Adds the material's file to `sources`. Throws a Refusal.
Descriptor readUnityFont(std::string_view bytes, const QString& path, QStringList& sources);

} // namespace feelsmith
