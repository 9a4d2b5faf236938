#pragma once

#include <QImage>

namespace feelsmith {

constexpr int kMaxPictureSide = 16'384;

/// Reads PNG, TGA and whatever else Qt can, as straight-alpha ARGB32. Throws a Refusal that names the file.
QImage loadPicture(const QString& path);

/// The same for bytes that are read already, which `path` only names.
QImage decodePicture(const QString& path, const std::string& bytes);

/// By its name alone.
bool isPictureFile(const QString& path);

std::string encodePng(const QImage& image);

} // namespace feelsmith
