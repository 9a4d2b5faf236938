#pragma once

#include <QImage>

#include <map>
#include <string>

namespace feelsmith {

/// The pictures of the shipped presets, by name.
std::map<QString, QImage> shippedPictures();

/// The text of a glTF file.
std::string coinModel();

} // namespace feelsmith
