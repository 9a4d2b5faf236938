#include "feelsmith/formats/fonts/character_sets.h"

#include <QObject>

#include <algorithm>

namespace feelsmith {
namespace {

using Ranges = std::initializer_list<std::pair<char16_t, char16_t>>;

QString charactersIn(Ranges ranges) {
    QString text;
    for (const auto& [first, last] : ranges) {
        for (char16_t code = first; code <= last; ++code) {
            text += QChar::isPrint(code) ? QString(QChar(code)) : QString();
        }
    }
    return text;
}

/// The forms of single letters, and the ligatures of lam and alef.
const QString& joinedForms() {
    static const QString forms =
        charactersIn({{0xFB50, 0xFBB1}, {0xFBD3, 0xFBE9}, {0xFBFC, 0xFBFF}, {0xFE80, 0xFEFC}});
    return forms;
}

} // namespace

std::vector<CharacterSet> characterSets() {
    return {
        {QObject::tr("Digits and signs"), " +-.,:%/×0123456789"},
        {QObject::tr("Capitals"), charactersIn({{'A', 'Z'}}) + " !?"},
        {QObject::tr("English (ASCII)"), charactersIn({{' ', '~'}})},
        {QObject::tr("Western European"), charactersIn({{' ', '~'}, {0xA1, 0xFF}}) + "ŒœŸ€–—‘’“”…"},
        {QObject::tr("Central European and Turkish"),
         charactersIn({{' ', '~'}, {0xC0, 0x17F}, {0x218, 0x21B}})},
        {QObject::tr("Greek"), charactersIn({{0x386, 0x3CE}})},
        {QObject::tr("Cyrillic"), charactersIn({{0x400, 0x45F}, {0x490, 0x491}})},
        {QObject::tr("Hebrew"), charactersIn({{0x5D0, 0x5EA}, {0x5F3, 0x5F4}})},
        {QObject::tr("Arabic and Persian"), charactersIn({{0x621, 0x63A}, {0x640, 0x64A}, {0x660, 0x669}}) +
                                                "\u060C\u061F\u067E\u0686\u0698\u06A9\u06AF\u06CC"},
        {QObject::tr("Kana"), charactersIn({{0x3001, 0x3002}, {0x3041, 0x3096}, {0x30A1, 0x30FC}})}};
}

std::set<char32_t> withJoinedForms(const QString& characters) {
    const std::u32string typed = characters.toStdU32String();
    std::set codes(typed.begin(), typed.end());
    for (const QChar form : joinedForms()) {
        const QString letters = form.decomposition();
        // An isolated letter is drawn by its plain glyph.
        if ((form.decompositionTag() != QChar::Isolated || letters.size() > 1) &&
            std::ranges::all_of(letters, [&](QChar letter) { return codes.contains(letter.unicode()); })) {
            codes.insert(form.unicode());
        }
    }
    return codes;
}

bool isJoinedForm(char32_t code) {
    return code >= 0xFB50 && code <= 0xFEFC && joinedForms().contains(QChar(code));
}

QString unionOf(QString characters, const QString& more) {
    const std::u32string present = characters.toStdU32String();
    std::set seen(present.begin(), present.end());
    for (const char32_t code : more.toStdU32String()) {
        if (code >= ' ' && seen.insert(code).second) {
            characters += QString::fromUcs4(&code, 1);
        }
    }
    return characters;
}

} // namespace feelsmith
