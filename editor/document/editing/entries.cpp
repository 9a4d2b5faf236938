#include "feelsmith/document/editing/entries.h"

#include "feelsmith/files/files.h"
#include "feelsmith/preset/differences.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/statement_json.h"

#include <QDir>

#include <set>

namespace feelsmith {
namespace {

using Rewrite = std::function<std::string(const Field&, const std::string&)>;

/// The value with each of its references, asset paths and other strings passed through `rewrite`.
Value withStrings(const Field& field, const Value& value, const Rewrite& rewrite) {
    if (const auto* group = std::get_if<Group>(&value)) {
        std::vector<Member> members;
        for (const Member& member : group->members()) {
            members.push_back({member.name, withStrings(*field.child(member.name), member.value, rewrite)});
        }
        return Group(std::move(members));
    }
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? rewrite(field, *text) : value;
}

std::string relativeTo(const QString& folder, const QString& file) {
    return QDir(folder).relativeFilePath(file).toStdString();
}

/// A free path in the collection for a copy of the entry.
std::string pathForCopy(const Preset& preset, std::string_view collection, std::string_view entry) {
    std::string path = joinPath(collection, freeName(preset, collection, nameOf(entry)));
    if (&fieldAt(path) != &fieldAt(entry)) {
        throw Refusal(std::string(entry), "a preset has only one of each built-in entry");
    }
    return path;
}

/// The collection that takes a copied entry: its own, or for a nested one the like of it in the selection.
std::string pasteTarget(std::string_view copied, std::string_view selection) {
    const std::string_view collection = parentOf(copied);
    const std::string_view owner = parentOf(collection);
    if (owner.empty()) {
        return std::string(collection);
    }
    for (; !selection.empty(); selection = parentOf(selection)) {
        if (&fieldAt(selection) == &fieldAt(owner)) {
            return joinPath(selection, nameOf(collection));
        }
    }
    throw Refusal(std::string(copied),
                  "select the entry of " + std::string(parentOf(owner)) + " to paste it into");
}

} // namespace

Added withNewEntry(const Preset& preset, std::string_view collection, std::string_view name,
                   const QString& folder) {
    const std::string path = joinPath(collection, freeName(preset, collection, name));
    const Field& field = fieldAt(path);
    const auto withFont = [&](const Field& parameter, const std::string& text) {
        return parameter.kind == Kind::Asset && parameter.asset == AssetKind::Font
                   ? relativeTo(folder, shippedPresetsFolder() + "/fonts/hud.fnt")
                   : text;
    };
    std::vector<Edit> edits{{path, withStrings(field, field.initial, withFont)}};
    if (collection == "custom") { // The default range accepts anything, which is no use on a slider.
        edits.insert(edits.end(), {{path + ".min", 0.0}, {path + ".max", 10.0}});
    }
    return {preset.with(edits), path};
}

std::string nameFromFile(const QString& file) {
    const QString name = QFileInfo(file).baseName().remove('=').trimmed();
    return (name.isEmpty() ? QFileInfo(file).suffix() : name).toStdString();
}

Added withDuplicate(const Preset& preset, std::string_view entry) {
    const std::string path = pathForCopy(preset, parentOf(entry), entry);
    // A copy is like whatever the entry is like.
    std::vector<Restatement> like;
    if (const std::string name(likeOf(preset, entry));
        preset.find(joinPath(parentOf(entry), name)) != nullptr) {
        like = {{path, Statement{.kept = true}}, {joinPath(path, kLike), Statement{.value = name}}};
    }
    return {preset.with(std::array{Edit{path, preset.at(entry)}}, like), path};
}

std::string copyEntry(const Preset& preset, std::string_view entry, const QString& folder) {
    std::vector<std::string> paths{std::string(entry)};
    std::set<std::string> seen{paths.front()};
    const auto gather = [&](const Field& field, const std::string& text) {
        if (field.kind == Kind::Reference && preset.find(text) != nullptr && seen.insert(text).second) {
            paths.push_back(text);
        }
        return field.kind == Kind::Asset && !text.empty() ? absoluteIn(folder, text).toStdString() : text;
    };
    Json::Object entries;
    while (entries.size() < paths.size()) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `gather` may grow `paths`.
        const std::string path = paths[entries.size()];
        const Field& field = fieldAt(path);
        entries.emplace_back(path,
                             toJson(field, statementOf(field, withStrings(field, preset.at(path), gather))));
    }
    return writeJson(Json::Object{{"feelsmith_entries", std::move(entries)}});
}

Added withPasted(const Preset& preset, std::string_view text, std::string_view selection,
                 const QString& folder) {
    const Json json = text.find("feelsmith_entries") == std::string_view::npos ? Json() : parseJson(text);
    const Json* found = json.find("feelsmith_entries");
    const auto* entries = found != nullptr ? found->as<Json::Object>() : nullptr;
    if (entries == nullptr || entries->empty() || !isEntry(entries->front().first)) {
        throw Refusal("", "the clipboard holds no entry; copy one in the outline first");
    }
    const auto localize = [&](const Field& field, const std::string& file) {
        return field.kind == Kind::Asset && !file.empty() ? relativeTo(folder, QString::fromStdString(file))
                                                          : file;
    };
    const std::string collection = pasteTarget(entries->front().first, selection);
    const std::string pasted = pathForCopy(preset, collection, entries->front().first);
    std::vector<Edit> edits;
    for (const auto& [copied, content] : *entries) {
        const std::string& path = edits.empty() ? pasted : copied;
        if (preset.find(path) == nullptr) {
            edits.push_back({path, withStrings(fieldAt(path), fromJson(path, content), localize)});
        }
    }
    return {preset.with(edits), pasted};
}

} // namespace feelsmith
