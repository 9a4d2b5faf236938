#include "feelsmith/formats/fonts/reading_order.h"

#include <QList>
#include <QString>

#include <fribidi.h>

#include <algorithm>

namespace feelsmith {
namespace {

using Codes = std::vector<FriBidiChar>;

constexpr FriBidiChar kNothing = 0x200B; // Has no direction, and holds the place of a game's words.
constexpr FriBidiChar kNumberMark = 0x110000;
constexpr std::size_t kNoNumber = std::u32string::npos;

std::u32string codesOf(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text)).toStdU32String();
}

std::string textOf(const std::u32string& codes) {
    return QString::fromStdU32String(codes).toStdString();
}

bool needsShaping(std::u32string_view text) {
    return std::ranges::any_of(text, [](char32_t code) {
        const FriBidiCharType type = fribidi_get_bidi_type(code);
        return type == FRIBIDI_TYPE_RTL || type == FRIBIDI_TYPE_AL || type == FRIBIDI_TYPE_RLO;
    });
}

/// Takes each letter's best form that the font has: a ligature, a joined form, or the letter as typed.
Codes bestForms(const Codes& typed, const std::vector<FriBidiCharType>& types,
                const std::vector<FriBidiLevel>& levels, const Font* font) {
    const auto size = static_cast<FriBidiStrIndex>(typed.size());
    const auto shaped = [&](FriBidiFlags flags) {
        std::vector<FriBidiArabicProp> joins(typed.size());
        fribidi_get_joining_types(typed.data(), size, joins.data());
        fribidi_join_arabic(types.data(), size, levels.data(), joins.data());
        Codes codes = typed;
        fribidi_shape(flags, levels.data(), size, joins.data(), codes.data());
        return codes;
    };
    const auto has = [&](FriBidiChar code) { return font == nullptr || font->find(code) != nullptr; };
    Codes best = shaped(FRIBIDI_FLAG_SHAPE_MIRRORING);
    const Codes joined = shaped(FRIBIDI_FLAG_SHAPE_ARAB_PRES);
    const Codes ligated = shaped(FRIBIDI_FLAG_SHAPE_ARAB_PRES | FRIBIDI_FLAG_SHAPE_ARAB_LIGA);
    for (std::size_t at = 0; at < typed.size(); ++at) {
        if (at > 0 && ligated[at] != joined[at] && ligated[at - 1] == FRIBIDI_CHAR_FILL && has(ligated[at])) {
            best[at - 1] = FRIBIDI_CHAR_FILL;
            best[at] = ligated[at];
        } else if (joined[at] != typed[at] && has(joined[at]) &&
                   QChar::category(char32_t{typed[at]}) != QChar::Mark_NonSpacing) {
            best[at] = joined[at];
        }
    }
    return best;
}

/// The character at `number`, if any, comes back as `kNumberMark`.
std::u32string shapedLine(std::u32string_view line, std::size_t number, const Font* font) {
    if (line.empty()) {
        return {};
    }
    const Codes typed(line.begin(), line.end());
    const auto size = static_cast<FriBidiStrIndex>(typed.size());
    std::vector<FriBidiCharType> types(typed.size());
    std::vector<FriBidiBracketType> brackets(typed.size());
    std::vector<FriBidiLevel> levels(typed.size());
    FriBidiParType direction = FRIBIDI_PAR_ON; // That of the first letter.
    fribidi_get_bidi_types(typed.data(), size, types.data());
    fribidi_get_bracket_types(typed.data(), size, types.data(), brackets.data());
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), size, &direction, levels.data()) ==
        0) {
        throw std::bad_alloc();
    }
    Codes codes = bestForms(typed, types, levels, font);
    if (number < codes.size()) {
        codes[number] = kNumberMark;
    }
    if (fribidi_reorder_line(0, types.data(), size, 0, direction, levels.data(), codes.data(), nullptr) ==
        0) {
        throw std::bad_alloc();
    }
    // Marks of direction and joining have done their work, and have no glyphs.
    std::erase_if(codes, [](char32_t code) {
        return code != kNumberMark && QChar::category(code) == QChar::Other_Format;
    });
    return {codes.begin(), codes.end()};
}

std::u32string shapedLines(std::u32string_view text, std::size_t number, const Font* font) {
    std::u32string shaped;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        shaped +=
            shapedLine(text.substr(start, end - start), number >= start ? number - start : kNoNumber, font);
        shaped += text.substr(end, 1);
        start = end + 1;
    }
    return shaped;
}

} // namespace

std::string shapedText(std::string_view typed, const Font* font) {
    const std::u32string codes = codesOf(typed);
    return needsShaping(codes) ? textOf(shapedLines(codes, kNoNumber, font)) : std::string(typed);
}

Affixes shapedAffixes(std::string_view prefix, std::string_view suffix, bool hasNumber, const Font* font) {
    std::u32string before = codesOf(prefix);
    std::u32string after = codesOf(suffix);
    if (!needsShaping(before + after)) {
        return {std::string(prefix), std::string(suffix)};
    }
    // A sign stays on the left of its number, where the number's own takes its place.
    const bool isSigned = hasNumber && (prefix.ends_with('+') || prefix.ends_with('-'));
    const std::string sign(prefix.substr(prefix.size() - (isSigned ? 1 : 0)));
    before.resize(before.size() - sign.size());
    const auto fits = [](const std::string& text, const char* path) {
        return static_cast<double>(text.size()) <= fieldAt(path).quantity.limits.max;
    };
    for (bool isCut = false;; isCut = true) {
        const std::u32string shaped = shapedLines(
            std::u32string(before).append(1, hasNumber ? U'0' : kNothing).append(after), before.size(), font);
        const std::size_t middle = shaped.find(kNumberMark);
        Affixes affixes{textOf(shaped.substr(0, middle)) + sign, textOf(shaped.substr(middle + 1)), isCut};
        if (fits(affixes.left, "texts.any.prefix") && fits(affixes.right, "texts.any.suffix")) {
            return affixes;
        }
        (before.size() > after.size() ? before : after).pop_back();
    }
}

Preset withShapedTexts(const Preset& preset, const Assets& assets) {
    std::vector<Edit> edits;
    for (const Member& style : preset.get<Group>("texts").members()) {
        const auto text = [&](const char* key) -> const std::string& {
            return std::get<std::string>(member(std::get<Group>(style.value), key));
        };
        const std::string& prefix = text("prefix");
        const std::string& suffix = text("suffix");
        if (prefix.empty() && suffix.empty()) {
            continue;
        }
        const auto font = assets.fonts.find(text("font"));
        Affixes shaped = shapedAffixes(prefix, suffix, text("number") != "none",
                                       font != assets.fonts.end() ? font->second.get() : nullptr);
        if (shaped.left != prefix || shaped.right != suffix) {
            edits.push_back({joinPath("texts", style.name) + ".prefix", std::move(shaped.left)});
            edits.push_back({joinPath("texts", style.name) + ".suffix", std::move(shaped.right)});
        }
    }
    return edits.empty() ? preset : preset.with(edits);
}

std::shared_ptr<const Tuning> shapeAndBake(const Preset& preset, const Assets& assets) {
    return bake(withShapedTexts(preset, assets), assets);
}

char32_t plainLetterOf(char32_t code) {
    const QString letters =
        QChar::decompositionTag(code) == QChar::Isolated ? QChar::decomposition(code) : "";
    return letters.size() == 1 ? static_cast<char32_t>(letters.toUcs4().front()) : code;
}

} // namespace feelsmith
