#include "feelsmith/assets/animation_names.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/formats/fonts/style_needs.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/resolving.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/check/check.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/picture/sheet.h"

#include <QHash>

#include <set>
#include <unordered_map>

namespace feelsmith {
namespace {

/// Finding one takes thousands of samples, and most of a preset's curves are the same few.
class BakeErrors {
public:
    BakeError of(const BakedCurve& baked) {
        const auto [known, isNew] = m_known.try_emplace(baked);
        if (isNew) {
            known->second = bakeError(baked.curve(), baked.table());
        }
        return known->second;
    }

private:
    struct BySamples {
        std::size_t operator()(const BakedCurve& baked) const {
            return qHashBits(baked.table().samples.data(), sizeof baked.table().samples);
        }
    };

    std::unordered_map<BakedCurve, BakeError, BySamples> m_known;
};

void findMoot(const Field& field, const Group& values, const std::string& path,
              std::vector<Finding>& findings) {
    for (const Member& each : values.members()) {
        const Field& child = *field.child(each.name);
        const Need* need = field.kind == Kind::Record ? unmetNeed(field, values, child) : nullptr;
        if (need != nullptr && each.value != child.initial) {
            findings.push_back({"moot_parameter", Severity::Info, joinPath(path, each.name),
                                QString("it is set, but does nothing while %1 is %2")
                                    .arg(qtText(need->key), summaryOf({}, member(values, need->key))),
                                QString("reset it, or change %1").arg(qtText(need->key))});
        } else if (need == nullptr && child.isGroup()) {
            findMoot(child, std::get<Group>(each.value), joinPath(path, each.name), findings);
        }
    }
}

void findMootParameters(const Preset& preset, std::vector<Finding>& findings) {
    findMoot(presetSchema(), preset.root(), "", findings);
    for (const Member& cue : preset.get<Group>("cues").members()) {
        const std::string steps = "cues." + cue.name + ".steps";
        for (const Member& step : preset.get<Group>(steps).members()) {
            const auto& values = std::get<Group>(step.value);
            const bool empty = std::get<std::string>(member(values, "effect")).empty();
            if (empty || std::get<double>(member(values, "chance")) == 0) {
                findings.push_back({"moot_parameter", Severity::Info,
                                    joinPath(steps, step.name) + (empty ? ".effect" : ".chance"),
                                    "the step never plays", "give it an effect and a chance, or delete it"});
            }
        }
    }
}

void findUnusedEntries(const Preset& preset, std::vector<Finding>& findings) {
    std::set<std::string, std::less<>> used;
    forEachParameter(preset, [&](const std::string&, const Field& field, const Value& value) {
        if (field.kind == Kind::Reference) {
            used.insert(std::get<std::string>(value));
        }
    });
    for (const auto& [entry, model] : likesIn(preset.resolved().flat)) {
        used.insert(model);
    }
    for (const Member& top : preset.root().members()) {
        const bool forTheGame =
            std::set<std::string_view>{"cues", "scenes", "curves", "custom", "budgets", "waivers"}.contains(
                top.name);
        for (const Member& entry : std::get<Group>(top.value).members()) {
            const std::string path = joinPath(top.name, entry.name);
            if (!forTheGame && fieldAt(top.name).kind == Kind::Collection && !used.contains(path)) {
                findings.push_back({"unused_entry", Severity::Info, path,
                                    "nothing in the preset refers to it",
                                    "use it or delete it; waive this if your game asks for it by name"});
            }
        }
    }
}

void findIdleRemovals(const Preset& preset, std::vector<Finding>& findings) {
    for (const std::string& entry : removedEntries(preset)) {
        if (!isInherited(preset, entry)) {
            findings.push_back({"idle_removal", Severity::Warning, entry,
                                "null removes this entry, but none of that name is inherited",
                                "mend the name, or delete the line"});
        }
    }
}

void findMissingGlyphs(const Playable& subject, std::vector<Finding>& findings) {
    for (const TextStyle& style : subject.tuning->texts) {
        const std::string path = "texts." + style.name;
        const auto& prefix = subject.preset.get<std::string>(path + ".prefix");
        if (shapedAffixes(prefix, subject.preset.get<std::string>(path + ".suffix"),
                          style.number != TextStyle::Number::None, style.font.metrics.get())
                .isCut) {
            findings.push_back(
                {"missing_glyph", Severity::Error, path + ".prefix",
                 "its last letters are left off, since only 21 joined ones fit on each side of the number",
                 "shorten the prefix or the suffix"});
        }
        const auto lacking = [&](const std::string& text) {
            return lackingGlyphs(*style.font.metrics, text);
        };
        if (style.font.file.empty()) {
            findings.push_back({"missing_asset", Severity::Error, path + ".font",
                                "the style has no font, so it shows nothing", "choose a font"});
        } else if (const QString missing = style.font.metrics ? lacking(needOf(style).characters) : QString();
                   !missing.isEmpty()) {
            findings.push_back({"missing_glyph", Severity::Error,
                                path + (lacking(prefix).isEmpty() ? ".font" : ".prefix"),
                                QString("%1 has no glyph for \"%2\"").arg(qtText(style.font.file), missing),
                                "add the glyphs to the font, or change the prefix or the number format"});
        }
    }
}

/// Empty for a track on another channel.
std::string animationOf(const Member& track) {
    const auto& values = std::get<Group>(track.value);
    return member(values, "channel") == Value(std::string("animation"))
               ? std::get<std::string>(member(values, "name"))
               : "";
}

/// Only files that name their own animations are likely to have all those that the game has.
void findMissingAnimations(const Playable& subject, std::vector<Finding>& findings) {
    std::set<std::string> known;
    bool named = false;
    for (const auto& [key, art] : subject.looks) {
        known.insert(art.animations.begin(), art.animations.end());
        named = named || (!art.facts->isGrid && !art.animations.empty());
    }
    const std::vector names(known.begin(), known.end());
    std::set<std::string> seen;
    for (const Member& track : subject.preset.get<Group>("tracks").members()) {
        if (const std::string name = animationOf(track);
            !name.empty() && named && !hasAnimation(names, name) && seen.insert(name).second) {
            std::ranges::move(
                missingAnimation(subject, name, "the preset's art: " + lackOfAnimation(names, name)),
                std::back_inserter(findings));
        }
    }
}

const char* remedyFor(std::string_view key) {
    return key == "animation" ? "choose one that it has"
           : key == "cell" || key == "columns"
               ? "take the grid that the inspector suggests, or set it yourself"
               : "locate the file, or choose another";
}

} // namespace

std::vector<Finding> missingAnimation(const Playable& subject, std::string_view name,
                                      const std::string& message, const std::string& scene) {
    std::vector<Finding> findings;
    for (const Member& track : subject.preset.get<Group>("tracks").members()) {
        if (animationOf(track) == name) {
            findings.push_back({"missing_animation", Severity::Warning, "tracks." + track.name + ".name",
                                qtText(message),
                                "choose one from the list; waive this if only your game has it", scene});
        }
    }
    return findings;
}

std::vector<Finding> checkValues(const Playable& subject) {
    std::vector<Finding> findings;
    BakeErrors errors;
    forEachParameter(subject.preset, [&](const std::string& path, const Field& field, const Value& value) {
        if (const auto* name = field.namesIn.empty() ? nullptr : &std::get<std::string>(value);
            name != nullptr && !name->empty() &&
            subject.preset.find(joinPath(collectionNamedIn(path), *name)) == nullptr) {
            findings.push_back({"missing_stand_in", Severity::Error, path,
                                qtText("the scene has no stand-in " + quote(*name)),
                                "choose one that it has, or none"});
        }
        if (const auto* baked = std::get_if<BakedCurve>(&value)) {
            const BakeError error = errors.of(*baked);
            if (const double share = shareOfRange(error, baked->table()); share > kTolerableBakeError) {
                findings.push_back(
                    {"bake_error", Severity::Warning, path,
                     QString("its 64 samples miss the curve by %1% of its range, at %2")
                         .arg(shortNumber(100 * share, 2), shortNumber(error.time, 3)),
                     "move the keys onto samples in the curve editor, or soften the curve there"});
            }
        }
    });
    for (const AssetProblem& problem : subject.problems) {
        const std::string_view key = nameOf(problem.use.parameter);
        const bool isCapture = problem.use.kind == AssetKind::Capture;
        if (isCapture &&
            std::ranges::count(subject.assets.captures, problem.use.file, &CaptureAsset::file) > 0) {
            continue; // It is cut short, which playing it reports.
        }
        const char* rule = key == "animation" ? "missing_animation" : "missing_asset";
        findings.push_back({isCapture ? "broken_capture" : rule, Severity::Error, problem.use.parameter,
                            qtText(quote(problem.use.file) + ": " + problem.reason), remedyFor(key)});
    }
    findMissingGlyphs(subject, findings);
    findMissingAnimations(subject, findings);
    findUnusedEntries(subject.preset, findings);
    findIdleRemovals(subject.preset, findings);
    findMootParameters(subject.preset, findings);
    return findings;
}

QString lackingGlyphs(const Font& font, const std::string& text) {
    QString found;
    for (const char32_t code : qtText(text).toStdU32String()) {
        found += code == '\n' || font.find(code) != nullptr ? QString() : QString::fromUcs4(&code, 1);
    }
    return found;
}

double shareOfRange(const BakeError& error, const Table& table) {
    const auto [low, high] = std::ranges::minmax(table.samples);
    // Samples are floats, so a flat curve is off by their rounding.
    const bool exact = error.size <= 1e-6 * std::max({1.0F, -low, high});
    return exact ? 0 : error.size / std::max<double>(high - low, error.size);
}

} // namespace feelsmith
