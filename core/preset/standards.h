#pragma once

#include "feelsmith/schema/entry.h"

/// What a studio holds a preset to. Only `check` reads these; they change nothing in play.
namespace feelsmith {

/// The range that a measure must stay in.
struct Budget : Entry {
    std::string scene;
    std::string measure;
    double min = 0;
    double max = 0;
};

/// Findings that are known and accepted.
struct Waiver : Entry {
    std::string rule;
    std::string path;
    std::string reason;
};

void declare(Fields<Budget>& fields);
void declare(Fields<Waiver>& fields);

} // namespace feelsmith
