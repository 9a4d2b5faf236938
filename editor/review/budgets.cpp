#include "feelsmith/review/budgets.h"

#include "feelsmith/math/words.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/capture/capture.h"

#include <QDir>
#include <QRegularExpression>

namespace feelsmith {

bool namesCaptures(const Budget& budget) {
    return qtText(trim(budget.scene)).endsWith(qtText(kCaptureSuffix), Qt::CaseInsensitive);
}

bool holdsIn(const Budget& budget, std::string_view scene, const QString& capture) {
    if (!namesCaptures(budget)) {
        return trim(budget.scene) == scene;
    }
    // It may name the last folders too.
    const QString pattern = QRegularExpression::escape(qtText(trim(budget.scene))).replace("\\*", "[^/]*");
    return !capture.isEmpty() && QDir::cleanPath(capture).contains(QRegularExpression(
                                     "(^|/)" + pattern + '$', QRegularExpression::CaseInsensitiveOption));
}

} // namespace feelsmith
