#pragma once

#include "feelsmith/schema/problem.h"

#include <QString>

/// What a Refusal thrown by `work` says; empty if there is none.
template <class Work>
QString refusalFrom(Work work) {
    try {
        work();
    } catch (const feelsmith::Refusal& refusal) {
        return QString::fromUtf8(refusal.what());
    }
    return {};
}
