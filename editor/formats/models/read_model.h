#pragma once

#include "feelsmith/formats/models/model_data.h"

namespace feelsmith {

/// Reads a `.gltf` or `.glb`. Throws a Refusal that names the file if it is broken. One that is whole, but
/// needs what the preview lacks, comes back with `omissions`, and perhaps no parts.
ModelData loadModel(const QString& path);

} // namespace feelsmith
