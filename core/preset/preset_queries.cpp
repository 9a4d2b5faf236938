#include "feelsmith/math/words.h"
#include "feelsmith/preset/assets.h"
#include "feelsmith/preset/preset.h"
#include "feelsmith/schema/validate.h"

#include <unordered_set>

namespace feelsmith {
namespace {

using Visit = std::function<void(const std::string&, const Field&, const Value&)>;

void walk(const Field& field, const Group& group, std::string& path, const Visit& visit) {
    const std::size_t size = path.size();
    for (std::size_t i = 0; i < group.members().size(); ++i) {
        const Member& each = group.members()[i];
        const Field& child = field.kind == Kind::Record ? field.fields[i] : *field.child(each.name);
        path.append(size > 0 ? "." : "").append(each.name);
        if (child.isGroup()) {
            walk(child, std::get<Group>(each.value), path, visit);
        } else {
            visit(path, child, each.value);
        }
        path.resize(size);
    }
}

/// Walks to the parameters of one kind, and passes over what the schema says has none.
class KindWalker {
public:
    explicit KindWalker(Kind kind) : m_kind(kind) { noteHolders(presetSchema()); }

    /// `visit` gets the path of each one's group, its name, its field and its text.
    void walk(const Field& field, const Group& group, std::string& path, const auto& visit) const {
        const std::size_t size = path.size();
        for (std::size_t i = 0; const Member& each : group.members()) {
            const Field& child = field.kind == Kind::Record ? field.fields[i++] : *field.child(each.name);
            if (child.kind == m_kind) {
                visit(path, each.name, child, std::get<std::string>(each.value));
            } else if (child.isGroup() && m_holders.contains(&child)) {
                path.append(size > 0 ? "." : "").append(each.name);
                walk(child, std::get<Group>(each.value), path, visit);
                path.resize(size);
            }
        }
    }

private:
    bool noteHolders(const Field& field) {
        bool holds = field.kind == m_kind;
        for (const Field& inner : field.fields) {
            holds = noteHolders(inner) || holds;
        }
        if (holds) {
            m_holders.insert(&field);
        }
        return holds;
    }

    Kind m_kind;
    std::unordered_set<const Field*> m_holders;
};

} // namespace

const Field& fieldAt(std::string_view path) {
    const Field* field = &presetSchema();
    for (const std::string_view name : split(path, ".")) {
        if (!field->isGroup()) {
            throw Refusal(std::string(path), "there is no " + quote(name) +
                                                 " inside one value; give the whole value, " +
                                                 expectation(*field));
        }
        if (field->child(name) == nullptr) {
            throw Refusal(std::string(path),
                          "unknown key " + quote(name) + "; " + suggestion(name, keysOf(*field)));
        }
        field = field->child(name);
    }
    return *field;
}

void forEachParameter(const Preset& preset, const Visit& visit) {
    std::string path;
    walk(presetSchema(), preset.root(), path, visit);
}

const Need* unmetNeed(const Preset& preset, std::string_view path) {
    const Field& field = fieldAt(path);
    return field.needs.empty() ? nullptr
                               : unmetNeed(fieldAt(parentOf(path)), preset.get<Group>(parentOf(path)), field);
}

std::string freeName(const Preset& preset, std::string_view collectionPath, std::string_view wanted) {
    std::string name(wanted);
    for (int suffix = 2; preset.find(joinPath(collectionPath, name)) != nullptr; ++suffix) {
        name = std::string(wanted) + ' ' + std::to_string(suffix);
    }
    return name;
}

std::string_view collectionNamedIn(std::string_view path) {
    const std::string& key = fieldAt(path).namesIn;
    while (!path.empty() && (nameOf(path) != key || fieldAt(path).kind != Kind::Collection)) {
        path = parentOf(path);
    }
    return path;
}

std::vector<std::string> referencesTo(const Preset& preset, std::string_view entryPath) {
    static const KindWalker walker(Kind::Reference);
    std::vector<std::string> paths;
    std::string path;
    walker.walk(
        presetSchema(), preset.root(), path,
        [&](const std::string& group, const std::string& name, const Field&, const std::string& reference) {
            if (reference == entryPath) {
                paths.push_back(joinPath(group, name));
            }
        });
    return paths;
}

std::vector<AssetUse> assetUses(const Preset& preset) {
    static const KindWalker walker(Kind::Asset);
    std::vector<AssetUse> uses;
    std::string path;
    walker.walk(
        presetSchema(), preset.root(), path,
        [&](const std::string& group, const std::string& name, const Field& field, const std::string& file) {
            if (!file.empty()) {
                uses.push_back({joinPath(group, name), field.asset, file});
            }
        });
    return uses;
}

} // namespace feelsmith
