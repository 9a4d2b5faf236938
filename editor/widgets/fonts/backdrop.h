#pragma once

#include <QStringList>

class QPainter;
class QRect;

namespace feelsmith {

/// What lies behind a font. The order is that of `backdropNames`.
enum class Backdrop { Checks, Black, White, Grass, Sky };

QStringList backdropNames();
void paintBackdrop(QPainter& painter, const QRect& area, Backdrop backdrop);

} // namespace feelsmith
