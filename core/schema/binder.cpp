#include "feelsmith/schema/binder.h"

#include <set>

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

std::string textureKey(const TextureAsset& texture) {
    return texture.file + '\0' + texture.font + '\0' + std::to_string(texture.page) + ' ' +
           std::to_string(texture.channel);
}

} // namespace

void Binder::bind(void* target, Directory& directory, const Field& schema, const Group& values,
                  const Assets& assets) {
    Binder binder(directory, assets);
    // Top-level entries are numbered first, so that a reference can be resolved before its entry is filled.
    for (const Member& each : values.members()) {
        if (schema.child(each.name)->kind == Kind::Collection) {
            binder.m_path = each.name;
            binder.list(std::get<Group>(each.value));
        }
    }
    binder.m_path.clear();
    directory.index();
    schema.assign(target, schema, values, binder);
    directory.index();
}

bool Binder::shareDirectory(const Field& field, const Value& one, const Value& other) {
    if (!field.isGroup()) {
        return (field.kind != Kind::Asset && field.kind != Kind::Text) || one == other;
    }
    const auto& first = std::get<Group>(one);
    const auto& second = std::get<Group>(other);
    return first.sameAs(second) ||
           std::ranges::equal(first.members(), second.members(), [&](const Member& a, const Member& b) {
               return a.name == b.name && shareDirectory(*field.child(a.name), a.value, b.value);
           });
}

void Binder::rebind(void* target, Directory& directory, const Field& schema, const Group& values,
                    const Assets& assets, const Group& earlier) {
    Binder binder(directory, assets);
    binder.m_earlier = &earlier;
    for (int number = kBuiltInTextureCount; std::cmp_less(number, directory.textures.size()); ++number) {
        binder.m_textures.emplace(textureKey(directory.textures[number]), number);
    }
    for (const std::string& clip : directory.clips) {
        binder.m_clips.emplace(clip, binder.m_clips.size());
    }
    for (const std::string& name : directory.names) {
        binder.m_names.emplace(name, binder.m_names.size());
    }
    schema.assign(target, schema, values, binder);
}

int Binder::texture(const TextureAsset& texture) {
    return numbered(textureKey(texture), texture, m_directory.textures, m_textures);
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
    std::set<std::pair<int, int>> seen;
    for (const Glyph& glyph : font.metrics->glyphs) {
        if (seen.insert({glyph.page, glyph.channel}).second) {
            const auto page = static_cast<std::size_t>(glyph.page);
            const std::string picture =
                file.substr(0, file.rfind('/') + 1) + (page < pages.size() ? pages[page] : "?");
            font.textures.push_back(
                {glyph.page, glyph.channel, texture({picture, file, glyph.page, glyph.channel})});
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
    if (const auto strip = std::ranges::find(m_assets.strips, m_path, &Strip::entry);
        strip != m_assets.strips.end()) {
        return {file, strip->size, texture({strip->page}), strip->frames, strip->isGrid};
    }
    const auto found = m_assets.pictureSizes.find(file);
    if (found == m_assets.pictureSizes.end() || std::min(found->second.x, found->second.y) < 1) {
        return {file};
    }
    return {file, found->second, texture({file})};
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
    const std::span<const Member> entries = collection.members();
    const Ref first = entries.empty() ? Ref() : m_directory.find(keyOf(m_path + '.', entries.front().name));
    return first ? first.id : list(collection);
}

void Binder::fillEntry(void* item, Entry& entry, int id, const Field& collection, const Member& values) {
    entry = {values.name, {id}, m_directory.keys[id], keyOf(m_path), entry.role};
    m_directory.entries[id] = &entry;
    fill(item, *collection.child(values.name), values);
}

void Binder::fill(void* owner, const Field& field, const Member& values) {
    const std::size_t size = m_path.size();
    if (m_earlier != nullptr && size == 0 && field.kind == Kind::Collection &&
        std::get<Group>(values.value).sameAs(std::get<Group>(member(*m_earlier, values.name)))) {
        return;
    }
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
