#include "feelsmith/formats/unity_yaml.h"

#include "feelsmith/formats/plain_text.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/json.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <yaml.h>

#include <algorithm>
#include <limits>
#include <span>

namespace feelsmith {
namespace {

/// A binary asset starts with sizes, and has the editor's version as text soon after.
bool isUnityBinary(std::string_view bytes) {
    static const QRegularExpression version(R"(\d+\.\d+\.\d+[abfpx]\d+)");
    const std::string_view head = bytes.substr(0, 80);
    return head.starts_with('\0') && QString::fromLatin1(QByteArrayView(head)).contains(version);
}

YamlNode parseYaml(std::string_view text, std::size_t firstLine, const Progress& progress) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const auto cleanUp = qScopeGuard([&] { yaml_parser_delete(&parser); });
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());

    struct Open {
        YamlNode node;
        bool isMapping = false;
        std::optional<std::string> key;
    };
    std::vector<Open> open(1);
    const auto close = [&](YamlNode node) {
        Open& parent = open.back();
        if (parent.isMapping && !parent.key) {
            parent.key = std::move(node.text);
            return;
        }
        node.key = std::exchange(parent.key, {}).value_or("");
        parent.node.children.push_back(std::move(node));
    };
    for (bool ended = false; !ended;) {
        yaml_event_t event;
        if (yaml_parser_parse(&parser, &event) == 0) {
            throw Refusal("line " + std::to_string(firstLine + parser.problem_mark.line),
                          std::string("the YAML is broken: ") + parser.problem);
        }
        const auto release = qScopeGuard([&] { yaml_event_delete(&event); });
        YamlNode node{.line = firstLine + event.start_mark.line};
        if (event.type == YAML_SCALAR_EVENT) {
            node.text.assign(reinterpret_cast<const char*>(event.data.scalar.value),
                             event.data.scalar.length);
        }
        if (event.type == YAML_SCALAR_EVENT || event.type == YAML_ALIAS_EVENT) {
            close(std::move(node));
        } else if (event.type == YAML_MAPPING_START_EVENT || event.type == YAML_SEQUENCE_START_EVENT) {
            if (open.size() > kMaxJsonDepth) {
                throw Refusal("line " + std::to_string(node.line), "is nested deeper than the limit of 64");
            }
            open.push_back({std::move(node), event.type == YAML_MAPPING_START_EVENT});
        } else if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) {
            progress.tell(event.start_mark.index, text.size());
            node = std::move(open.back().node);
            open.pop_back();
            close(std::move(node));
        }
        ended = event.type == YAML_STREAM_END_EVENT;
    }
    std::vector<YamlNode>& roots = open.front().node.children;
    return roots.empty() || roots.front().children.empty() ? YamlNode()
                                                           : std::move(roots.front().children.front());
}

/// A large object, such as a font with its tables, is cut between its fields and parsed on all cores.
YamlNode parseObject(std::string_view text, std::size_t line, const Progress& progress) {
    constexpr std::size_t kPartBytes = 1 << 18;
    constexpr std::string_view kField = "\n  m_";
    std::vector<std::pair<std::string_view, std::size_t>> parts;
    while (!text.empty()) {
        parts.emplace_back(text.substr(0, text.find(kField, kPartBytes)), line);
        line += std::ranges::count(parts.back().first, '\n');
        text.remove_prefix(parts.back().first.size());
    }
    if (parts.size() < 2) {
        return parts.empty() ? YamlNode() : parseYaml(parts.front().first, parts.front().second, progress);
    }
    std::vector<YamlNode> nodes(parts.size());
    onAllCores(parts.size(), progress, [&](std::size_t index, const Progress& own) {
        nodes[index] = parseYaml(std::string(index > 0 ? "more:" : "").append(parts[index].first),
                                 parts[index].second, own);
    });
    for (YamlNode& node : std::span(nodes).subspan(1)) {
        std::ranges::move(node.children, std::back_inserter(nodes.front().children));
    }
    return std::move(nodes.front());
}

} // namespace

const YamlNode* YamlNode::find(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &YamlNode::key);
    return found == children.end() ? nullptr : &*found;
}

const YamlNode& YamlNode::operator[](std::string_view name) const {
    static const YamlNode none;
    const YamlNode* found = find(name);
    return found != nullptr ? *found : none;
}

std::optional<double> YamlNode::number() const {
    if (text.ends_with("Infinity")) {
        return (text.starts_with('-') ? -1 : 1) * std::numeric_limits<double>::infinity();
    }
    return parseNumber(text);
}

bool isUnityFile(std::string_view bytes) {
    const std::string head = plainText(bytes.substr(0, 1024));
    return trim(head).starts_with("%YAML") || head.find("--- !u!") != std::string::npos ||
           isUnityBinary(bytes);
}

void forEachUnityObject(std::string_view bytes, const std::function<bool(std::string_view text)>& wanted,
                        const std::function<void(UnityObject)>& visit, const Progress& progress) {
    if (isUnityBinary(bytes)) {
        throw Refusal("", "is in Unity's binary form; in Unity, set Project Settings > Editor > Asset "
                          "Serialization to Force Text, then open the file again");
    }
    // Unity's header lines are not valid YAML, so they are read here and each object is parsed alone.
    const std::string whole = "\n" + plainText(bytes);
    constexpr std::string_view kHeader = "\n--- !u!";
    std::size_t line = 1;
    std::size_t counted = 0;
    for (std::size_t start = whole.find(kHeader); start != std::string::npos;) {
        const std::size_t end = whole.find(kHeader, start + 1);
        const std::string_view text = std::string_view(whole).substr(0, end).substr(start + kHeader.size());
        line += std::count(whole.begin() + counted, whole.begin() + start + 1, '\n');
        counted = start + 1;
        start = end;
        const std::size_t bodyStart = text.find('\n');
        if (bodyStart == std::string_view::npos || !wanted(text)) {
            continue;
        }
        const auto shareAt = [&](std::size_t place) {
            return static_cast<double>(place) / static_cast<double>(whole.size());
        };
        const std::vector<std::string_view> header = split(text.substr(0, bodyStart), "&");
        visit({static_cast<int>(std::clamp(parseNumber(trim(header.front())).value_or(0), 0.0, 2e9)),
               std::string(split(header.back(), kBlanks).front()),
               parseObject(text.substr(bodyStart + 1), line,
                           progress.part(shareAt(counted), shareAt(counted + text.size())))});
    }
}

} // namespace feelsmith
