#include "feelsmith/review/check/check.h"

#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/schema/json.h"
#include "output.h"
#include "progress_line.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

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
    return finding.scene.empty() ? QString() : " (" + qtText(finding.scene) + moment + ')';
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
            if (!finding.waivedBecause.empty()) {
                object.emplace_back("reason", finding.waivedBecause);
            }
            (finding.waivedBecause.empty() ? findings : waived).emplace_back(std::move(object));
        }
        for (const SceneInfo& scene : result.skipped) {
            skipped.emplace_back(Json::Object{
                {"file", file}, {"scene", scene.name}, {"reason", scene.missingRole + " is not cast"}});
        }
    }
    return Json::Object{{"findings", findings}, {"waived", waived}, {"skipped", skipped}};
}

/// A suite for each preset, and a case for each finding; one that does not fail the check is skipped.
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
    for (const auto& [file, result] : all) {
        const auto failures = std::ranges::count_if(result.findings, fails);
        open("testsuite", {{"name", qtText(file)},
                           {"tests", QString::number(result.findings.size() + 1)},
                           {"failures", QString::number(failures)},
                           {"errors", "0"},
                           {"skipped", QString::number(std::ssize(result.findings) - failures)}});
        open("testcase", {{"classname", qtText(file)}, {"name", "opens and plays"}});
        xml.writeEndElement();
        for (const Finding& finding : result.findings) {
            open("testcase",
                 {{"classname", qtText(file)}, {"name", qtText(finding.rule + ": " + finding.path)}});
            const QString advice =
                finding.waivedBecause.empty() ? finding.remedy : "waived: " + qtText(finding.waivedBecause);
            open(fails(finding) ? "failure" : "skipped",
                 {{"message", finding.message + whereOf(finding) + "; " + advice}});
            xml.writeEndElement();
            xml.writeEndElement();
        }
        xml.writeEndElement();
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
    const bool& force = forceFlag(command);
    command.run = [&] {
        const Fails fails = [least = severityNamed(failOn)](const Finding& finding) {
            return finding.waivedBecause.empty() && finding.severity >= least;
        };
        std::vector<Checked> all;
        bool failed = false;
        QStringList inputs;
        for (const std::string& file : files) {
            inputs << qtText(file);
            AssetLibrary library(folderOf(qtText(file)));
            const Playable subject(loadPreset(qtText(file)), library);
            all.push_back({file, inFile(qtText(file), [&] {
                               return check(subject, lineProgress().step(all.size(), files.size()));
                           })});
            failed = failed || std::ranges::any_of(all.back().result.findings, fails);
        }
        if (!junit.isEmpty()) {
            writeOutput(junit, junitOf(all, fails), FileKind::JUnitReport, force, inputs);
        }
        json ? print(writeJson(jsonOf(all))) : printText(all);
        return failed ? Exit::Findings : Exit::Fine;
    };
}

} // namespace feelsmith
