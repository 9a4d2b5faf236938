#pragma once

#include "feelsmith/preset/paths.h"
#include "feelsmith/schema/field.h"

namespace feelsmith {

/// The record that declares a whole preset.
const Field& presetSchema();

/// One change: the new value at a dotted path, or none to remove the entry there.
struct Edit {
    std::string path;
    std::optional<Value> value;
};

/// An entry's path, and its new path in the same collection.
struct Rename {
    std::string from;
    std::string to;
};

/// Everything that a designer tunes, as a tree of values that follows `presetSchema()`. A Preset is always
/// valid and never changes: edits return a new one, or throw a Refusal. Copies are cheap.
/// Every value is there, and each Member says whether it is stated: given by the file, or changed since.
class Preset {
public:
    /// Every value at its default and every collection empty.
    Preset();
    /// Validates a whole tree.
    explicit Preset(Group root);

    const Group& root() const { return m_root; }

    /// The value at a dotted path such as `bounces.squash.duration`, or null. The empty path is not one.
    const Value* find(std::string_view path) const;
    /// The same, but a wrong path is refused with the nearest right one.
    const Value& at(std::string_view path) const;
    template <class T>
    const T& get(std::string_view path) const {
        return std::get<T>(at(path));
    }
    /// The declaration at a path, also of an entry that does not exist yet. A `custom` value comes with
    /// its own kind, range, unit and help.
    Field field(std::string_view path) const;

    /// Sets a value. At `collection.name` it makes or replaces the entry; `field(path).initial` is a new one.
    Preset with(std::string_view path, Value value) const;
    /// Makes several edits and validates once, so that they may depend on each other.
    Preset with(std::span<const Edit> edits) const;
    /// Removes an entry and empties every reference to it.
    Preset without(std::string_view entryPath) const;
    /// Renames an entry; references follow.
    Preset renamed(std::string_view entryPath, std::string_view name) const;
    /// Renames any number of entries in one pass. Every path is by the names before any of the renames.
    Preset renamed(std::span<const Rename> renames) const;

    /// The file's `$schema`, by which text editors check it; empty if it has none.
    const std::string& schemaLink() const { return m_schemaLink; }
    void setSchemaLink(std::string link) { m_schemaLink = std::move(link); }

    /// By their values, whether stated or not.
    bool operator==(const Preset& other) const { return m_root == other.m_root; }

private:
    Group m_root;
    std::string m_schemaLink;
};

/// The declaration at a path. Refuses a path that no preset can have.
const Field& fieldAt(std::string_view path);

/// Calls `visit` for each value that is not a record or collection, in the order of the saved file.
void forEachParameter(const Preset& preset,
                      const std::function<void(const std::string& path, const Field&, const Value&)>& visit);

/// What keeps the parameter or group at a path from mattering as the preset is set, or null.
const Need* unmetNeed(const Preset& preset, std::string_view path);

/// `wanted`, or the first of `wanted 2`, `wanted 3` … that the collection does not have.
std::string freeName(const Preset& preset, std::string_view collectionPath, std::string_view wanted);

/// Every entry that a reference of this field may name, as `collection.name`.
std::vector<std::string> referenceChoices(const Preset& preset, const Field& field);

/// For a text that names an entry of a collection round it, that collection's path; else empty.
std::string_view collectionNamedIn(std::string_view path);

/// The paths of the references that name an entry.
std::vector<std::string> referencesTo(const Preset& preset, std::string_view entryPath);

} // namespace feelsmith
