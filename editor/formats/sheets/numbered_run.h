#pragma once

#include <QStringList>

/// A run of numbered pictures is named by a pattern: a path with `#` in place of the number.
namespace feelsmith {

/// A picture that really has a `#` in its name is none.
bool isRunPattern(const QString& path);
/// By the last number in the file's name; empty if it has none.
QString patternOfRun(const QString& file);

/// Those of the names in the pattern's folder that fit it, as paths in the order of their numbers.
QStringList filesOfRun(const QString& pattern, const QStringList& names);
/// The same, of the files that are there.
QStringList filesOfRun(const QString& pattern);
/// What the run's next file would be called.
QString nextOfRun(const QString& pattern, const QStringList& files);

} // namespace feelsmith
