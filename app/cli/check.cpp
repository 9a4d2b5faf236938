#include "feelsmith/review/check/check.h"

#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/schema/json.h"
#include "output.h"
#include "progress_line.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <iostream>

namespace feelsmith {
namespace {

struct Checked {
    std::string file;
    CheckResult result;
};

using Fails = std::function<bool(const Finding&)>;

Severity severityNamed(const QString& name) {
    for (const Severity severity : {Severity::Info, Severity::Warning, Severity::Error}) {
        if (name.isEmpty() || name.toLower() == qtText(wordFor(severity))) {
            return severity;
        }
    }
    throw Refusal("--fail-on", "use info, warning or error");
}

QString whereOf(const Finding& finding) {
    const QString moment = finding.time ? " at " + withUnit(*finding.time, "s", 3) : QString();
    const QString scene = finding.capture.isEmpty() ? qtText(finding.scene) : finding.capture;
    return scene.isEmpty() ? QString() : " (" + scene + moment + ')';
}

void printRanking(const std::string& file, std::span<const CheckedCapture> captures) {
    std::vector<std::vector<std::string>> rows;
    for (const CheckedCapture& capture : captures) {
        QStringList counts;
        for (std::size_t index = 0; const char* word : {"errors", "warnings", "infos"}) {
            if (const int count = capture.findings[index++]; count > 0) {
                counts << withUnit(count, word);
            }
        }
        const std::string summary = counts.isEmpty() ? "clean" : counts.join(", ").toStdString();
        rows.push_back({"  " + capture.file.toStdString(), capture.fault.empty() ? summary : "broken"});
    }
    if (!rows.empty()) {
        print(file + ": captures, the worst first:\n");
        printTable(rows);
    }
}

std::string notGiven(const std::string& captures) {
    return captures + " was not given with --input";
}

void printText(std::span<const Checked> all) {
    for (const auto& [file, result] : all) {
        int open = 0;
        for (const Finding& finding : result.findings) {
            const bool waived = !finding.waivedBecause.empty();
            open += waived ? 0 : 1;
            print(file + ": " + (waived ? "waived" : std::string(wordFor(finding.severity))) + " [" +
                  finding.rule + "] " + finding.path + ": " +
                  (finding.message + whereOf(finding)).toStdString() + "\n    " +
                  (waived ? finding.waivedBecause : finding.remedy.toStdString()) + '\n');
        }
        printRanking(file, result.captures);
        for (const auto& [budget, captures] : result.skippedBudgets) {
            print(std::string(file).append(": skipped ").append(budget) + ": " + notGiven(captures) + '\n');
        }
        std::string skipped;
        for (const SceneInfo& scene : result.skipped) {
            skipped += (skipped.empty() ? "; skipped, not cast: " : ", ") + scene.name;
        }
        print(file + ": " +
              (open == 0 ? "clean" : std::to_string(open) + (open == 1 ? " finding" : " findings")));
        print(skipped + '\n');
    }
}

Json jsonOf(std::span<const Checked> all) {
    Json::Array findings;
    Json::Array waived;
    Json::Array skipped;
    Json::Array captures;
    for (const auto& [file, result] : all) {
        for (const Finding& finding : result.findings) {
            Json::Object object{{"rule", finding.rule},
                                {"severity", std::string(wordFor(finding.severity))},
                                {"path", finding.path},
                                {"message", finding.message.toStdString()},
                                {"remedy", finding.remedy.toStdString()},
                                {"file", file},
                                {"scene", finding.scene.empty() ? Json() : finding.scene},
                                {"time", finding.time ? Json(*finding.time) : Json()}};
            if (!finding.capture.isEmpty()) {
                object.emplace_back("capture", finding.capture.toStdString());
            }
            if (!finding.waivedBecause.empty()) {
                object.emplace_back("reason", finding.waivedBecause);
            }
            (finding.waivedBecause.empty() ? findings : waived).emplace_back(std::move(object));
        }
        for (const SceneInfo& scene : result.skipped) {
            skipped.emplace_back(Json::Object{
                {"file", file}, {"scene", scene.name}, {"reason", scene.missingRole + " is not cast"}});
        }
        for (const auto& [budget, name] : result.skippedBudgets) {
            skipped.emplace_back(Json::Object{
                {"file", file}, {"scene", name}, {"reason", notGiven(name)}, {"budget", budget}});
        }
        for (const CheckedCapture& capture : result.captures) {
            const auto [errors, warnings, infos] = capture.findings;
            captures.emplace_back(Json::Object{{"capture", capture.file.toStdString()},
                                               {"scene", capture.scene},
                                               {"file", file},
                                               {"errors", errors},
                                               {"warnings", warnings},
                                               {"infos", infos},
                                               {"broken", !capture.fault.empty()}});
        }
    }
    return Json::Object{
        {"findings", findings}, {"waived", waived}, {"skipped", skipped}, {"captures", captures}};
}

/// A suite for each preset and each of its captures, and a case for each finding; one that does not fail the
/// check is skipped.
std::string junitOf(std::span<const Checked> all, const Fails& fails) {
    static const QRegularExpression forbidden("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f]");
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto open = [&](const char* element,
                          std::initializer_list<std::pair<const char*, QString>> attributes) {
        xml.writeStartElement(element);
        for (auto [name, value] : attributes) {
            xml.writeAttribute(name, value.replace(forbidden, " "));
        }
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    const auto writeSuite = [&](const std::string& file, const CheckResult& result, const QString& capture) {
        const QString name = qtText(file) + (capture.isEmpty() ? "" : " with " + capture);
        std::vector<Finding> findings;
        std::ranges::copy_if(result.findings, std::back_inserter(findings),
                             [&](const Finding& finding) { return finding.capture == capture; });
        const auto failures = std::ranges::count_if(findings, fails);
        const std::span budgets =
            std::span(result.skippedBudgets).first(capture.isEmpty() ? result.skippedBudgets.size() : 0);
        const auto cases = std::ssize(findings) + std::ssize(budgets);
        open("testsuite", {{"name", name},
                           {"tests", QString::number(cases + 1)},
                           {"failures", QString::number(failures)},
                           {"errors", "0"},
                           {"skipped", QString::number(cases - failures)}});
        open("testcase",
             {{"classname", name}, {"name", capture.isEmpty() ? "opens and plays" : "is checked"}});
        xml.writeEndElement();
        const auto writeCase = [&](const std::string& title, bool failed, const QString& message) {
            open("testcase", {{"classname", name}, {"name", qtText(title)}});
            open(failed ? "failure" : "skipped", {{"message", message}});
            xml.writeEndElement();
            xml.writeEndElement();
        };
        for (const Finding& finding : findings) {
            const QString advice =
                finding.waivedBecause.empty() ? finding.remedy : "waived: " + qtText(finding.waivedBecause);
            writeCase(finding.rule + ": " + finding.path, fails(finding),
                      finding.message + whereOf(finding) + "; " + advice);
        }
        for (const auto& [budget, captures] : budgets) {
            writeCase("budget: " + budget, false, qtText(notGiven(captures)));
        }
        xml.writeEndElement();
    };
    for (const auto& [file, result] : all) {
        writeSuite(file, result, {});
        for (const CheckedCapture& capture : result.captures) {
            writeSuite(file, result, capture.file);
        }
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace

void declareCheck(Command& command) {
    const auto& files = command.arguments("PRESET", "One or more .feel.json files");
    const bool& json = command.flag("--json", "Print the findings as JSON");
    const QString& junit = command.option("--junit", "FILE", "Also write a JUnit report");
    const QString& failOn = command.option(
        "--fail-on", "SEVERITY", "Exit 1 from this severity up: info (the default), warning or error");
    const auto& captures = command.repeatedOption(
        "--input", "CAPTURE", "Also play a game's capture, or a folder of them; may be repeated");
    const bool& force = forceFlag(command);
    command.run = [&] {
        const Fails fails = [least = severityNamed(failOn)](const Finding& finding) {
            return finding.waivedBecause.empty() && finding.severity >= least;
        };
        const std::vector<GivenCapture> given = capturesAt(captures);
        std::vector<Checked> all;
        bool failed = false;
        QStringList inputs;
        for (const std::string& file : files) {
            inputs << qtText(file);
            AssetLibrary library(folderOf(qtText(file)));
            const Playable subject(loadPreset(qtText(file)), library);
            const auto run = [&] {
                return check(subject, lineProgress().step(all.size(), files.size()),
                             withScenes(given, subject.preset, library.folder()));
            };
            // The refusal of a broken capture names that file, and not the preset.
            all.push_back({file, given.empty() ? inFile(qtText(file), run) : run()});
            failed = failed || std::ranges::any_of(all.back().result.findings, fails);
        }
        if (!junit.isEmpty()) {
            writeOutput(junit, junitOf(all, fails), FileKind::JUnitReport, force, inputs);
        }
        json ? print(writeJson(jsonOf(all))) : printText(all);
        bool broken = false;
        for (const CheckedCapture& capture : all.front().result.captures) {
            if (!capture.fault.empty()) {
                std::cerr << capture.file.toStdString() << ": " << capture.fault << '\n';
                broken = true;
            }
        }
        if (broken) {
            return Exit::BadInput;
        }
        return failed ? Exit::Findings : Exit::Fine;
    };
}

} // namespace feelsmith
