#include "feelsmith/preset/assets.h"

#include "feelsmith/preset/tuning.h"

#include <utility>

namespace feelsmith {

std::shared_ptr<const Tuning> bake(const Preset& preset, const Assets& assets) {
    return bound<Tuning>(presetSchema(), preset.root(), assets);
}

std::shared_ptr<const Tuning> Baker::bake(const Preset& preset, Assets assets) {
    if (m_tuning && assets == m_assets && Binder::shareDirectory(presetSchema(), m_values, preset.root())) {
        auto tuning = std::make_shared<Tuning>(*m_tuning);
        Binder::rebind(tuning.get(), tuning->directory, presetSchema(), preset.root(), assets, m_values);
        m_tuning = std::move(tuning);
    } else {
        m_tuning = feelsmith::bake(preset, assets);
    }
    m_values = preset.root();
    m_assets = std::move(assets);
    return m_tuning;
}

} // namespace feelsmith
