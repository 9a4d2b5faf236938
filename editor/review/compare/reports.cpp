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
        }
        if (scene.skipped.empty()) {
            scenes.emplace_back(
                Json::Object{{"scene", scene.scene},
                             {"parting_tick", scene.partingTick ? Json(*scene.partingTick) : Json()}});
        } else {
            skipped.emplace_back(Json::Object{{"scene", scene.scene}, {"reason", scene.skipped}});
        }
    }
    return Json::Object{{"before", comparison.beforeName.toStdString()},
                        {"after", comparison.afterName.toStdString()},
                        {"tolerance", comparison.tolerance},
                        {"changes", std::move(changes)},
                        {"notes", std::move(notes)},
                        {"measures", std::move(measures)},
                        {"scenes", std::move(scenes)},
                        {"skipped", std::move(skipped)}};
}

std::string textReport(const Comparison& comparison) {
    QString text = comparison.beforeName + " → " + comparison.afterName + ": " + headline(comparison) + '\n' +
                   plainTable(rowsOf(comparison));
    for (const SceneComparison& scene : comparison.scenes) {
        if (scene.skipped.empty()) {
            text += qtText(scene.scene) + ": " + scene.verdict() + '\n' + plainTable(rowsOf(scene));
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
                   headline(comparison) + '\n' + markdownTable("Parameter", rowsOf(comparison));
    for (const SceneComparison& scene : comparison.scenes) {
        if (scene.skipped.empty()) {
            text += "\nScene " + markdownText(qtText(scene.scene)) + ": " + scene.verdict() + '\n' +
                    markdownTable("Measure", rowsOf(scene));
        }
    }
    const QString skipped = markdownText(skippedScenes(comparison));
    return (text + (skipped.isEmpty() ? "" : "\nSkipped, not cast on both sides: " + skipped + '\n'))
        .toStdString();
}

} // namespace feelsmith
