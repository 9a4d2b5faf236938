#include "feelsmith/exports/spelling.h"

#include "feelsmith/math/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace feelsmith {

std::string identifierOf(std::string_view name) {
    QString spelt;
    bool startsWord = true;
    const QString text = QString::fromUtf8(QByteArrayView(name)).normalized(QString::NormalizationForm_KD);
    for (const char32_t code : text.toUcs4()) {
        if (code < 128 && QChar::isLetterOrNumber(code)) {
            spelt += std::exchange(startsWord, false) ? QChar(code).toUpper() : QChar(code);
        } else if (code >= 128 && (QChar::isLetterOrNumber(code) || QChar::isSymbol(code))) {
            spelt += QString::asprintf("U%04X", static_cast<unsigned>(code));
            startsWord = true;
        } else if (!QChar::isMark(code)) {
            startsWord = true;
        }
    }
    // Windows keeps these names for devices, whatever follows the dot.
    static const QRegularExpression unusable(R"(^(\d.*|con|prn|aux|nul|com\d|lpt\d)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return spelt.isEmpty() ? "Unnamed"
                           : ((spelt.contains(unusable) ? "N" : "") + spelt.left(80)).toStdString();
}

bool isIdentifier(const QString& word) {
    static const QRegularExpression form("^[A-Z][A-Za-z0-9_]*$");
    return word.contains(form);
}

Identifiers::Identifiers(std::span<const std::string> reserved) {
    for (const std::string_view name : reserved) {
        m_names.take(lowercase(name));
    }
}

std::string Identifiers::take(std::string_view name) {
    const std::string wanted = identifierOf(name);
    return wanted + m_names.take(lowercase(wanted)).substr(wanted.size());
}

std::string escapedLiteral(std::string_view text) {
    QString literal = "\"";
    for (const QChar unit : QString::fromUtf8(QByteArrayView(text))) {
        const bool plain = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
        literal += plain ? unit : QString::asprintf("\\u%04x", unit.unicode());
    }
    return literal.toStdString() + '"';
}

std::string floatText(double number) {
    const std::string text = numberText(widen(static_cast<float>(std::clamp(number, -3.4e38, 3.4e38))));
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

} // namespace feelsmith
