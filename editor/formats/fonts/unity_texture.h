#pragma once

#include "feelsmith/formats/unity_yaml.h"

#include <QImage>

namespace feelsmith {

/// The objects of a Unity text asset that holds textures. Their pixels are most of such a file, so they never
/// pass through the YAML parser. It points into `bytes`, which must outlive it. It throws a Refusal.
class UnityAsset {
public:
    static constexpr int kTextureClass = 28;
    static constexpr int kScriptClass = 114;

    UnityAsset(std::string_view bytes, const Progress& progress);

    const std::vector<UnityObject>& objects() const { return m_objects; }
    /// A Texture2D as ARGB32, top row first; one channel becomes the opacity of white. Null if it is empty.
    QImage pictureOf(const UnityObject& texture) const;

private:
    std::string m_converted;
    std::vector<std::string_view> m_pixels; ///< Hexadecimal; each texture names its own by number.
    std::vector<UnityObject> m_objects;
};

} // namespace feelsmith
