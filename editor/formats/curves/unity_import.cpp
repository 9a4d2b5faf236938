#include "feelsmith/formats/curves/import.h"
#include "feelsmith/formats/unity_yaml.h"
#include "feelsmith/math/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace feelsmith {
namespace {

/// `m_LocalScale.x` reads `scale x`, and `upwardCurve` reads `upward`.
std::string readable(const std::string& key) {
    static const QRegularExpression hump("(?<=[a-z0-9])(?=[A-Z])|[_.]");
    static const QRegularExpression noise(
        R"(\b(m|max(?= curve)|curves?|module|presets|editor|float|angles|raw|baked|local)\b)");
    return QString::fromStdString(key).replace(hump, " ").toLower().remove(noise).simplified().toStdString();
}

std::string joined(const std::string& first, const std::string& second) {
    return first.empty() || second.empty() ? first + second : first + " " + second;
}

/// Numbers are float32, so each is read as the shortest text that means the same one.
double numberIn(const YamlNode& key, const char* field, const std::string& component,
                bool mayBeInfinite = false) {
    const YamlNode& node = component.empty() ? key[field] : key[field][component];
    const std::optional<double> number = node.number();
    if (number && (std::abs(*number) < 3.4e38 || mayBeInfinite)) {
        return std::abs(*number) < 3.4e38 ? widen(static_cast<float>(*number))
                                          : std::copysign(kStep, *number);
    }
    throw Refusal("line " + std::to_string(node.line != 0 ? node.line : key.line),
                  std::string("a key needs a number as its ") + field);
}

Wrap wrapOf(const YamlNode& node) {
    return node.text == "0" ? Wrap::PingPong : node.text == "1" ? Wrap::Loop : Wrap::Clamp;
}

Curve readCurve(const YamlNode& node, const std::string& component) {
    Curve curve{.pre = wrapOf(node["m_PreInfinity"]), .post = wrapOf(node["m_PostInfinity"])};
    for (const YamlNode& record : node["m_Curve"].children) {
        Key& key = curve.keys.emplace_back(
            Key{numberIn(record, "time", ""), numberIn(record, "value", component),
                numberIn(record, "inSlope", component, true), numberIn(record, "outSlope", component, true)});
        const std::string& weighted =
            record["weightedMode"].text; // Without its bit, a stored weight is ignored.
        if (weighted == "1" || weighted == "3") {
            key.inWeight = std::clamp(numberIn(record, "inWeight", component), 0.0, 1.0);
        }
        if (weighted == "2" || weighted == "3") {
            key.outWeight = std::clamp(numberIn(record, "outWeight", component), 0.0, 1.0);
        }
    }
    return curve;
}

bool isCurve(const YamlNode& node) {
    const std::vector<YamlNode>& keys = node["m_Curve"].children;
    return !keys.empty() && keys.front().key.empty() && keys.front().find("time") != nullptr;
}

/// Finds the curves of one object, naming each by the way that leads to it.
class Collector {
public:
    std::vector<ImportedCurve> curves;

    void walk(const YamlNode& node, const std::string& name, bool inUse, bool repeats) {
        if (isCurve(node)) {
            const std::vector<YamlNode>& components = node["m_Curve"].children.front()["value"].children;
            if (components.empty()) {
                add({name, readCurve(node, ""), inUse}, repeats);
            }
            for (const YamlNode& component : components) {
                add({joined(name, component.key), readCurve(node, component.key), inUse}, repeats);
            }
            return;
        }
        inUse = inUse && node["enabled"].text != "0";
        const std::string& state = node["minMaxState"].text; // 1 is one curve, and 2 is a range between two.
        for (const YamlNode& child : node.children) {
            if (!child.children.empty()) {
                const bool chosen =
                    state.empty() || state == "2" || (state == "1" && child.key == "maxCurve");
                walk(child, child.key.empty() ? itemName(child, name) : joined(name, readable(child.key)),
                     inUse && chosen, repeats || child.key.ends_with("EditorCurves"));
            }
        }
    }

private:
    static std::string itemName(const YamlNode& item, const std::string& listName) {
        const std::string& attribute = item["attribute"].text;
        const std::string_view path = item["path"].text;
        const std::string owner =
            joined(std::string(path.substr(path.rfind('/') + 1)),
                   item["m_Name"].text + item["m_DisplayName"].text + item["name"].text);
        return joined(owner, attribute.empty() ? listName : readable(attribute));
    }

    /// A clip holds most of its curves a second time, for Unity's editor.
    void add(ImportedCurve curve, bool repeats) {
        const auto [first, last] = m_byName.equal_range(curve.name);
        if (repeats && std::any_of(first, last, [&](const auto& known) {
                return curves[known.second].curve.keys == curve.curve.keys;
            })) {
            return;
        }
        m_byName.emplace(curve.name, curves.size());
        curves.push_back(std::move(curve));
    }

    std::multimap<std::string, std::size_t> m_byName;
};

} // namespace

std::vector<ImportedCurve> readUnityCurves(std::string_view bytes, const std::string& fileName,
                                           const Progress& progress) {
    std::vector<ImportedCurve> curves;
    std::vector<std::string> owners; // The id of each curve's game object, which may come later in the file.
    forEachUnityObject(
        bytes, [](std::string_view text) { return text.find("m_Curve") != std::string_view::npos; },
        [&](const UnityObject& object) {
            Collector collector;
            collector.walk(object.body, "", true, false);
            const bool isLibrary = object.body.find("m_Presets") != nullptr;
            for (ImportedCurve& each : collector.curves) {
                each.name = isLibrary && !each.name.empty() ? each.name
                                                            : joined(object.body["m_Name"].text, each.name);
                owners.push_back(object.body["m_GameObject"]["fileID"].text);
                curves.push_back(std::move(each));
            }
        },
        progress.part(0, 0.8));
    std::set<std::string, std::less<>> wanted(owners.begin(), owners.end());
    std::map<std::string, std::string> names;
    forEachUnityObject(
        bytes,
        [&](std::string_view text) {
            return text.starts_with("1 &") &&
                   wanted.contains(text.substr(3, text.find_first_of(kBlanks, 3) - 3));
        },
        [&](const UnityObject& object) { names[object.fileId] = object.body["m_Name"].text; },
        progress.part(0.8, 1));
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const std::string name = joined(names[owners[index]], curves[index].name);
        curves[index].name = name.empty() ? fileName : name;
    }
    return curves;
}

} // namespace feelsmith
