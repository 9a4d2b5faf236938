#pragma once

#include "feelsmith/math/hasher.h"
#include "feelsmith/math/rect.h"
#include "feelsmith/text/font.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace feelsmith {

template <class Owner>
class Fields;

/// An entry of a tuning, by its place in the tuning's `Directory`.
struct Ref {
    int id = -1;

    explicit operator bool() const { return id >= 0; }
    bool operator==(const Ref&) const = default;
};

/// An entry by the hash of its path, which means the same under every tuning. It also seeds the entry's
/// random numbers.
enum class EntryKey : std::uint64_t { None };

/// Takes a whole path, such as `cues.hit`, or its two parts.
constexpr EntryKey keyOf(std::string_view path, std::string_view rest = {}) {
    return EntryKey{Hasher().joined(path, rest).value()};
}

/// What every entry of a collection has.
struct Entry {
    /// What a command may do with it.
    enum class Role : std::uint8_t { Data, Played, Shown };

    std::string name;
    Ref self;
    EntryKey key{};
    EntryKey collection{};
    Role role = Role::Data;
};

/// A baked collection, sorted by name. Copies share their entries, which therefore never move. `T` may be
/// incomplete wherever they are not read.
template <class T>
class Entries {
public:
    Entries() = default;

    /// Replaces them with so many blank ones, to be filled in before any copy is made.
    T* reset(std::size_t size) {
        T* items = new T[size]();
        // The deleter has one type for every T, which spares the web's download kilobytes.
        m_owner = {static_cast<void*>(items), +[](void* owned) { delete[] static_cast<T*>(owned); }};
        m_items = items;
        m_size = size;
        return items;
    }

    const T& operator[](Ref ref) const { return m_items[ref.id - m_items->self.id]; }
    /// Null for a reference that is empty, or is to another collection.
    const T* find(Ref ref) const {
        return !empty() && static_cast<std::size_t>(ref.id - m_items->self.id) < m_size ? &(*this)[ref]
                                                                                        : nullptr;
    }
    const T* find(std::string_view name) const {
        const T* found = std::ranges::lower_bound(begin(), end(), name, std::less<>(), &Entry::name);
        return found != end() && found->name == name ? found : nullptr;
    }
    const T* begin() const { return m_items; }
    const T* end() const { return m_items + m_size; }
    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }

private:
    const T* m_items = nullptr;
    std::size_t m_size = 0;
    std::shared_ptr<const void> m_owner;
};

/// A picture that quads are drawn with.
struct TextureAsset {
    std::string file; ///< Relative to the preset or baked file; empty for one that the runtime supplies.
    std::string font; ///< The font that it is a page of, if any, with that page's number and channel.
    int page = 0;
    int channel = 15;
};

/// The textures that the runtime supplies come first in every tuning.
enum BuiltInTexture : std::uint8_t { kShapesTexture, kStripesTexture, kBuiltInTextureCount };

/// All that a tuning numbers: its entries, and the files and names that they use.
struct Directory {
    std::vector<std::string> paths;
    std::vector<EntryKey> keys;
    std::vector<const Entry*> entries;
    std::vector<TextureAsset> textures{kBuiltInTextureCount};
    std::vector<std::string> clips; ///< Files, relative to the preset or baked file.
    std::vector<std::string> names; ///< Of animations and of the game's values.

    std::string_view path(Ref ref) const { return ref ? paths[ref.id] : std::string_view(); }
    EntryKey key(Ref ref) const { return ref ? keys[ref.id] : EntryKey::None; }
    /// Empty where there is no such entry.
    Ref find(EntryKey key) const;
    /// Makes `find` work, once all entries are in.
    void index();

private:
    std::vector<int> m_slots; ///< Ids, by key, in open addressing.
};

/// Finds the entries of one tuning again in the next, by path.
class Remap {
public:
    /// For a world that has no references yet.
    Remap() = default;
    Remap(const Directory& from, const Directory& to);

    /// Points `ref` at the same entry in the new tuning. Empties it and returns false if that is gone.
    bool operator()(Ref& ref) const {
        ref = ref ? m_refs[ref.id] : Ref();
        return static_cast<bool>(ref);
    }

private:
    std::vector<Ref> m_refs;
};

/// Something that each entry remembers while a world runs. It follows its entry into a new tuning.
template <class State>
class PerEntry {
public:
    /// `fresh(key)` gives the state of an entry that is new.
    template <class Fresh>
    void retune(const Directory& directory, const Remap& remap, Fresh fresh) {
        std::vector<State> states(directory.keys.size());
        std::ranges::transform(directory.keys, states.begin(), fresh);
        for (int id = 0; std::cmp_less(id, m_states.size()); ++id) {
            if (Ref entry{id}; remap(entry)) {
                states[entry.id] = m_states[id];
            }
        }
        m_states = std::move(states);
    }
    State& operator[](Ref entry) { return m_states[entry.id]; }
    const State& operator[](Ref entry) const { return m_states[entry.id]; }

private:
    std::vector<State> m_states;
};

struct FontAsset {
    struct PageTexture {
        int page = 0;
        int channel = 0;
        int texture = 0;
    };

    std::string file;
    std::shared_ptr<const Font> metrics; ///< Null where the file is missing.
    std::vector<PageTexture> textures;   ///< Of each page and channel that a glyph lies in.

    int textureOf(const Glyph& glyph) const {
        const PageTexture* each = textures.data();
        while (each->page != glyph.page || each->channel != glyph.channel) {
            ++each;
        }
        return each->texture;
    }
};

/// One frame of a sprite sheet, upright on a page.
struct PictureFrame {
    Rect uv;
    Rect place;    ///< About the pivot with Y up, in shares of a whole frame's size.
    float end = 0; ///< When the next one takes over, in frames of the mean length.

    bool operator==(const PictureFrame&) const = default;
};

struct PictureAsset {
    std::string file;
    Vec2 size;                        ///< Pixels: of all of a grid, or else of one whole frame.
    int texture = -1;                 ///< −1 where there is none, or the file is missing.
    std::vector<PictureFrame> frames; ///< Where the editor has laid them out on a page of their own.
    bool isGrid = true;               ///< Its entry's columns and rows say what its frames are.
};

/// A game's saved play, which only the editor reads.
struct CaptureAsset {
    std::string file;
    std::shared_ptr<const struct Capture> content; ///< Null where the file is missing.

    bool operator==(const CaptureAsset&) const = default;
};

/// A name that the game gives a meaning to.
struct GameName {
    std::string text;
    int index = -1; ///< Among the directory's names; −1 if it is empty.
};

struct ClipAsset {
    std::string file;
    double seconds = 0;   ///< 0 where the file is missing.
    int index = -1;       ///< Among the directory's clips.
    double loopStart = 0; ///< Seconds; both are 0 where the file has no loop points.
    double loopEnd = 0;
};

} // namespace feelsmith
