#pragma once

// All that a kind's file needs.
#include "feelsmith/effects/drawing.h"
#include "feelsmith/effects/mechanisms/mechanisms.h"
#include "feelsmith/schema/declare.h"

namespace feelsmith {

/// Declares the collection of a kind, whose entries `declare(Fields<T>&)` describes.
template <class T>
Field& enlistAs(KindPlace<T> place, ForEditor<Emblem> emblem, Help help) {
    Field& field = place.fields.collection(place.entries, place.key, help);
    field.emblem = std::move(emblem);
    return field;
}

} // namespace feelsmith
