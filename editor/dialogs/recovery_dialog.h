#pragma once

#include "feelsmith/document/recovery.h"

class QWidget;

namespace feelsmith {

struct RecoveryAnswer {
    std::vector<LostWork> wanted;
    std::vector<LostWork> discarded; ///< Their copies are gone.
};

/// Offers what a crash left unsaved, if there is any. The font window holds one font, so any others wait for
/// the next start; so do presets, with `onlyFonts`.
RecoveryAnswer askAboutLostWork(QWidget* parent, bool onlyFonts);

} // namespace feelsmith
