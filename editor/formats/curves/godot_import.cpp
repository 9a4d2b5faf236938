#include "feelsmith/formats/curves/import.h"
#include "feelsmith/formats/plain_text.h"
#include "feelsmith/math/words.h"

#include <QRegularExpression>

namespace feelsmith {
namespace {

constexpr std::size_t kNumbersInPoint = 6; // Position, two slopes and two modes.

/// A `[heading]` and the properties under it.
struct Section {
    QString heading;
    QString body;
    int line = 0;
};

QString found(const QString& pattern, const QString& text) {
    static thread_local QHash<QString, QRegularExpression> compiled;
    if (!compiled.contains(pattern)) {
        compiled.insert(pattern, QRegularExpression(pattern, QRegularExpression::MultilineOption));
    }
    return compiled[pattern].match(text).captured(1);
}

QString attribute(const Section& section, const QString& name) {
    return found("\\b" + name + R"re(\s*=\s*(?|"([^"]*)"|([^\s\]]+)))re", section.heading);
}

std::vector<Section> sectionsOf(const std::string& text, const Progress& progress) {
    static const QRegularExpression heading(
        R"(^\[(gd_resource|gd_scene|ext_resource|sub_resource|resource|node|connection|editable)\b)");
    std::vector<Section> sections;
    int number = 0;
    for (const std::string_view part : split(text, "\n")) {
        const QString line = QString::fromUtf8(QByteArrayView(part)).trimmed();
        ++number;
        progress.tell(part.data() - text.data(), text.size());
        if (line.startsWith('[') && line.contains(heading)) {
            sections.push_back({line, {}, number});
        } else if (!sections.empty() && !line.startsWith(';')) {
            sections.back().body += line + '\n';
        }
    }
    return sections;
}

Curve readCurve(const Section& section) {
    const std::string place = "line " + std::to_string(section.line);
    static const QRegularExpression separators(R"(Vector2|[\s,()])");
    const QString data = found(R"(^_data\s*=\s*\[([^\]]*\]?))", section.body);
    std::vector<double> numbers;
    for (const QString& word : QString(data).remove(']').split(separators, Qt::SkipEmptyParts)) {
        const std::size_t column = numbers.size() % kNumbersInPoint;
        const bool step = word.contains("inf") && (column == 2 || column == 3);
        const std::optional<double> number = step ? kStep : parseNumber(word.toStdString());
        if (!number) {
            throw Refusal(place,
                          "the curve's _data has " + quote(word.toStdString()) + " where a number belongs");
        }
        numbers.push_back(*number);
    }
    if (numbers.size() % kNumbersInPoint != 0 || (!data.isEmpty() && !data.endsWith(']'))) {
        throw Refusal(place,
                      "the curve's _data is cut off; each point has a position, two slopes and two modes");
    }
    // Our own export squeezes time into 0..1 for Godot 3, and notes what it was.
    const auto noted = [&](const QString& name, double otherwise) {
        return parseNumber(found('"' + name + R"("\s*:\s*([^,\s}]+))", section.body).toStdString())
            .value_or(otherwise);
    };
    const double start = noted("feelsmith_start", 0);
    const double span = std::max(noted("feelsmith_end", 1) - start, 1e-12);
    Curve curve;
    for (auto point = numbers.begin(); point != numbers.end(); point += kNumbersInPoint) {
        curve.keys.push_back({start + point[0] * span, point[1], point[2] / span, point[3] / span});
    }
    return curve;
}

/// Names sub-resources after the node and property that use them, however many resources lie between.
class Names {
public:
    explicit Names(const std::vector<Section>& sections) {
        static const QRegularExpression use(R"re(^([\w/]+)\s*=.*?SubResource\(\s*"?([^")\s]+))re",
                                            QRegularExpression::MultilineOption);
        for (const Section& section : sections) {
            for (const QRegularExpressionMatch& match : use.globalMatch(section.body)) {
                m_users.try_emplace(match.captured(2), &section, match.captured(1).section('/', -1));
            }
        }
    }

    QString of(const Section* section, const QString& fileName) const {
        QString own = found(R"re(^resource_name\s*=\s*"((?:[^"\\]|\\.)*+)")re", section->body);
        if (!own.isEmpty()) {
            static const QRegularExpression escape(R"(\\(.))");
            return own.replace(escape, "\\1");
        }
        QString property;
        for (int depth = 0; depth < 16 && section->heading.startsWith("[sub_resource"); ++depth) {
            const auto user = m_users.find(attribute(*section, "id"));
            if (user == m_users.end()) {
                break;
            }
            section = user->second.first;
            if (property.isEmpty() && user->second.second != "curve") {
                property = user->second.second.split('_').join(' ').remove(" curve");
            }
        }
        return (section->heading.startsWith("[node") ? attribute(*section, "name") : fileName) + ' ' +
               property;
    }

private:
    std::map<QString, std::pair<const Section*, QString>> m_users;
};

} // namespace

std::vector<ImportedCurve> readGodotCurves(std::string_view bytes, const std::string& fileName,
                                           const Progress& progress) {
    if (bytes.starts_with("RSRC") || bytes.starts_with("RSCC")) {
        throw Refusal("", "is in Godot's binary form; save it as .tres or .tscn");
    }
    const std::vector<Section> sections = sectionsOf(plainText(bytes), progress.part(0, 0.5));
    if (sections.empty()) {
        throw Refusal(
            "", "is neither Unity YAML (.anim, .asset, .prefab, .unity, .curves, .playable) nor a Godot "
                "text resource (.tres, .tscn)");
    }
    const Names names(sections);
    std::vector<ImportedCurve> curves;
    for (const Section& section : sections) {
        progress.tell(sections.size() + (&section - sections.data()), 2 * sections.size());
        const bool isMain = section.heading.startsWith("[resource");
        if ((isMain || section.heading.startsWith("[sub_resource")) &&
            attribute(isMain ? sections.front() : section, "type") == "Curve") {
            if (Curve curve = readCurve(section); !curve.keys.empty()) {
                curves.push_back(
                    {names.of(&section, QString::fromStdString(fileName)).toStdString(), std::move(curve)});
            }
        }
    }
    return curves;
}

} // namespace feelsmith
