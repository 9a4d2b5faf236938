#pragma once

#include "feelsmith/schema/entry.h"
#include "feelsmith/schema/field.h"

#include <map>

namespace feelsmith {

/// The frames that the editor has cut from a sheet for one entry, in the order that they play.
struct Strip {
    std::string entry; ///< Its path, such as `emitters.slash`.
    std::string page;  ///< The picture that they lie on.
    Vec2 size;         ///< As a PictureAsset's.
    std::vector<PictureFrame> frames;
    bool isGrid = false; ///< They are only the cells of a plain grid, moved apart so that none bleeds.

    bool operator==(const Strip&) const = default;
};

/// What the core needs to know about a preset's files, by the path that the preset gives. A font that is
/// absent draws nothing, and a sound whose clip is absent is refused at its "no clip" gate.
struct Assets {
    std::map<std::string, std::shared_ptr<const Font>, std::less<>> fonts;
    std::map<std::string, double, std::less<>> clipSeconds;
    std::map<std::string, Vec2, std::less<>> pictureSizes; ///< Pixels, of those that effects draw.
    std::vector<Strip> strips;                             ///< Each takes the place of its entry's picture.
    std::map<std::string, double, std::less<>> loopStarts; ///< Seconds, of the clips that have loop points.
    std::map<std::string, double, std::less<>> loopEnds;
    std::vector<CaptureAsset> captures;

    bool operator==(const Assets&) const = default;
};

/// Fills the structs that the core reads from a valid tree of values, and supplies what the values only name.
class Binder {
public:
    /// Fills `target`, which `schema` declares and whose directory this is.
    static void bind(void* target, Directory& directory, const Field& schema, const Group& values,
                     const Assets& assets);
    /// Whether two values have the same entries, files and text, so that one directory numbers both.
    static bool shareDirectory(const Field& field, const Value& one, const Value& other);
    /// `bind`, for a copy of what was bound to `earlier`, with the same assets and directory. Collections
    /// that both have in common stay as they are.
    static void rebind(void* target, Directory& directory, const Field& schema, const Group& values,
                       const Assets& assets, const Group& earlier);

    Ref resolve(const std::string& reference) const { return m_directory.find(keyOf(reference)); }
    FontAsset font(const std::string& file);
    ClipAsset clip(const std::string& file);
    PictureAsset picture(const std::string& file);
    CaptureAsset capture(const std::string& file) const;
    GameName name(const std::string& text);

    /// Fills the members of the struct at `owner`.
    void fillRecord(void* owner, const Field& record, const Value& values);
    /// Numbers the entries of the collection being filled, unless they have ids, and returns the first.
    int enrol(const Group& collection);
    /// Fills one entry of the collection being filled. `item` is the whole struct that `entry` is a base of.
    void fillEntry(void* item, Entry& entry, int id, const Field& collection, const Member& values);

private:
    Binder(Directory& directory, const Assets& assets) : m_directory(directory), m_assets(assets) {}

    void fill(void* owner, const Field& field, const Member& values);
    int list(const Group& collection);
    int texture(const TextureAsset& texture);

    Directory& m_directory;
    const Assets& m_assets;
    const Group* m_earlier = nullptr;
    std::map<std::string, FontAsset, std::less<>> m_fonts;
    std::map<std::string, int, std::less<>> m_clips;
    std::map<std::string, int, std::less<>> m_textures;
    std::map<std::string, int, std::less<>> m_names;
    std::string m_path;
};

/// The struct, with a `directory`, that a schema declares.
template <class Target>
std::shared_ptr<const Target> bound(const Field& schema, const Group& values, const Assets& assets) {
    auto target = std::make_shared<Target>();
    Binder::bind(target.get(), target->directory, schema, values, assets);
    return target;
}

} // namespace feelsmith
