#pragma once

#include <QImage>

#include <algorithm>
#include <span>

/// How many pixels are plainly of one colour: Qt::red, green or blue.
inline int pixelsOf(const QImage& image, const QColor& colour) {
    const auto fits = [](int part, int wanted) { return wanted > 0 ? part > 90 : part < 25; };
    const QImage pixels = image.convertToFormat(QImage::Format_RGB32);
    const std::span all(reinterpret_cast<const QRgb*>(pixels.constBits()), pixels.width() * pixels.height());
    return static_cast<int>(std::ranges::count_if(all, [&](QRgb pixel) {
        return fits(qRed(pixel), colour.red()) && fits(qGreen(pixel), colour.green()) &&
               fits(qBlue(pixel), colour.blue());
    }));
}
