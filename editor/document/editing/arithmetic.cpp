#include "feelsmith/document/editing/arithmetic.h"

#include "feelsmith/document/editing/rounding.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/problem.h"

#include <QRegularExpression>

#include <muParser.h>

#include <cmath>

namespace feelsmith {
namespace {

const QString kNumber = QStringLiteral(R"(((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?))");

/// Rewrites each number that carries the unit; `\1` in `meaning` is the number.
void replaceUnit(QString& text, const QString& unit, const QString& meaning) {
    text.replace(QRegularExpression(kNumber + R"(\s*(?:)" + unit + ")(?![a-z])"), meaning);
}

/// `1,500` is one and a half to some people and fifteen hundred to others.
void refuseAmbiguousComma(const QString& text) {
    static const QRegularExpression grouped(R"((?<![\d.,])([1-9]\d{0,2}),(\d{3})(?!\d))");
    if (const auto match = grouped.match(text); match.hasMatch()) {
        throw Refusal("", QString("%1,%2 could mean %1%2 or %1.%2; type one of those")
                              .arg(match.captured(1), match.captured(2))
                              .toStdString());
    }
}

} // namespace

double readTypedNumber(const QString& typed, const NumberContext& context) {
    QString text = typed.simplified().toLower().replace(u'−', '-');
    refuseAmbiguousComma(text);
    text.replace(',', '.');
    if (context.unit == "s") {
        replaceUnit(text, "ms", R"((\1/1000))");
        replaceUnit(text, "ticks?|t|f", R"((\1/)" + QString::number(context.tickRate) + ')');
    } else if (context.unit == "gain" && text.endsWith("db")) {
        static const QRegularExpression level(R"(^(?:([-+*/])=)?(.*)db$)");
        const auto match = level.match(text);
        const bool lower = match.captured(1) == "-" || match.captured(1) == "/";
        text = QString(match.hasCaptured(1) ? (lower ? "/=" : "*=") : "") + "10^((" + match.captured(2) +
               ")/20)";
    }
    if (!context.unit.isEmpty()) {
        replaceUnit(text, QRegularExpression::escape(context.unit.toLower()), R"(\1)");
    }
    replaceUnit(text, "%", R"((\1/100))");
    text.replace(u'×', '*');
    static const QRegularExpression relative(R"(^([-+*/])=(.*)|^([*/])(.*))");
    if (const auto match = relative.match(text); match.hasMatch()) {
        text = '(' + QString::fromStdString(numberText(context.current)) + ')' + match.captured(1) +
               match.captured(3) + '(' + match.captured(2) + match.captured(4) + ')';
    }
    double result = NAN;
    try {
        mu::Parser parser;
        parser.DefineConst("pi", parser.GetConst().at("_pi"));
        parser.SetExpr(text.toStdString());
        result = parser.Eval();
    } catch (const mu::ParserError&) {
        result = NAN;
    }
    if (!std::isfinite(result)) {
        throw Refusal("", quote(typed.toStdString()) + " is not a number; try 0.25, 1/3 or *=1.2");
    }
    // A plain number keeps every digit that was typed.
    return parseNumber(text.toStdString()).value_or(denoised(result));
}

} // namespace feelsmith
