#pragma once

#include <QStringList>

/// glTF models, as `.gltf` or `.glb`. Qt Quick 3D draws them; this follows the files that they name, and
/// checks them. Reading one throws a Refusal that names the file.
namespace feelsmith {

/// By its name alone.
bool isModelFile(const QString& path);

/// The absolute paths of the buffers and textures that a model keeps in files of their own.
QStringList partsOfModel(const QString& path);

/// The model with those parts inside it. One that has none comes back byte for byte.
std::string selfContainedModel(const QString& path);

/// Why a model whose parts are all there holds nothing whole to draw; empty if it does.
std::string modelProblem(const QString& path);
/// The first extension that the model requires and the preview cannot read; empty if there is none.
std::string unreadableExtension(const QString& path);

} // namespace feelsmith
