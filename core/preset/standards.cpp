#include "feelsmith/preset/standards.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Budget>& fields) {
    const Quantity any{"", {-1e300, 1e300}, {0, 10}};
    fields.text(&Budget::scene, "scene", 1024, "The scene to play, such as range.");
    fields.text(&Budget::measure, "measure", 1024, "The measure, such as peak_recoil.");
    fields.number(&Budget::min, "min", -1000000, any, "The least that the measure may be.");
    fields.number(&Budget::max, "max", 1000000, any, "The most that the measure may be.");
}

void declare(Fields<Waiver>& fields) {
    fields.text(&Waiver::rule, "rule", 256, "The name of the finding's rule, such as unused_entry.");
    fields.text(&Waiver::path, "path", 4096, "Covers findings at or inside this path; empty covers all.");
    fields.text(&Waiver::reason, "reason", 4096,
                "Why the finding is acceptable. With none, nothing is waived.");
}

} // namespace feelsmith
