#include "feelsmith/preset/assets.h"

#include "feelsmith/math/hasher.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/schema/declare.h"

#include <utility>

namespace feelsmith {
namespace {

/// Entries of the top-level collections are numbered first, so that a reference can be resolved before its
/// entry has been filled.
class Baker final : public Binder {
public:
    Baker(const Preset& preset, const Assets& assets, Directory& directory)
        : m_assets(assets), m_directory(directory) {
        for (const Member& each : preset.root().members()) {
            if (presetSchema().child(each.name)->kind == Kind::Collection) {
                m_path = each.name;
                const auto& entries = std::get<Group>(each.value);
                m_collections.emplace(each.name, Collection{entries, list(entries)});
            }
        }
        m_path.clear();
    }

    Ref resolve(const std::string& reference, const std::vector<std::string>& collections) override {
        if (reference.empty()) {
            return {};
        }
        const std::string_view name = parentOf(reference);
        const Collection& collection = m_collections.find(name)->second;
        return {collection.firstId + static_cast<int>(positionOf(collection.entries, nameOf(reference))),
                static_cast<int>(std::ranges::find(collections, name) - collections.begin())};
    }

    FontAsset font(const std::string& file) override {
        const auto found = m_assets.fonts.find(file);
        return {file, found != m_assets.fonts.end() ? found->second : nullptr};
    }

    ClipAsset clip(const std::string& file) override {
        const auto found = m_assets.clipSeconds.find(file);
        return {file, found != m_assets.clipSeconds.end() ? found->second : 0};
    }

    int enrol(const Group& collection) override {
        const auto found = m_collections.find(m_path);
        return found != m_collections.end() ? found->second.firstId : list(collection);
    }

    void fill(void* owner, const Field& field, const Member& member) override {
        if (!field.isGroup()) {
            field.assign(owner, member.value, *this);
            return;
        }
        const std::size_t size = m_path.size();
        const Field* outer = std::exchange(m_field, &field);
        m_path.append(size > 0 ? "." : "").append(member.name);
        field.assign(owner, member.value, *this);
        m_path.resize(size);
        m_field = outer;
    }

    const Field& field() const override { return *m_field; }

private:
    struct Collection {
        Group entries;
        int firstId = 0;
    };

    int list(const Group& collection) {
        const auto firstId = static_cast<int>(m_directory.paths.size());
        for (const Member& entry : collection.members()) {
            const std::string& path = m_directory.paths.emplace_back(joinPath(m_path, entry.name));
            m_directory.streams.push_back(Hasher()(path).value());
        }
        return firstId;
    }

    const Assets& m_assets;
    Directory& m_directory;
    std::map<std::string, Collection, std::less<>> m_collections;
    const Field* m_field = &presetSchema();
    std::string m_path;
};

} // namespace

std::vector<AssetUse> assetUses(const Preset& preset) {
    std::vector<AssetUse> uses;
    forEachParameter(preset, [&](const std::string& path, const Field& field, const Value& value) {
        if (field.kind == Kind::Asset && !std::get<std::string>(value).empty()) {
            uses.push_back({path, field.asset, std::get<std::string>(value)});
        }
    });
    return uses;
}

std::shared_ptr<const Tuning> bake(const Preset& preset, const Assets& assets) {
    auto tuning = std::make_shared<Tuning>();
    Baker baker(preset, assets, tuning->directory);
    fillRecord(tuning.get(), preset.root(), baker);
    return tuning;
}

} // namespace feelsmith
