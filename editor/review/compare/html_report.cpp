#include "feelsmith/review/compare/reports.h"
#include "feelsmith/review/value_text.h"

#include <QPolygonF>

namespace feelsmith {
namespace {

constexpr const char* kHead = R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Feelsmith comparison</title>
<style>
:root { color-scheme: light dark; --a: #2479c2; --b: #c96f08; --gap: #e23d8b; --line: #8883; --page: #f4f5f8; --card: #fff; --ink: #1c2030; --dim: #646b80; }
@media (prefers-color-scheme: dark) { :root { --a: #62b4f5; --b: #f5a742; --gap: #ff5ca8; --page: #14161f; --card: #1d202c; --ink: #e6e8f0; --dim: #989fb5; } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 76em; margin: 2.5em auto; padding: 0 1em; background: var(--page); color: var(--ink); }
h1 { font-size: 1.6em; margin: 0; overflow-wrap: anywhere; } h1 + p { margin-top: .2em; }
h2 { font-size: 1.1em; margin: 0 0 .7em; overflow-wrap: anywhere; } h2 small { margin-left: .5em; }
section { background: var(--card); border: 1px solid var(--line); border-radius: 12px; padding: 1.2em 1.4em; margin: 1.2em 0; }
small, figcaption, p, th { color: var(--dim); font-size: .85rem; font-weight: normal; }
a { color: inherit; text-decoration-color: var(--line); text-underline-offset: 3px; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
td, th { padding: .35em .8em .35em 0; text-align: left; }
td { border-top: 1px solid var(--line); white-space: pre-wrap; overflow-wrap: anywhere; }
td:first-child { font-family: ui-monospace, monospace; font-size: .9em; width: 34%; }
.bar { display: inline-block; height: .6em; margin-right: .7em; border-radius: 3px; background: var(--gap); }
.broken { color: #e5484d; }
figure { margin: 0; min-width: 0; } figcaption { margin-top: .25em; }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(21em, 100%), 1fr)); gap: 1em; margin-top: 1em; }
.plots:empty { display: none; }
.plots svg { border: 1px solid var(--line); border-radius: 8px; width: 100%; font-size: 13px; fill: var(--dim); display: block; }
.strip { margin-bottom: 1.2em; } .strip svg { display: block; width: 100%; height: 44px; fill: var(--gap); }
.strip text { fill: var(--card); font-size: 11px; font-weight: 600; text-anchor: middle; } .strip circle { fill: var(--ink); }
.strip figcaption { display: flex; justify-content: space-between; }
.moment { display: grid; grid-template-columns: 1fr 2.4fr 2.4fr; gap: .8em; margin-bottom: 1.1em; align-items: end; }
.moment img { display: block; width: 100%; border-radius: 8px; outline: 1px solid var(--line); }
.moment p { margin: 0 0 .7em; } .moment strong { display: block; color: var(--ink); font-size: 1.5rem; }
@media (max-width: 44em) { .moment { grid-template-columns: 1fr; } }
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
    QString svg = R"(<figure><svg role="img" viewBox="0 0 440 146"><title>)" + escaped(caption) + "</title>";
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

/// The peaks of a whole capture.
QPolygonF outlineOf(const Plot& plot, double secondsPerValue) {
    QPolygonF line;
    for (const float value : plot.values) {
        line << QPointF(static_cast<double>(line.size()) * secondsPerValue, value);
    }
    return line;
}

QString plotsOf(const SceneComparison& scene) {
    QString html;
    for (const Plot& after : scene.plots[1]) {
        const auto before = std::ranges::find(scene.plots[0], after.name, &Plot::name);
        if (before == scene.plots[0].end() || before->values == after.values) {
            continue;
        }
        const auto tick = std::ranges::mismatch(after.values, before->values).in1 - after.values.begin();
        const double from = std::max(std::floor(4.0 * tick / scene.rates[1] - 1) / 4, 0.0);
        const auto line = [&](const Plot& plot, int rate) {
            return scene.capture.isEmpty() ? lineOf(plot, rate, from)
                                           : outlineOf(plot, 1.0 * scene.ticksPerValue / rate);
        };
        html += figure(after.name + (after.unit.empty() ? "" : " (" + after.unit + ')'),
                       {line(*before, scene.rates[0]), line(after, scene.rates[1])}, "s");
    }
    return R"(<div class="plots">)" + html + "</div>";
}

QString clockOf(double seconds) {
    const int hundredths = qRound(seconds * 100);
    return QString("%1:%2").arg(hundredths / 6000).arg((hundredths % 6000) / 100.0, 5, 'f', 2, '0');
}

/// Where along the take the ticks differ, with a numbered pin for each moment.
QString stripOf(const SceneComparison& scene) {
    QString svg = R"(<figure class="strip"><svg role="img"><title>When it differs</title>)"
                  R"(<rect y="22" width="100%" height="22" opacity=".1"/>)";
    const double width = 100.0 / static_cast<double>(scene.tickShares.size());
    for (int part = 0; const float share : scene.tickShares) {
        const int height = share > 0 ? std::max(qRound(22 * share), 2) : 0;
        svg += QString(R"(<rect x="%1%" y="%2" width="%3%" height="%4"/>)")
                   .arg(shortNumber(width * part++, 4), shortNumber(44 - height),
                        shortNumber(width * 0.75, 2), shortNumber(height));
    }
    for (int number = 1; const MomentPictures& moment : scene.moments) {
        svg += QString(R"(<circle cx="%1%" cy="10" r="9"/><text x="%1%" y="14">%2</text>)")
                   .arg(shortNumber(std::clamp(100 * moment.seconds / scene.seconds, 1.0, 99.0), 4),
                        shortNumber(number++));
    }
    return svg + "</svg><figcaption><span>0:00</span><span>" + percentText(scene.tickShare).toHtmlEscaped() +
           " of the ticks differ</span><span>" + clockOf(scene.seconds) + "</span></figcaption></figure>\n";
}

QString picturesOf(const SceneComparison& scene) {
    const auto picture = [](const QByteArray& jpeg, const char* side, const char* caption) {
        return QString(
                   R"(<img alt="%1" src="data:image/jpeg;base64,%2"><figcaption class="%3">%1</figcaption></figure>)")
            .arg(caption, QString::fromLatin1(jpeg.toBase64()), side);
    };
    QString html;
    for (int number = 1; const auto& [seconds, share, jpegs] : scene.moments) {
        html += QString(R"(<div class="moment"><figure><p>Moment %1<strong>%2</strong>%3 of the picture</p>)")
                    .arg(shortNumber(number++), clockOf(seconds), percentText(share).toHtmlEscaped()) +
                picture(jpegs[2], "", "What differs") + "<figure>" + picture(jpegs[0], "a", "Before") +
                "<figure>" + picture(jpegs[1], "b", "After") + "</div>\n";
    }
    return html;
}

/// With `inFull` it has pictures and plots too.
QString sceneSection(const SceneComparison& scene, const QString& anchor, bool inFull) {
    QString html = R"(<section id=")" + anchor + R"("><h2>)" +
                   (scene.capture.isEmpty() ? escaped(scene.scene) : scene.capture.toHtmlEscaped()) +
                   " <small>" + scene.verdict().toHtmlEscaped() + "</small></h2>\n";
    if (inFull && scene.partingTick) {
        html += stripOf(scene) + picturesOf(scene);
    }
    html += "<table>";
    for (const MeasureMove& move : scene.measures) {
        html += row(move.name, describeMove(move.before, move.after, move.unit));
    }
    return html + "</table>\n" + (inFull ? plotsOf(scene) : QString()) + "</section>\n";
}

QString captureSections(const Comparison& comparison, const QString& anchor) {
    constexpr int kMostInFull = 10; // Each takes about 300 KB.
    const std::vector<const SceneComparison*> ranked = rankedCaptures(comparison);
    QString rows;
    QString sections;
    for (int rank = 1; const SceneComparison* scene : ranked) {
        const QString own = anchor + QString("-%1").arg(rank);
        const double width = 12 * scene->change() / std::max(ranked.front()->change(), 1e-9);
        rows += R"(<tr><td><a href="#)" + own + R"(">)" + scene->capture.toHtmlEscaped() +
                R"(</a></td><td><span class="bar" style="width: )" + QString::number(width, 'f', 2) +
                R"(em"></span>)" + percentText(scene->change()).toHtmlEscaped();
        for (const double share : {scene->tickShare, scene->pictureShare, scene->measureShare}) {
            rows += "</td><td>" + percentText(share).toHtmlEscaped();
        }
        rows +=
            "</td><td>" + clockOf(scene->seconds) + (scene->cutShort ? ", cut short" : "") + "</td></tr>\n";
        sections += sceneSection(*scene, own, rank++ <= kMostInFull);
    }
    for (const auto& [file, fault] : comparison.broken) {
        rows += R"(<tr class="broken"><td>)" + file.toHtmlEscaped() + R"(</td><td colspan="5">Broken: )" +
                escaped(fault) + "</td></tr>\n";
    }
    if (rows.isEmpty()) {
        return {};
    }
    const QString limit = std::ssize(ranked) > kMostInFull
                              ? QString("; the first %1 have pictures").arg(kMostInFull)
                              : QString();
    return "<section><h2>Real play <small>the most changed first" + limit +
           "</small></h2><table><tr><th>Capture</th><th>Change</th><th>Ticks</th><th>Picture</th>"
           "<th>Measures</th><th>Length</th></tr>\n" +
           rows + "</table></section>\n" + sections;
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
    for (int anchor = 0; const Comparison& comparison : comparisons) {
        html += R"(<h1><span class="a">)" + comparison.beforeName.toHtmlEscaped() +
                R"(</span> → <span class="b">)" + comparison.afterName.toHtmlEscaped() + "</span></h1>\n<p>" +
                headline(comparison) + "</p>\n";
        QString rows;
        for (const QString& note : comparison.notes) {
            rows += row("note", note);
        }
        QString curves;
        for (const PresetChange& change : comparison.changes) {
            rows += row(change.path, change.text);
            if (change.curveGap.size > 0) {
                curves += figure(change.path, {pointsOf(*change.before), pointsOf(*change.after)}, "");
            }
        }
        if (!rows.isEmpty()) {
            html += "<section><h2>Changes</h2><table>" + rows + R"(</table><div class="plots">)" + curves +
                    "</div></section>\n";
        }
        html += captureSections(comparison, QString("capture-%1").arg(++anchor));
        for (const SceneComparison& scene : comparison.scenes) {
            if (scene.skipped.empty() && scene.capture.isEmpty()) {
                html += sceneSection(scene, QString("scene-%1").arg(++anchor), true);
            }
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
