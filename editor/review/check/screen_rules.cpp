#include "feelsmith/assets/animation_names.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/check/check.h"
#include "feelsmith/review/check/flashing.h"
#include "feelsmith/review/check/screen_points.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/picture/draw.h"

#include <cmath>
#include <set>

namespace feelsmith {
namespace {

struct Starts {
    int latest = 0; ///< Ticks.
    int previous = -1'000'000;
};

/// An effect that can colour the screen.
struct Suspect {
    bool wholeScreen = false;
    double seconds = 0;
    const char* parameter = ""; ///< The end of the path to blame.
};

std::optional<Suspect> suspectAt(const Preset& preset, const std::string& path, bool repeats) {
    const std::string_view kind = parentOf(path);
    if (kind == "transitions") {
        return Suspect{true};
    }
    if (kind == "flashes") {
        const bool whole = preset.get<bool>(path + ".whole_screen");
        return Suspect{whole, preset.get<double>(path + ".duration"),
                       !repeats ? ".curve"
                       : whole  ? ".whole_screen"
                                : ".colour"};
    }
    if (kind == "tracks") {
        const auto& channel = preset.get<std::string>(path + ".channel");
        const bool whole = channel.starts_with("screen.");
        if (whole || std::set<std::string_view>{"flash", "tint", "opacity", "visible"}.contains(channel)) {
            return Suspect{
                whole, preset.get<bool>(path + ".loop") ? HUGE_VAL : preset.get<double>(path + ".duration"),
                ".amount"};
        }
    }
    return std::nullopt;
}

/// Of the suspects that may still be running, the parameter of the one that most likely flashes: a
/// whole-screen one before an object's, and then the latest.
std::string causeOfFlashing(const Preset& preset, const std::map<std::string, Starts>& plays,
                            const Playthrough& playthrough) {
    std::string cause = "scenes." + playthrough.setup().scene;
    std::pair best(false, -1);
    for (const auto& [path, ticks] : plays) {
        const auto suspect = suspectAt(preset, path, ticks.latest - ticks.previous < playthrough.rate());
        const bool running =
            suspect && playthrough.tick() - ticks.latest <= (suspect->seconds + 1) * playthrough.rate();
        if (running && std::pair(suspect->wholeScreen, ticks.latest) > best) {
            best = {suspect->wholeScreen, ticks.latest};
            cause = path + suspect->parameter;
        }
    }
    return cause;
}

std::optional<Finding> unwrittenNumbers(const FontAsset& font, const std::string& numbers) {
    if (font.file.empty() && !numbers.empty()) {
        return Finding{"missing_asset", Severity::Error, "hud.font",
                       "the HUD has no font, so its numbers do not show", "choose a font"};
    }
    const QString missing = font.metrics ? lackingGlyphs(*font.metrics, numbers).remove(' ') : QString();
    return missing.isEmpty()
               ? std::nullopt
               : std::optional(Finding{"missing_glyph", Severity::Error, "hud.font",
                                       QString("%1 has no glyph for \"%2\"").arg(qtText(font.file), missing),
                                       "add the glyphs to the font, or choose another"});
}

/// Leaves only the objects that could flash much of the screen, and returns whether there are any. A crowd of
/// bright boxes that a game's camera sweeps over would flicker through no fault of the preset.
bool keepLargeObjects(Picture& picture) {
    constexpr float kLeastShare = 0.02F;
    const float least = kLeastShare * picture.lens.height * picture.lens.height * picture.lens.aspect();
    bool any = false;
    for (Batch& batch : picture.batches) {
        const float side = batch.kind == Batch::Kind::Solid && batch.mesh == Mesh::Block ? 1 : 2;
        std::erase_if(batch.instances, [&](const Instance& each) {
            const float depth = batch.kind == Batch::Kind::Squares ? 0 : length(each.z);
            return side * side * std::max(length(each.x), depth) * length(each.y) < least;
        });
        any = any || !batch.instances.empty();
    }
    return any;
}

} // namespace

std::vector<Finding> checkScreen(const Playable& subject, const Setup& setup, const Progress& progress) {
    std::set<std::pair<const Look*, std::string_view>> asked;
    PaintOptions options{
        .sheet = [&](const Look& look) { return subject.artOf(look).facts; },
        .asked = [&](const Look& look, std::string_view name) { asked.emplace(&look, name); }};
    Playthrough playthrough(setup);
    FlashCounter counter(playthrough.rate());
    Picture picture;
    std::vector<Colour> points;
    std::map<std::string, Starts> plays;
    std::optional<Finding> flashing;
    std::optional<Finding> unwritten;
    for (const int ticks = playthrough.length();
         playthrough.tick() + 1 < ticks && !(flashing && unwritten);) {
        progress.tell(playthrough.tick() + 1, ticks);
        playthrough.step();
        for (const Event& event : playthrough.world().effects.events()) {
            if (event.kind == EventKind::Effect && !event.dropped()) {
                const auto [place, isNew] = plays.try_emplace(
                    std::string(setup.tuning->directory.path(event.entry)), Starts{event.tick});
                place->second = place->second.latest != event.tick ? Starts{event.tick, place->second.latest}
                                                                   : place->second;
            }
        }
        draw(playthrough, options, picture);
        if (captureOf(setup) != nullptr) { // While it has no large object, look for one ten times a second.
            options.effectsOnly =
                !keepLargeObjects(picture) && playthrough.tick() % (playthrough.rate() / 10) != 0;
        }
        sampleScreen(picture, subject, points);
        if (counter.add(points) && !flashing) {
            flashing = {
                "flashing", Severity::Error, causeOfFlashing(subject.preset, plays, playthrough),
                "much of the screen flashes more than three times in a second, which can cause seizures",
                "flash less often, more faintly, or over less of the screen"};
        }
        unwritten = unwritten ? unwritten : unwrittenNumbers(setup.tuning->hud.font, picture.numbers);
        for (std::optional<Finding>* finding : {&flashing, &unwritten}) {
            if (*finding && !(*finding)->time) {
                (*finding)->scene = setup.scene;
                (*finding)->time = static_cast<double>(playthrough.tick()) / playthrough.rate();
            }
        }
    }
    std::vector<Finding> findings;
    for (const auto& [look, name] : asked) {
        if (const Playable::Art& art = subject.artOf(*look);
            !art.animations.empty() && !hasAnimation(art.animations, name)) {
            std::ranges::move(
                missingAnimation(subject, name,
                                 quote(look->file) + ": " + lackOfAnimation(art.animations, name),
                                 setup.scene),
                std::back_inserter(findings));
        }
    }
    std::ranges::sort(findings, {}, &Finding::message);
    for (const std::optional<Finding>& finding : {flashing, unwritten}) {
        if (finding) {
            findings.push_back(*finding);
        }
    }
    return findings;
}

std::vector<Finding> checkUnplayedCues(const Playable& subject, std::span<const Take> takes,
                                       const Progress& progress) {
    std::set<std::string_view> played;
    for (const Take& take : takes) {
        for (const Event& event : take.events) {
            played.insert(take.pathOf(event));
        }
    }
    std::vector<std::string> cues;
    for (const Member& cue : subject.preset.get<Group>("cues").members()) {
        if (const std::string path = "cues." + cue.name; !played.contains(path)) {
            cues.push_back(path);
        }
    }
    const Tuning& tuning = *subject.tuning;
    std::vector<std::vector<Finding>> found(cues.size());
    onAllCores(cues.size(), progress, [&](std::size_t index, const Progress& part) {
        constexpr double kSecondsOfLoop = 10;
        const double length = tuning.as(tuning.directory.find(keyOf(cues[index]))).length(tuning);
        const double seconds = std::isfinite(length) ? length + 1 : kSecondsOfLoop;
        found[index] = checkScreen(subject,
                                   {.tuning = subject.tuning,
                                    .seconds = std::min(seconds, kMaxSeconds),
                                    .audition = Audition{cues[index]}},
                                   part);
    });
    std::vector<Finding> findings;
    for (std::size_t index = 0; index < cues.size(); ++index) {
        for (const Finding& finding : found[index]) {
            if (finding.rule == "flashing") { // The rest is about the stand-in scene, and not about the cue.
                findings.push_back({finding.rule, finding.severity,
                                    subject.preset.find(finding.path) != nullptr ? finding.path : cues[index],
                                    "when " + qtText(cues[index]) + " plays, " + finding.message,
                                    finding.remedy});
            }
        }
    }
    return findings;
}

} // namespace feelsmith
