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

/// Sets an asset parameter to a file, and with a picture the cells of its sheet. A typeface opens the atlas
/// maker.
void useAsset(Workspace& workspace, const std::string& path, const QString& file);
/// Gives a font to the selected text style; false if there is none, or the file is no font.
bool dropFont(Workspace& workspace, const QString& file);
/// Gives pictures and clips to the selection if that takes them, or else to stand-ins and a new sound.
/// `standIn` is the path of the one that they were dropped on, if any. Returns the other files.
QStringList dropAssets(Workspace& workspace, const QStringList& files, const std::string& standIn);

} // namespace feelsmith
