#pragma once

#include <QAction>
#include <QPointer>

#include <vector>

namespace feelsmith {

class Workspace;

/// A command, or the path of an entry or a parameter.
struct Findable {
    QString text;
    QPointer<QAction> command; ///< Null for a path.
};

/// The fifty commands and paths that fit the typed words best. Short texts come first, then those with a word
/// in the middle of one of theirs, and last the parameters that have a word only in their help.
std::vector<Findable> bestMatches(const Workspace& workspace, const std::vector<Findable>& commands,
                                  const QString& typed);

} // namespace feelsmith
