#include "feelsmith/schema/binder.h"

namespace feelsmith {
namespace {

/// The number that an item has in a list, where it is added unless one with its key is there already.
template <class Item>
int numbered(const std::string& key, const Item& item, std::vector<Item>& list,
             std::map<std::string, int, std::less<>>& numbers) {
    const auto [known, isNew] = numbers.try_emplace(key, static_cast<int>(list.size()));
    if (isNew) {
        list.push_back(item);
    }
    return known->second;
}

} // namespace

void Binder::bind(void* target, Directory& directory, const Field& schema, const Group& values,
                  const Assets& assets) {
    Binder binder(directory, assets);
    // Top-level entries are numbered first, so that a reference can be resolved before its entry is filled.
    for (const Member& each : values.members()) {
        if (schema.child(each.name)->kind == Kind::Collection) {
            binder.m_path = each.name;
            binder.m_firstIds.emplace(each.name, binder.list(std::get<Group>(each.value)));
        }
    }
    binder.m_path.clear();
    directory.index();
    schema.assign(target, schema, values, binder);
    directory.index();
}

FontAsset Binder::font(const std::string& file) {
    const auto [known, isNew] = m_fonts.try_emplace(file, FontAsset{file});
    FontAsset& font = known->second;
    const auto found = m_assets.fonts.find(file);
    if (!isNew || found == m_assets.fonts.end()) {
        return font;
    }
    font.metrics = found->second;
    const std::vector<std::string>& pages = font.metrics->pages;
    std::map<std::pair<int, int>, int> textures;
    for (const Glyph& glyph : font.metrics->glyphs) {
        const auto next = static_cast<int>(m_directory.textures.size());
        if (textures.try_emplace({glyph.page, glyph.channel}, next).second) {
            const auto page = static_cast<std::size_t>(glyph.page);
            font.textures.push_back({glyph.page, glyph.channel, next});
            m_directory.textures.push_back(
                {file.substr(0, file.rfind('/') + 1) + (page < pages.size() ? pages[page] : "?"), file,
                 glyph.page, glyph.channel});
        }
    }
    return font;
}

ClipAsset Binder::clip(const std::string& file) {
    const auto found = m_assets.clipSeconds.find(file);
    if (found == m_assets.clipSeconds.end()) {
        return {file};
    }
    const auto point = [&](const auto& points) {
        const auto own = points.find(file);
        return own != points.end() ? own->second : 0;
    };
    return {file, found->second, numbered(file, file, m_directory.clips, m_clips), point(m_assets.loopStarts),
            point(m_assets.loopEnds)};
}

PictureAsset Binder::picture(const std::string& file) {
    const auto texture = [&](const std::string& page) {
        return numbered(page, TextureAsset{page}, m_directory.textures, m_pictures);
    };
    if (const auto strip = std::ranges::find(m_assets.strips, m_path, &Strip::entry);
        strip != m_assets.strips.end()) {
        return {file, strip->size, texture(strip->page), strip->frames, strip->isGrid};
    }
    const auto found = m_assets.pictureSizes.find(file);
    if (found == m_assets.pictureSizes.end() || std::min(found->second.x, found->second.y) < 1) {
        return {file};
    }
    return {file, found->second, texture(file)};
}

CaptureAsset Binder::capture(const std::string& file) const {
    const auto found = std::ranges::find(m_assets.captures, file, &CaptureAsset::file);
    return found != m_assets.captures.end() ? *found : CaptureAsset{file};
}

GameName Binder::name(const std::string& text) {
    return {text, text.empty() ? -1 : numbered(text, text, m_directory.names, m_names)};
}

void Binder::fillRecord(void* owner, const Field& record, const Value& values) {
    const std::span<const Member> members = std::get<Group>(values).members();
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
        fill(owner, record.fields[i], members[i]);
    }
}

int Binder::enrol(const Group& collection) {
    const auto found = m_firstIds.find(m_path);
    return found != m_firstIds.end() ? found->second : list(collection);
}

void Binder::fillEntry(void* item, Entry& entry, int id, const Field& collection, const Member& values) {
    entry = {values.name, {id}, m_directory.keys[id], keyOf(m_path), entry.role};
    m_directory.entries[id] = &entry;
    fill(item, *collection.child(values.name), values);
}

void Binder::fill(void* owner, const Field& field, const Member& values) {
    const std::size_t size = m_path.size();
    if (field.isGroup()) {
        m_path.append(size > 0 ? "." : "").append(values.name);
    }
    field.assign(static_cast<char*>(owner) + field.offset, field, values.value, *this);
    m_path.resize(size);
}

int Binder::list(const Group& collection) {
    const auto firstId = static_cast<int>(m_directory.paths.size());
    for (const Member& entry : collection.members()) {
        m_directory.keys.push_back(keyOf(m_directory.paths.emplace_back(m_path + '.' + entry.name)));
    }
    m_directory.entries.resize(m_directory.paths.size());
    return firstId;
}

} // namespace feelsmith
