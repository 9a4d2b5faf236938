#pragma once

#include "feelsmith/preset/preset.h"
#include "feelsmith/work/progress.h"

#include <QStringList>

class QTemporaryDir;

namespace feelsmith {

/// One side of a comparison.
struct Version {
    QString name;
    Preset preset;
    QString home;   ///< The folder that its asset paths were written for.
    QString folder; ///< Where its assets can be read: `home`, or for a revision a temporary copy.
    std::shared_ptr<QTemporaryDir> copy;
};

/// Reads a file, or `REV:PATH` from the git repository of the working folder. Throws a Refusal.
Version loadVersion(const QString& source);

/// A file of a working tree as it was at a revision, with its assets as they were then. An asset that the
/// revision lacks is taken from the working tree. Throws a Refusal.
Version loadRevision(const QString& revision, const QString& file, const Progress& progress = {});

/// Reads git's temporary copy of a file, with its bases as they were in a revision that holds this content,
/// or else as they are now. Throws a Refusal.
Preset loadGitCopy(const QString& copy, const QString& file);

/// The newest revision in which a file had this content; empty if there is none.
QString revisionOfBlob(const QString& blob, const QString& file);

} // namespace feelsmith
