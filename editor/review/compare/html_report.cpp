#include "feelsmith/review/compare/reports.h"
#include "feelsmith/review/value_text.h"

#include <QPolygonF>

namespace feelsmith {
namespace {

constexpr const char* kHead = R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Feelsmith comparison</title>
<style>
:root { color-scheme: light dark; --a: #2f8fdd; --b: #e58a1a; --line: #8884; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.4em; margin-bottom: 0; overflow-wrap: anywhere; }
h2 { font-size: 1.1em; margin: 1.8em 0 .4em; }
small, figcaption, p { opacity: .75; font-size: .9rem; font-weight: normal; }
table { border-collapse: collapse; width: 100%; }
td { border-top: 1px solid var(--line); padding: .3em .8em .3em 0; white-space: pre-wrap; overflow-wrap: anywhere; }
td:first-child { font-family: ui-monospace, monospace; font-size: .9em; width: 38%; }
figure { display: inline-block; margin: 1em 1em 0 0; max-width: 100%; }
svg { border: 1px solid var(--line); border-radius: 6px; max-width: 100%; font-size: 11px; fill: currentColor; }
polyline { fill: none; stroke: currentColor; stroke-width: 1.6; stroke-linejoin: round; }
.a { color: var(--a); } .b { color: var(--b); } polyline.a { stroke-dasharray: 4 2; }
</style></head><body>
)";

QString escaped(std::string_view text) {
    return qtText(text).toHtmlEscaped();
}

QString row(std::string_view name, const QString& text) {
    return "<tr><td>" + escaped(name) + "</td><td>" + text.toHtmlEscaped() + "</td></tr>\n";
}

/// Two lines in one frame, with the ends of both axes labelled.
QString figure(std::string_view caption, const std::array<QPolygonF, 2>& lines, std::string_view xUnit) {
    const QRectF bounds = QPolygonF(lines[0] + lines[1]).boundingRect();
    const QRectF frame(50, 12, 380, 110);
    QString svg = R"(<figure><svg role="img" width="440" height="146" viewBox="0 0 440 146"><title>)" +
                  escaped(caption) + "</title>";
    for (std::size_t side = 0; side < lines.size(); ++side) {
        svg += QString(R"(<polyline class="%1" points=")").arg("ab"[side]);
        for (const QPointF& point : lines[side]) {
            const double x =
                frame.left() + frame.width() * (point.x() - bounds.left()) / std::max(bounds.width(), 1e-12);
            const double y = frame.bottom() -
                             frame.height() * (point.y() - bounds.top()) / std::max(bounds.height(), 1e-12);
            svg += QString::number(x, 'f', 1) + ',' + QString::number(y, 'f', 1) + ' ';
        }
        svg += R"("/>)";
    }
    const auto label = [&](double x, double y, const char* anchor, const QString& text) {
        svg += QString(R"(<text x="%1" y="%2" text-anchor="%3">%4</text>)").arg(x).arg(y).arg(anchor, text);
    };
    label(frame.left() - 6, frame.top() + 4, "end", shortNumber(bounds.bottom(), 3));
    label(frame.left() - 6, frame.bottom() + 4, "end", shortNumber(bounds.top(), 3));
    label(frame.left(), frame.bottom() + 17, "start", withUnit(bounds.left(), xUnit, 3));
    label(frame.right(), frame.bottom() + 17, "end", withUnit(bounds.right(), xUnit, 3));
    return svg + "</svg><figcaption>" + escaped(caption) + "</figcaption></figure>\n";
}

/// A few seconds round the parting, since a whole take is too dense to read.
QPolygonF lineOf(const Plot& plot, int rate, double from) {
    constexpr double kSeconds = 2;
    QPolygonF line;
    for (auto tick = static_cast<std::size_t>(from * rate);
         tick < plot.values.size() && tick <= (from + kSeconds) * rate; ++tick) {
        line << QPointF(static_cast<double>(tick) / rate, plot.values[tick]);
    }
    return line;
}

QString sceneSection(const SceneComparison& scene) {
    QString html = "<h2>" + escaped(scene.scene) + " <small>" + scene.verdict().toHtmlEscaped() +
                   "</small></h2>\n<table>";
    for (const MeasureMove& move : scene.measures) {
        html += row(move.name, describeMove(move.before, move.after, move.unit));
    }
    html += "</table>\n";
    for (const Plot& after : scene.plots[1]) {
        const auto before = std::ranges::find(scene.plots[0], after.name, &Plot::name);
        if (before != scene.plots[0].end() && before->values != after.values) {
            const auto tick = std::ranges::mismatch(after.values, before->values).in1 - after.values.begin();
            const double from = std::max(std::floor(4.0 * tick / scene.rates[1] - 1) / 4, 0.0);
            html += figure(after.name + " (" + after.unit + ')',
                           {lineOf(*before, scene.rates[0], from), lineOf(after, scene.rates[1], from)}, "s");
        }
    }
    return html;
}

} // namespace

QPolygonF pointsOf(const Value& curve) {
    constexpr int kPoints = 190;
    const Shape shape(std::get<BakedCurve>(curve).curve());
    QPolygonF line;
    for (int i = 0; i <= kPoints; ++i) {
        const double time = std::lerp(shape.start(), shape.end(), static_cast<double>(i) / kPoints);
        line << QPointF(time, shape.at(time));
    }
    return line;
}

std::string htmlReport(std::span<const Comparison> comparisons, const QStringList& skippedFiles) {
    QString html = kHead;
    for (const Comparison& comparison : comparisons) {
        html += R"(<h1><span class="a">)" + comparison.beforeName.toHtmlEscaped() +
                R"(</span> → <span class="b">)" + comparison.afterName.toHtmlEscaped() + "</span></h1>\n<p>" +
                headline(comparison) + "</p>\n<table>";
        for (const QString& note : comparison.notes) {
            html += row("note", note);
        }
        QString curves;
        for (const PresetChange& change : comparison.changes) {
            html += row(change.path, change.text);
            if (change.curveGap.size > 0) {
                curves += figure(change.path, {pointsOf(*change.before), pointsOf(*change.after)}, "");
            }
        }
        html += "</table>\n" + curves;
        for (const SceneComparison& scene : comparison.scenes) {
            html += scene.skipped.empty() ? sceneSection(scene) : QString();
        }
        if (const QString skipped = skippedScenes(comparison); !skipped.isEmpty()) {
            html += "<p>Skipped, not cast on both sides: " + skipped.toHtmlEscaped() + "</p>\n";
        }
    }
    if (!skippedFiles.isEmpty()) {
        html += "<p>" + escaped(skippedFilesReport(skippedFiles, false)) + "</p>\n";
    }
    return (html + "</body></html>\n").toStdString();
}

} // namespace feelsmith
