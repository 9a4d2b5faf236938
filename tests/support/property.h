#pragma once

#include <QtTest>

#include <rapidcheck.h>

/// Checks a RapidCheck property on a fixed seed, so that a failure repeats. Use inside QVERIFY.
template <class Property>
bool holds(Property&& property) {
    qputenv("RC_PARAMS", "seed=7 max_success=100");
    return rc::check(std::forward<Property>(property));
}
