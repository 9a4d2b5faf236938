#include "feelsmith/document/editing/timing.h"

namespace feelsmith {

std::string lengthParameter(const Preset& preset, std::string_view effect) {
    // A droplet's `duration` is only how long they are shed for.
    for (const char* key : {"lifetime", "duration", "down_time"}) {
        if (std::string path = joinPath(effect, key); preset.find(path) != nullptr) {
            return path;
        }
    }
    return {};
}

std::optional<CurveTiming> timingOf(const Preset& preset, std::string_view curve) {
    const std::string length = lengthParameter(preset, parentOf(curve));
    if (length.empty() || parentOf(curve) == "curves") {
        return {};
    }
    const double seconds = preset.get<double>(length);
    const Value* peak = preset.find(joinPath(parentOf(curve), "peak_at"));
    if (peak == nullptr) {
        return CurveTiming{0, seconds};
    }
    const double rise = seconds * std::get<double>(*peak);
    return nameOf(curve) == "rise" ? CurveTiming{0, rise} : CurveTiming{rise, seconds - rise};
}

} // namespace feelsmith
