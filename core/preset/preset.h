#pragma once

#include "feelsmith/preset/paths.h"
#include "feelsmith/preset/statement.h"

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

class Preset;
class ProblemList;
struct Resolved;

/// The preset that another `extends`. Its paths, like the link, are relative to that other's folder.
struct Base {
    std::string link; ///< Empty for none.
    std::shared_ptr<const Preset> preset;
};

/// Everything that a designer tunes, as a tree of values that follows `presetSchema()`. A Preset is always
/// valid and never changes: edits return a new one, or throw a Refusal. Copies are cheap.
/// Every value is there: stated by the file, taken from its base or from an entry that it is like, or else
/// the default. An edit states what it changes, and all that inherits it follows.
class Preset {
public:
    /// Every value at its default and every collection empty.
    Preset();
    /// Validates a whole tree.
    explicit Preset(const Group& root);

    const Group& root() const;
    /// What its file says.
    const Statement& stated() const { return m_stated; }
    const Base& base() const { return m_base; }
    const Resolved& resolved() const { return *m_resolved; }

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
    /// Makes several edits and validates once, so that they may depend on each other. The restatements come
    /// first.
    Preset with(std::span<const Edit> edits, std::span<const Restatement> restatements = {}) const;
    /// The preset that other statements make over a base. Its problems are added to those given.
    Preset stating(Statement stated, Base base) const;
    Preset stating(Statement stated, Base base, ProblemList& problems) const;
    /// The same, with whatever more must be stated to keep this preset's values at and inside the paths.
    /// The empty path stands for all.
    Preset keeping(std::span<const std::string> paths, Statement stated, Base base) const;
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
    bool operator==(const Preset& other) const { return root() == other.root(); }
    /// Whether both would be saved alike, whatever their bases hold.
    bool statesTheSame(const Preset& other) const;

private:
    Preset unchecked(Statement stated, Base base, ProblemList& problems) const;
    Preset reaching(const Group& wanted, std::span<const std::string> paths, Statement stated,
                    const Base& base) const;

    Statement m_stated;
    Base m_base;
    std::shared_ptr<const Resolved> m_resolved;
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

/// For a text that names an entry of a collection round it, that collection's path; else empty.
std::string_view collectionNamedIn(std::string_view path);

/// The paths of the references that name an entry.
std::vector<std::string> referencesTo(const Preset& preset, std::string_view entryPath);

} // namespace feelsmith
