#pragma once

#include "feelsmith/schema/field.h"

#include <QStringList>

class QMimeData;
class QWidget;

/// Choosing fonts, clips, pictures and models, by dialog or by dropping them.
namespace feelsmith {

class Workspace;

/// Whether the file's name is that of an asset of this kind.
bool looksLike(AssetKind kind, const QString& file);

/// The local files of a drag.
QStringList filesIn(const QMimeData& data);

/// Asks for a file and sets the asset parameter to it. Other missing assets that lie beside it are
/// found in the same step.
void chooseAsset(Workspace& workspace, const std::string& path, QWidget* parent);

/// Gives a dropped file to the selection if that takes one of its kind, or else to a new sound, text or
/// scene. Returns false for a file that is no asset.
bool dropAsset(Workspace& workspace, const QString& file);

} // namespace feelsmith
