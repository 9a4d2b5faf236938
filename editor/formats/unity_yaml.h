#pragma once

#include "feelsmith/work/progress.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace feelsmith {

/// A scalar, a sequence or a mapping. Mappings keep their order and their repeated keys.
struct YamlNode {
    std::string key;  ///< In its parent, if that is a mapping.
    std::string text; ///< Of a scalar.
    std::vector<YamlNode> children;
    std::size_t line = 0;

    /// The first child with this key, or null.
    const YamlNode* find(std::string_view name) const;
    /// The same, but an empty node if there is none.
    const YamlNode& operator[](std::string_view name) const;
    /// A scalar as a number; Unity's `Infinity` and `-Infinity` are numbers too.
    std::optional<double> number() const;
};

/// One object of a Unity file.
struct UnityObject {
    int classId = 0;
    std::string fileId;
    YamlNode body; ///< Its key is the name of the class.
};

/// Whether these are the bytes of a Unity asset, as text or in its binary form.
bool isUnityFile(std::string_view bytes);

/// Visits the objects one by one, so that a large scene is never in memory whole. Only objects whose text
/// passes `wanted` are parsed. Throws a Refusal that names the line, or the setting that avoids binary files.
void forEachUnityObject(std::string_view bytes, const std::function<bool(std::string_view text)>& wanted,
                        const std::function<void(UnityObject)>& visit, const Progress& progress = {});

} // namespace feelsmith
