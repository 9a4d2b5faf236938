#pragma once

#include <QString>

namespace feelsmith {

/// What a typed number is measured against.
struct NumberContext {
    double current = 0; ///< What `*=`, `/=`, `+=` and `-=` start from.
    QString unit;       ///< The field's own unit, which may follow any number.
    double tickRate = 60;
};

/// Reads what a designer types into a number field: `0,25`, `1/3`, `*=1.2`, `50%`; `120ms` or `6 ticks` for
/// a duration; `-6 dB` for a gain. Throws a Refusal that says what would be right.
double readTypedNumber(const QString& typed, const NumberContext& context);

} // namespace feelsmith
