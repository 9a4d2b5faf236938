#include "feelsmith/review/compare/reports.h"

#include "feelsmith/preset/preset_json.h"
#include "feelsmith/review/value_text.h"

#include <QRegularExpression>

namespace feelsmith {
namespace {

using Rows = std::vector<std::pair<QString, QString>>;

Rows rowsOf(const Comparison& comparison) {
    Rows rows;
    for (const QString& note : comparison.notes) {
        rows.emplace_back("note", note);
    }
    for (const PresetChange& change : comparison.changes) {
        rows.emplace_back(qtText(change.path), change.text);
    }
    return rows;
}

Rows rowsOf(const SceneComparison& scene) {
    Rows rows;
    for (const MeasureMove& move : scene.measures) {
        rows.emplace_back(qtText(move.name), describeMove(move.before, move.after, move.unit));
    }
    return rows;
}

Rows rankingOf(const Comparison& comparison) {
    Rows rows;
    for (const SceneComparison* scene : rankedCaptures(comparison)) {
        rows.emplace_back(scene->capture,
                          QString("%1: %2 of the ticks, %3 of the picture, measures by %4")
                              .arg(percentText(scene->change()), percentText(scene->tickShare),
                                   percentText(scene->pictureShare), percentText(scene->measureShare)));
    }
    for (const auto& [file, fault] : comparison.broken) {
        rows.emplace_back(file, "broken: " + qtText(fault));
    }
    return rows;
}

QString plainTable(const Rows& rows) {
    qsizetype width = 0;
    for (const auto& [name, text] : rows) {
        width = std::clamp<qsizetype>(name.size(), width, 60);
    }
    QString table;
    for (const auto& [name, text] : rows) {
        table += "  " + name.leftJustified(width) + "  " + text + '\n';
    }
    return table;
}

QString markdownText(QString text) {
    static const QRegularExpression special(R"(([\\`*\[\]<>|#&!~$@]|(?<![a-z0-9])_|_(?![a-z0-9])))");
    static const QRegularExpression breaks("[\r\n]+");
    return text.replace(special, R"(\\1)").replace(breaks, " ");
}

QString markdownTable(const QString& heading, const Rows& rows) {
    QString table = "\n| " + heading + " | Change |\n|---|---|\n";
    for (const auto& [name, text] : rows) {
        table += "| " + markdownText(name) + " | " + markdownText(text) + " |\n";
    }
    return rows.empty() ? QString() : table;
}

} // namespace

QString headline(const Comparison& comparison) {
    const std::size_t count = comparison.changes.size();
    return (count == 0 ? "no changes" : (count == 1 ? "1 change" : QString("%1 changes").arg(count))) +
           ", tolerance " + shortNumber(comparison.tolerance);
}

std::vector<const SceneComparison*> rankedCaptures(const Comparison& comparison) {
    std::vector<const SceneComparison*> ranked;
    for (const SceneComparison& scene : comparison.scenes) {
        if (!scene.capture.isEmpty() && scene.skipped.empty()) {
            ranked.push_back(&scene);
        }
    }
    return ranked;
}

QString percentText(double share) {
    return share > 0 && share < 1e-4 ? "<0.01%" : shortNumber(100 * share, share < 0.995 ? 2 : 3) + '%';
}

QString skippedScenes(const Comparison& comparison) {
    QStringList names;
    for (const SceneComparison& scene : comparison.scenes) {
        if (!scene.skipped.empty()) {
            names << qtText(scene.scene);
        }
    }
    return names.join(", ");
}

Json toJson(const Comparison& comparison) {
    const auto json = [](const std::optional<Value>& value) { return value ? toJson(*value) : Json(); };
    Json::Array changes;
    for (const PresetChange& change : comparison.changes) {
        Json::Object object{{"path", change.path},           {"before", json(change.before)},
                            {"after", json(change.after)},   {"kind", std::string(wordFor(change.kind))},
                            {"inherited", change.inherited}, {"text", change.text.toStdString()}};
        if (change.curveGap.size > 0) {
            object.emplace_back("max_difference", change.curveGap.size);
        }
        changes.emplace_back(std::move(object));
    }
    Json::Array notes;
    for (const QString& note : comparison.notes) {
        notes.emplace_back(note.toStdString());
    }
    Json::Array measures;
    Json::Array scenes;
    Json::Array skipped;
    for (const SceneComparison& scene : comparison.scenes) {
        for (const MeasureMove& move : scene.measures) {
            measures.emplace_back(Json::Object{{"scene", scene.scene},
                                               {"name", move.name},
                                               {"before", move.before},
                                               {"after", move.after},
                                               {"unit", move.unit}});
            if (!scene.capture.isEmpty()) {
                std::get<Json::Object>(measures.back().data)
                    .emplace_back("capture", scene.capture.toStdString());
            }
        }
        if (scene.skipped.empty()) {
            scenes.emplace_back(
                Json::Object{{"scene", scene.scene},
                             {"parting_tick", scene.partingTick ? Json(*scene.partingTick) : Json()}});
        } else {
            skipped.emplace_back(Json::Object{{"scene", scene.scene}, {"reason", scene.skipped}});
        }
    }
    Json::Array captures;
    for (const SceneComparison* scene : rankedCaptures(comparison)) {
        captures.emplace_back(Json::Object{{"capture", scene->capture.toStdString()},
                                           {"scene", scene->scene},
                                           {"change", scene->change()},
                                           {"ticks", scene->tickShare},
                                           {"picture", scene->pictureShare},
                                           {"measures", scene->measureShare},
                                           {"cut_short", scene->cutShort}});
    }
    Json::Array broken;
    for (const auto& [file, fault] : comparison.broken) {
        broken.emplace_back(Json::Object{{"capture", file.toStdString()}, {"reason", fault}});
    }
    return Json::Object{{"before", comparison.beforeName.toStdString()},
                        {"after", comparison.afterName.toStdString()},
                        {"tolerance", comparison.tolerance},
                        {"changes", std::move(changes)},
                        {"notes", std::move(notes)},
                        {"measures", std::move(measures)},
                        {"scenes", std::move(scenes)},
                        {"skipped", std::move(skipped)},
                        {"captures", std::move(captures)},
                        {"broken", std::move(broken)}};
}

std::string textReport(const Comparison& comparison) {
    QString text = comparison.beforeName + " → " + comparison.afterName + ": " + headline(comparison) + '\n' +
                   plainTable(rowsOf(comparison));
    if (const Rows ranking = rankingOf(comparison); !ranking.empty()) {
        text += "captures, the most changed first:\n" + plainTable(ranking);
    }
    for (const SceneComparison& scene : comparison.scenes) {
        if (scene.skipped.empty()) {
            text += (scene.capture.isEmpty() ? qtText(scene.scene) : scene.capture) + ": " + scene.verdict() +
                    '\n' + plainTable(rowsOf(scene));
        }
    }
    const QString skipped = skippedScenes(comparison);
    return (text + (skipped.isEmpty() ? "" : "skipped, not cast on both sides: " + skipped + '\n'))
        .toStdString();
}

std::string skippedFilesReport(const QStringList& files, bool markdown) {
    const QString line = "Skipped, different but no preset or asset of one: " + files.join(", ");
    return files.isEmpty() ? "" : (markdown ? markdownText(line) : line).toStdString() + '\n';
}

std::string markdownReport(const Comparison& comparison) {
    QString text = "### " + markdownText(comparison.beforeName + " → " + comparison.afterName) + "\n\n" +
                   headline(comparison) + '\n' + markdownTable("Parameter", rowsOf(comparison)) +
                   markdownTable("Capture", rankingOf(comparison));
    for (const SceneComparison& scene : comparison.scenes) {
        if (scene.skipped.empty()) {
            const QString name =
                scene.capture.isEmpty() ? "Scene " + qtText(scene.scene) : "Capture " + scene.capture;
            text += '\n' + markdownText(name) + ": " + scene.verdict() + '\n' +
                    markdownTable("Measure", rowsOf(scene));
        }
    }
    const QString skipped = markdownText(skippedScenes(comparison));
    return (text + (skipped.isEmpty() ? "" : "\nSkipped, not cast on both sides: " + skipped + '\n'))
        .toStdString();
}

} // namespace feelsmith
