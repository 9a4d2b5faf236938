#pragma once

#include <QtTest>

#include <cmath>

#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    QVERIFY2(                                                                                                \
        std::abs((actual) - (expected)) <= (tolerance),                                                      \
        qPrintable(QString("%1 is not %2").arg(double(actual), 0, 'g', 9).arg(double(expected), 0, 'g', 9)))
