#pragma once

#include "feelsmith/text/font.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>

namespace feelsmith {

/// An entry of a tuning, by number.
struct Ref {
    int id = -1;  ///< Its place in the tuning's `Directory`.
    int kind = 0; ///< Which of a reference's allowed collections it is in.
    explicit operator bool() const { return id >= 0; }
    bool operator==(const Ref& other) const { return id == other.id; }
};

/// What every entry of a collection has.
struct Entry {
    std::string name;
    Ref self;
};

/// A baked collection, sorted by name.
template <class T>
struct Entries {
    std::vector<T> items;

    const T& operator[](Ref ref) const { return items[ref.id - items.front().self.id]; }
    /// Null for an empty reference.
    const T* find(Ref ref) const { return ref ? &(*this)[ref] : nullptr; }
    const T* find(std::string_view name) const {
        const auto found = std::ranges::lower_bound(items, name, std::less<>(), &Entry::name);
        return found != items.end() && found->name == name ? &*found : nullptr;
    }
    auto begin() const { return items.begin(); }
    auto end() const { return items.end(); }
};

/// The path of every entry, by id.
struct Directory {
    std::vector<std::string> paths;
    std::vector<std::uint64_t> streams; ///< Hashes of the paths, which seed each entry's random numbers.

    std::string_view path(Ref ref) const { return ref ? paths[ref.id] : std::string_view(); }
};

/// Finds the entries of one tuning again in the next, by path.
class Remap {
public:
    /// For a world that has no references yet.
    Remap() = default;
    Remap(const Directory& from, const Directory& to);
    /// Points `ref` at the same entry in the new tuning. Empties it and returns false if that is gone.
    bool operator()(Ref& ref) const {
        ref.id = ref ? m_ids[ref.id] : -1;
        return static_cast<bool>(ref);
    }

private:
    std::vector<int> m_ids;
};

struct FontAsset {
    std::string file;
    std::shared_ptr<const Font> metrics; ///< Null where the file is missing.
};

struct ClipAsset {
    std::string file;
    double seconds = 0; ///< 0 where the file is missing.
};

} // namespace feelsmith
