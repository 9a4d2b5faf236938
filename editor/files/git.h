#pragma once

#include <QStringList>

#include <optional>

namespace feelsmith {

/// What git prints when run in a folder. Throws a Refusal with git's own words if it fails.
QByteArray runGit(const QString& folder, const QStringList& arguments);
/// The same, but nothing if it fails.
std::optional<QByteArray> tryGit(const QString& folder, const QStringList& arguments);

/// Whether both are the same file of one project, in two clones or working trees of it.
bool areClonesOfOneFile(const QString& first, const QString& second);

} // namespace feelsmith
