#pragma once

#include <QStringList>

/// glTF models, as `.gltf` or `.glb`. This only follows the files that they name; `loadModel` reads them.
/// Everything here throws a Refusal that names the file.
namespace feelsmith {

/// By its name alone.
bool isModelFile(const QString& path);

/// The absolute paths of the buffers and textures that a model keeps in files of their own.
QStringList partsOfModel(const QString& path);

/// The model with those parts inside it. One that has none comes back byte for byte.
std::string selfContainedModel(const QString& path);

} // namespace feelsmith
