#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

/// The editor's look. Every colour, size and icon comes from here.
namespace feelsmith::theme {

constexpr QColor kCanvas(0x12, 0x14, 0x1a); ///< Behind graphs, and between panels.
constexpr QColor kPanel(0x1c, 0x1f, 0x28);
constexpr QColor kField(0x29, 0x2d, 0x3a); ///< Inputs and buttons.
constexpr QColor kHover(0x35, 0x3b, 0x4c);
constexpr QColor kLine(0x2e, 0x33, 0x42); ///< Borders and strong grid lines.
constexpr QColor kGrid(0x1e, 0x21, 0x2b);
constexpr QColor kText(0xe6, 0xe9, 0xf0);
constexpr QColor kMuted(0xa9, 0xb1, 0xc3); ///< Labels and icons.
constexpr QColor kFaint(0x7d, 0x86, 0x9c); ///< Units and hints.
constexpr QColor kDisabled(0x52, 0x59, 0x6b);
constexpr QColor kAccent(0xff, 0xab, 0x47);
constexpr QColor kSelection(0x4a, 0x3c, 0x2c); ///< The accent as a background for text.
constexpr QColor kPlayhead(0x5c, 0xc8, 0xff);
constexpr QColor kGood(0x62, 0xd6, 0x96);
constexpr QColor kWarning(0xf5, 0xcf, 0x5b);
constexpr QColor kError(0xff, 0x74, 0x7c);

constexpr int kGap = 8;  ///< Between controls, and round a panel's content.
constexpr int kRow = 26; ///< The height of an input.
constexpr int kIconSize = 16;
constexpr int kRadius = 5;

/// Colours that tell curves, plots and tracks apart; they repeat after eight.
QColor series(int index);

/// The colour with an opacity of 0..1.
QColor faded(QColor colour, double opacity);

/// A file of `icons/`, by its name without `.svg`. It dims when disabled and takes the accent when checked.
QIcon icon(const QString& name, QColor colour = kMuted);

/// A filled circle, for legends.
QIcon dot(const QColor& colour);

QFont smallFont();
QFont strongFont();
QFont titleFont();

/// Styles the running QApplication.
void apply();

} // namespace feelsmith::theme
