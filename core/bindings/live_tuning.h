#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace feelsmith {

struct Tuning;

/// A baked file that a running game follows while a designer edits with Live on.
class LiveTuning {
public:
    /// Throws a Refusal if the file cannot be loaded.
    explicit LiveTuning(std::filesystem::path file);

    /// Call between ticks; it costs a look at the file's time and size. True if `tuning()` is a new one, to
    /// hand to `retune`. A file that is absent, broken or half written leaves the last good tuning in place.
    bool poll();

    const std::shared_ptr<const Tuning>& tuning() const { return m_tuning; }
    /// Why the file, as it is now, is not in use; empty if it is.
    const std::string& problem() const { return m_problem; }

private:
    bool load();

    std::filesystem::path m_file;
    std::pair<std::filesystem::file_time_type, std::uintmax_t> m_stamp;
    std::chrono::steady_clock::time_point m_secondLook;
    std::size_t m_contentHash = 0;
    std::shared_ptr<const Tuning> m_tuning;
    std::string m_problem;
};

} // namespace feelsmith
