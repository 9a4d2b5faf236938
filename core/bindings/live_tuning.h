#pragma once

#include "feelsmith/effects/baked.h"

#include <chrono>
#include <filesystem>

namespace feelsmith {

struct Tuning;
std::shared_ptr<const Tuning> loadTuning(std::string_view bakedText);

/// Notices when a baked file changes.
class FollowedFile {
public:
    /// Why the file, as it is now, is not in use; empty if it is.
    const std::string& problem() const { return m_problem; }

protected:
    explicit FollowedFile(std::filesystem::path file) : m_file(std::move(file)) {}

    /// Hands the text to `load` if it is new, and returns whether that took it. `load` throws a Refusal.
    bool poll(const std::function<void(std::string_view)>& load);
    [[noreturn]] void refuse() const;

private:
    std::string read() const;

    std::filesystem::path m_file;
    std::pair<std::filesystem::file_time_type, std::uintmax_t> m_stamp;
    std::chrono::steady_clock::time_point m_secondLook;
    std::optional<std::size_t> m_contentHash;
    std::string m_problem;
};

/// A baked file that a running game follows while a designer edits with Live on.
template <class Loaded, std::shared_ptr<const Loaded> (*kLoad)(std::string_view)>
class Followed : public FollowedFile {
public:
    /// Throws a Refusal if the file cannot be loaded.
    explicit Followed(std::filesystem::path file) : FollowedFile(std::move(file)) {
        if (!poll()) {
            refuse();
        }
    }

    /// Call between ticks; it costs a look at the file's time and size. True if `tuning()` is a new one, to
    /// hand to `retune`. A file that is absent, broken or half written leaves the last good tuning in place.
    bool poll() {
        return FollowedFile::poll([this](std::string_view text) { m_tuning = kLoad(text); });
    }
    const std::shared_ptr<const Loaded>& tuning() const { return m_tuning; }

private:
    std::shared_ptr<const Loaded> m_tuning;
};

/// The first needs only the runtime; the second has combat and scenes too.
using LiveEffects = Followed<EffectsTuning, loadEffects>;
using LiveTuning = Followed<Tuning, loadTuning>;

} // namespace feelsmith
