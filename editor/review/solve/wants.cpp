#include "feelsmith/review/solve/wants.h"

#include "feelsmith/math/words.h"
#include "feelsmith/preset/preset.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/budgets.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/schema/typed_number.h"

#include <QRegularExpression>

#include <cmath>
#include <limits>

namespace feelsmith {
namespace {

constexpr double kOpen = std::numeric_limits<double>::infinity();

} // namespace

Want wantOf(std::string measure, double value) {
    return {std::move(measure), {value, value}};
}

Range readGoal(std::string_view text, std::string_view unit) {
    static const QRegularExpression shape(R"(^(<=?|≤|>=?|≥|==?)?(.*?)(?:(?:\bto\b|\.\.)(.*))?$)");
    const QRegularExpressionMatch parts = shape.match(qtText(trim(text)).replace(u'−', '-'));
    const auto number = [&](int part) {
        QString digits = parts.captured(part).trimmed();
        if (const QString word = unitAfter(0, unit); digits.endsWith(word, Qt::CaseInsensitive)) {
            digits.chop(word.size());
        }
        const auto value = parseTypedNumber(digits.trimmed().toStdString());
        if (!value) {
            throw Refusal("", quote(text) + " is no result; write a number such as 3, a bound such as <=3 or "
                                            ">=3, or a range such as 2 to 4");
        }
        return *value;
    };
    const double first = number(2);
    if (parts.hasCaptured(3)) {
        return {std::min(first, number(3)), std::max(first, number(3))};
    }
    const QString sign = parts.captured(1).left(1);
    return {sign == "<" || sign == "≤" ? -kOpen : first, sign == ">" || sign == "≥" ? kOpen : first};
}

QString goalText(Range range, std::string_view unit) {
    if (std::isinf(range.min)) {
        return "≤ " + withUnit(range.max, unit);
    }
    if (std::isinf(range.max)) {
        return "≥ " + withUnit(range.min, unit);
    }
    return (range.min == range.max ? "" : shortNumber(range.min) + " to ") + withUnit(range.max, unit);
}

Want readWant(std::string_view text) {
    // An entry's name may hold < or >, but never =.
    std::size_t sign = text.find('=');
    if (sign == std::string_view::npos) {
        sign = text.find_last_of("<>");
    } else if (sign > 0 && (text[sign - 1] == '<' || text[sign - 1] == '>')) {
        --sign;
    }
    if (sign == std::string_view::npos || trim(text.substr(0, sign)).empty()) {
        throw Refusal("", quote(text) + " asks for nothing; write MEASURE=VALUE, MEASURE<=VALUE or "
                                        "MEASURE>=VALUE, such as apex_tap=3");
    }
    return {std::string(trim(text.substr(0, sign))), readGoal(text.substr(sign), "")};
}

std::vector<Want> budgetWants(const Tuning& tuning) {
    std::vector<Want> wants;
    for (const Budget& budget : tuning.budgets) {
        // An end that was left at its default is no bound to speak of.
        const auto isDefault = [](const char* key, double end) {
            return Value(end) == fieldAt(joinPath("budgets.any", key)).initial;
        };
        Range range{budget.min, budget.max};
        if (isDefault("min", range.min)) {
            range.min = -kOpen;
        } else if (isDefault("max", range.max)) {
            range.max = kOpen;
        }
        const auto add = [&](std::string_view scene) {
            wants.push_back(
                {std::string(trim(budget.measure)), range, std::string(scene), "budgets." + budget.name});
        };
        if (!namesCaptures(budget)) {
            add(trim(budget.scene));
            continue;
        }
        for (const Cast& cast : tuning.scenes) {
            if (holdsIn(budget, cast.name, qtText(cast.capture.file))) {
                add(cast.name);
            }
        }
    }
    return wants;
}

} // namespace feelsmith
