#include "feelsmith/review/compare/changes.h"

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/atlas.h"
#include "feelsmith/formats/model.h"
#include "feelsmith/formats/sheets/sprite_sheet.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/resolving.h"
#include "feelsmith/review/compare/renames.h"
#include "feelsmith/review/origin_text.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/capture/capture.h"

#include <QFileInfo>

#include <set>

namespace feelsmith {
namespace {

BakeError gapBetween(const Curve& first, const Curve& second) {
    constexpr int kProbes = 1008; // A multiple of the table's 63 cells.
    const Shape a(first);
    const Shape b(second);
    const double start = std::min(a.start(), b.start());
    const double end = std::max(a.end(), b.end());
    BakeError gap;
    const auto probe = [&](double time) {
        const double size = std::abs(a.at(time) - b.at(time));
        gap = size > gap.size ? BakeError{size, time} : gap;
    };
    for (int i = 0; i <= kProbes; ++i) {
        probe(std::lerp(start, end, static_cast<double>(i) / kProbes));
    }
    for (const Shape* shape : {&a, &b}) {
        // Keys may lie closer together than the probes, so look between them too.
        for (double last = shape->start(); const Key& key : shape->keys()) {
            for (const double share : {0.25, 0.75, 1.0}) {
                probe(std::lerp(last, key.t, share));
            }
            last = key.t;
        }
    }
    return gap;
}

bool sameFont(AssetLibrary& a, const std::string& first, AssetLibrary& b, const std::string& second) {
    Font font = a.atlas(first)->descriptor.font;
    const Font& other = b.atlas(second)->descriptor.font;
    font.pages = other.pages;
    std::set<std::pair<int, int>> inks;
    for (const Glyph& glyph : font.glyphs) {
        inks.emplace(glyph.page, glyph.channel);
    }
    return font == other && std::ranges::all_of(inks, [&](const auto& ink) {
               return a.drawablePage(first, ink.first, ink.second) ==
                      b.drawablePage(second, ink.first, ink.second);
           });
}

bool sameContent(AssetKind kind, AssetLibrary& a, const std::string& first, AssetLibrary& b,
                 const std::string& second) {
    if (first.empty() || second.empty()) {
        return first == second;
    }
    if (QFileInfo::exists(a.absolutePath(first)) &&
        QFileInfo(a.absolutePath(first)) == QFileInfo(b.absolutePath(second))) {
        return true;
    }
    if (const auto one = kind == AssetKind::Capture ? a.capture(first) : nullptr) {
        return b.capture(second) && one->bytes == b.capture(second)->bytes;
    }
    const bool firstBroken = !a.problem(kind, first).empty();
    if (const bool secondBroken = !b.problem(kind, second).empty(); firstBroken || secondBroken) {
        const auto bytesOf = [](const QString& path) {
            return QFileInfo(path).isFile() ? withLineFeeds(readFile(path)) : "";
        };
        return firstBroken && secondBroken && first == second &&
               bytesOf(a.absolutePath(first)) == bytesOf(b.absolutePath(second));
    }
    if (kind == AssetKind::Font) {
        return sameFont(a, first, b, second);
    }
    if (isModelFile(a.absolutePath(first)) && isModelFile(b.absolutePath(second))) {
        return selfContainedModel(a.absolutePath(first)) == selfContainedModel(b.absolutePath(second));
    }
    if (const auto sheet = kind != AssetKind::Sound ? a.sheet(first) : nullptr;
        sheet || (kind != AssetKind::Sound && b.sheet(second))) {
        return sheet && b.sheet(second) && *sheet == *b.sheet(second);
    }
    if (fileHolds(b.absolutePath(second), readFile(a.absolutePath(first)))) {
        return true;
    }
    if (kind != AssetKind::Sound) {
        return !a.picture(first).isNull() && a.picture(first) == b.picture(second);
    }
    const auto one = a.clip(first);
    const auto two = b.clip(second);
    return one && two && one->rate == two->rate && one->channels == two->channels &&
           one->samples == two->samples;
}

/// Fills in the text of a changed value. Returns whether it differs by more than the tolerance.
bool describe(PresetChange& change, const Field& field, double tolerance) {
    const auto apart = [tolerance](double a, double b) { return std::abs(a - b) > tolerance; };
    const Value& before = *change.before;
    const Value& after = *change.after;
    change.text = summaryOf(field, before) + " → " + summaryOf(field, after);
    if (before.index() != after.index()) {
        return true;
    }
    if (const auto* number = std::get_if<double>(&before)) {
        change.text = describeMove(*number, std::get<double>(after), field.quantity.unit);
        return apart(*number, std::get<double>(after));
    }
    if (const auto* numbers = std::get_if<Numbers>(&before)) {
        QStringList parts;
        for (std::size_t axis = 0; axis < numbers->size(); ++axis) {
            if (const double other = std::get<Numbers>(after)[axis]; apart((*numbers)[axis], other)) {
                parts << QString("XYZW"[axis % 4]) + ' ' +
                             describeMove((*numbers)[axis], other, field.quantity.unit);
            }
        }
        change.text = parts.join("; ");
        return !parts.isEmpty();
    }
    if (const auto* baked = std::get_if<BakedCurve>(&before)) {
        const auto& other = std::get<BakedCurve>(after);
        change.curveGap = gapBetween(baked->curve(), other.curve());
        const bool reshaped = change.curveGap.size > std::max(tolerance, 1e-12);
        change.text +=
            reshaped ? QString("; differs by up to %1, at %2")
                           .arg(shortNumber(change.curveGap.size, 3), shortNumber(change.curveGap.time, 3))
                     : "; its span or wrap differs";
        return reshaped || baked->curve().pre != other.curve().pre ||
               baked->curve().post != other.curve().post ||
               apart(baked->table().start, other.table().start) ||
               apart(baked->table().end, other.table().end);
    }
    return field.kind != Kind::Colour ||
           parseColour(std::get<std::string>(before)) != parseColour(std::get<std::string>(after));
}

} // namespace

std::string_view wordFor(PresetChange::Kind kind) {
    return std::array{"changed", "added", "removed", "renamed", "content"}[static_cast<std::size_t>(kind)];
}

std::vector<PresetChange> changesBetween(const Preset& before, const Preset& after, double tolerance,
                                         AssetLibrary* beforeAssets, AssetLibrary* afterAssets) {
    using enum PresetChange::Kind;
    std::vector<PresetChange> changes;
    const Renames renames = likelyRenames(before, after);
    const Preset& renamed = renames.renamed;
    changes.reserve(renames.list.size());
    for (const auto& [from, to] : renames.list) {
        const bool inherited = isInherited(before, from) && isInherited(after, to);
        const QString text = "renamed from " + qtText(nameOf(from)) + (inherited ? "; inherited" : "");
        changes.push_back({{to, from, to}, Renamed, {}, text, inherited});
    }
    const auto sameFile = [&](const std::string& path) {
        return sameContent(fieldAt(path).asset, *beforeAssets, renamed.get<std::string>(path), *afterAssets,
                           after.get<std::string>(path));
    };
    for (Difference& difference : differences(renamed, after)) {
        PresetChange change{std::move(difference)};
        if (change.isEntry()) {
            change.kind = change.after ? Added : Removed;
            change.text = qtText(wordFor(change.kind));
        } else if (const Field field = after.field(change.path);
                   !describe(change, field, tolerance) ||
                   (field.kind == Kind::Asset && beforeAssets != nullptr && sameFile(change.path))) {
            continue;
        }
        change.inherited = stateAlike(renamed, after, change.path);
        if (change.inherited) {
            QString source = change.after ? originText(after, change.path) : QString();
            source = source.isEmpty() && change.before ? originText(renamed, change.path) : source;
            change.text += source.isEmpty() ? "; inherited" : "; inherited from " + source;
        }
        changes.push_back(std::move(change));
    }
    for (const AssetUse& use : beforeAssets != nullptr ? assetUses(after) : std::vector<AssetUse>()) {
        const Value* old = renamed.find(use.parameter);
        if (old != nullptr && std::get<std::string>(*old) == use.file && !sameFile(use.parameter)) {
            changes.push_back({{use.parameter, use.file, use.file},
                               Content,
                               {},
                               "the content of " + qtText(use.file) + " differs"});
        }
    }
    return changes;
}

QStringList lineageNotes(const Preset& before, const Preset& after) {
    const auto note = [](const QString& subject, const std::string& was, const std::string& is) {
        return subject + ' ' + (was.empty() ? "nothing" : qtText(was)) + " → " +
               (is.empty() ? "nothing" : qtText(is));
    };
    QStringList notes;
    if (before.base().link != after.base().link) {
        notes << note("extends", before.base().link, after.base().link);
    }
    auto likes = likesIn(before.resolved().flat);
    likes.merge(likesIn(after.resolved().flat));
    for (const auto& [entry, model] : likes) {
        const std::string was(likeOf(before, entry));
        if (const std::string is(likeOf(after, entry)); was != is && after.find(entry) != nullptr) {
            notes << note(qtText(entry) + " is like", was, is);
        }
    }
    return notes;
}

Preset withoutChange(const Preset& after, const PresetChange& change) {
    if (change.kind == PresetChange::Kind::Renamed) {
        return after.renamed(change.path, nameOf(std::get<std::string>(*change.before)));
    }
    return change.before ? after.with(change.path, *change.before) : after.without(change.path);
}

} // namespace feelsmith
