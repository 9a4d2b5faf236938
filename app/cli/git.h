#pragma once

#include "feelsmith/preset/preset.h"

#include <QStringList>

namespace feelsmith {

/// Where two branches have several common ancestors, git first merges those, and takes the result as the base
/// even after a conflict. `git-setup` names a driver for that step. In a clone whose setup names none, git
/// calls the usual driver, which cannot tell the steps apart; this keeps such a merge from hiding a conflict.
class AncestorGuard {
public:
    /// `ours` is the driver's temporary file. Where it is safe to, this also mends the clone's setup.
    explicit AncestorGuard(const QString& ours);

    /// What to put at the end of a result that has conflicts: empty, or a blank line. With that, it equals
    /// neither side, so git must ask the driver about it again, and the driver knows it for what it is.
    std::string mark() const { return m_ancestors.isEmpty() ? "" : "\n"; }
    /// The preset to merge from, in place of a base that has the mark: the one from before the ancestors
    /// parted.
    std::optional<Preset> soundBase(const QString& base, const QString& name) const;

private:
    QStringList m_ancestors; ///< Empty unless there are several, and no driver for them.
};

} // namespace feelsmith
