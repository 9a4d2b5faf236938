#pragma once

#include "feelsmith/review/given_captures.h"

namespace feelsmith {

enum class Severity { Info, Warning, Error };
std::string_view wordFor(Severity severity);

/// A fault that raises no error by itself.
struct Finding {
    std::string rule;
    Severity severity = Severity::Warning;
    std::string path; ///< The parameter to change.
    QString message;
    QString remedy;
    std::string scene; ///< Where it shows, if it takes a scene to show it.
    std::optional<double> time;
    std::string waivedBecause; ///< The reason of the waiver that covers it; empty if none does.
    QString capture;           ///< The file of that scene, if it is real play.
};

struct CheckedCapture {
    std::string scene;
    QString file;
    std::array<int, 3> findings{}; ///< That are not waived: errors, warnings and infos.
    std::string fault;             ///< Why a given one could not be played.
};

struct CheckResult {
    std::vector<Finding> findings; ///< The most severe first; waived ones last.
    std::vector<SceneInfo> skipped;
    std::vector<CheckedCapture> captures; ///< The worst first.
    /// The budgets whose captures were not given, each with the name that it has for them.
    std::vector<std::pair<std::string, std::string>> skippedBudgets;
};

/// Applies every rule. It plays each scene at the preset's tick rate, and all but captures at 30, 60 and
/// 144 Hz too. Only as many of the given captures are in memory as there are cores.
CheckResult check(const Playable& subject, const Progress& progress = {},
                  std::span<const GivenCapture> given = {});

constexpr double kTolerableBakeError = 0.01;
/// A bake error as a share of the range of the table's values.
double shareOfRange(const BakeError& error, const Table& table);

/// The characters of a text that a font has no glyph for.
QString lackingGlyphs(const Font& font, const std::string& text);

/// A finding for each track that plays an animation of that name.
std::vector<Finding> missingAnimation(const Playable& subject, std::string_view name,
                                      const std::string& message, const std::string& scene = {});

/// The rules that need no scene.
std::vector<Finding> checkValues(const Playable& subject);
std::vector<Finding> checkTake(const Playable& subject, const Take& take);
/// The part of that which asks whether effects are seen.
std::vector<Finding> checkEffects(const Take& take);
/// Every rule that real play can show, but for budgets, for which it leaves the scene's `measures`.
std::vector<Finding> checkCapture(const Playable& subject, const std::string& scene,
                                  std::vector<Measure>& measures, const Progress& progress);
/// The rules that judge what is drawn.
std::vector<Finding> checkScreen(const Playable& subject, const Setup& setup, const Progress& progress);
/// A game may play any cue, so each one that none of the takes has is played once on a stand-in, and watched.
std::vector<Finding> checkUnplayedCues(const Playable& subject, std::span<const Take> takes,
                                       const Progress& progress);
/// `takes` are of one scene at different tick rates.
std::vector<Finding> checkDrift(std::span<const Take> takes);

} // namespace feelsmith
