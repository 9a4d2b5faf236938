#include "feelsmith/math/words.h"
#include "feelsmith/preset/preset.h"
#include "feelsmith/schema/validate.h"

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

std::vector<std::string> referenceChoices(const Preset& preset, const Field& field) {
    return entriesOf(preset.root(), field.options);
}

std::string_view collectionNamedIn(std::string_view path) {
    const std::string& key = fieldAt(path).namesIn;
    while (!path.empty() && (nameOf(path) != key || fieldAt(path).kind != Kind::Collection)) {
        path = parentOf(path);
    }
    return path;
}

std::vector<std::string> referencesTo(const Preset& preset, std::string_view entryPath) {
    std::vector<std::string> paths;
    forEachParameter(preset, [&](const std::string& path, const Field& field, const Value& value) {
        if (field.kind == Kind::Reference && std::get<std::string>(value) == entryPath) {
            paths.push_back(path);
        }
    });
    return paths;
}

} // namespace feelsmith
