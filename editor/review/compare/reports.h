#pragma once

#include "feelsmith/review/compare/comparison.h"
#include "feelsmith/schema/json.h"

#include <QPolygonF>

/// A comparison for people and for programs. Names and values stay text in every form.
namespace feelsmith {

Json toJson(const Comparison& comparison);
std::string textReport(const Comparison& comparison);
std::string markdownReport(const Comparison& comparison);
/// One page with its plots and pictures inside it, and no scripts.
std::string htmlReport(std::span<const Comparison> comparisons, const QStringList& skippedFiles = {});
/// Names the files that differ between two folders and were not compared; empty if there are none.
std::string skippedFilesReport(const QStringList& files, bool markdown);

/// A curve as a line to plot.
QPolygonF pointsOf(const Value& curve);

/// How many changes there are, and under what tolerance.
QString headline(const Comparison& comparison);
/// The captures that were played, the most changed first.
std::vector<const SceneComparison*> rankedCaptures(const Comparison& comparison);
/// A share in percent, to two digits.
QString percentText(double share);
/// The names of the scenes that were skipped, with commas between.
QString skippedScenes(const Comparison& comparison);

} // namespace feelsmith
