#pragma once

#include "feelsmith/document/editing/keys.h"

#include <functional>

/// What the curve editor's menus and shortcuts do. There must be a curve.
namespace feelsmith {

class CurveSet;

/// Adds a key at `time`, or else halfway from the last selected key to the next.
void addKey(CurveSet& curves, std::optional<double> time);
void selectAllKeys(CurveSet& curves);

/// Scales the selected keys, or with fewer than two the whole active curve, about their middle.
void flipKeys(CurveSet& curves, CurvePoint factor);

/// Edits the selected keys, or with none every key of the active curve.
void editTangents(CurveSet& curves, const std::function<void(KeyList&)>& edit);

/// Copies the active curve's selected keys, or with none the whole curve.
void copyKeys(const CurveSet& curves);
/// Pastes keys at their own times or from `time` on. An easing's name or CSS text replaces the curve.
void pasteKeys(CurveSet& curves, std::optional<double> time);

} // namespace feelsmith
