#pragma once

#include "feelsmith/curve/curve.h"

#include <QString>

namespace feelsmith {

/// The Penner names, then some CSS easings.
std::vector<std::string> easingLibrary();

/// The easing that some text names, as a preset spells it: `easeOutBack`, `cubic-bezier(…)`, or a whole
/// CSS declaration. Empty if there is none.
std::string easingIn(const QString& text);

/// The curve with an easing's shape between its own ends, so that a fade from 1 to 0 stays one.
Curve withEasing(const Curve& curve, const std::string& easing);

} // namespace feelsmith
