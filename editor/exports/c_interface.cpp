#include "feelsmith/exports/c_interface.h"

#include "feelsmith/exports/targets.h"

#include <QMap>
#include <QRegularExpression>

namespace feelsmith {
namespace {

using Aliases = QMap<QString, QString>;

auto matches(const QString& pattern, const QString& text) {
    return QRegularExpression(pattern).globalMatch(text);
}

/// Takes `const FsVec3* position` or `float x, y`, with perhaps `@FsUp` after it.
std::vector<CVariable> variablesOf(const QString& declaration, const Aliases& aliases) {
    static const QRegularExpression kForm(R"(^(?:const )?(\w+)(\**) (\w+(?:, \w+)*)(?: @(\w+))?$)");
    const QRegularExpressionMatch parts = kForm.match(declaration.simplified());
    if (!parts.hasMatch()) {
        throw Refusal("feelsmith.h",
                      "other languages have no view of " + quote(declaration.simplified().toStdString()));
    }
    std::vector<CVariable> variables;
    for (const QString& name : parts.captured(3).split(", ")) {
        variables.push_back({aliases.value(parts.captured(1), parts.captured(1)),
                             static_cast<int>(parts.capturedLength(2)), name, parts.captured(4)});
    }
    return variables;
}

std::vector<CVariable> listOf(const QString& text, QChar separator, const Aliases& aliases) {
    std::vector<CVariable> all;
    for (const QString& declaration : text.trimmed().split(separator, Qt::SkipEmptyParts)) {
        std::ranges::move(variablesOf(declaration, aliases), std::back_inserter(all));
    }
    return all;
}

} // namespace

CInterface readCInterface() {
    QString text = QString::fromStdString(bindingFile("c/feelsmith.h"));
    text.replace(QRegularExpression(R"(; +/\* An (Fs\w+)\. \*/)"), R"( @\1;)");
    text.remove(QRegularExpression(R"((?s)/\*.*?\*/)"));

    CInterface declared;
    Aliases aliases;
    for (const auto& match : matches(R"(typedef (\w+) (\w+);)", text)) {
        aliases[match.captured(2)] = match.captured(1);
    }
    for (const auto& match : matches(R"(#define (FS_\w+) (\d+))", text)) {
        declared.constants.push_back({match.captured(1), match.captured(2).toInt()});
    }
    for (const auto& match : matches(R"(typedef enum (\w+) \{([^}]*)\})", text)) {
        CEnum& made = declared.enums.emplace_back(CEnum{match.captured(1)});
        int next = 0;
        for (const auto& constant : matches(R"((FS_\w+)(?: = (-?\d+))?)", match.captured(2))) {
            next = constant.capturedLength(2) > 0 ? constant.captured(2).toInt() : next;
            made.constants.push_back({constant.captured(1), next++});
        }
    }
    for (const auto& match : matches(R"(typedef struct (\w+) \{([^}]*)\})", text)) {
        declared.structs.push_back({match.captured(1), listOf(match.captured(2), ';', aliases)});
    }
    for (const auto& match : matches(R"(\nFS_API ([^(]+)\((?:void|([^)]*))\);)", text)) {
        declared.functions.push_back(
            {variablesOf(match.captured(1), aliases).front(), listOf(match.captured(2), ',', aliases)});
    }
    return declared;
}

} // namespace feelsmith
