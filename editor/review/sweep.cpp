#include "feelsmith/review/sweep.h"

#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/math/words.h"
#include "feelsmith/review/value_text.h"

namespace feelsmith {
namespace {

std::string csvText(std::string_view text) {
    QString cell = qtText(text).replace('"', "\"\"");
    if (!cell.isEmpty() && QString("=+-@\t\r").contains(cell.front())) {
        cell.prepend('\'');
    }
    return text.find_first_of(",;\"\r\n") == std::string_view::npos ? cell.toStdString()
                                                                    : '"' + cell.toStdString() + '"';
}

} // namespace

bool Sweep::Series::moves() const {
    return std::ranges::adjacent_find(values, std::not_equal_to<>()) != values.end();
}

Preset withSweptValue(const Preset& preset, const SweepPlan& plan, double value) {
    Value swept = preset.at(plan.path);
    if (auto* numbers = std::get_if<Numbers>(&swept);
        numbers != nullptr && plan.axis < std::ssize(*numbers)) {
        (*numbers)[plan.axis] = value;
    } else if (std::holds_alternative<double>(swept) && plan.axis == 0) {
        swept = value;
    } else {
        throw Refusal(plan.path, "only a number, or an axis that a vector has, can be swept");
    }
    return preset.with(plan.path, swept);
}

Sweep sweep(const Playable& subject, const SweepPlan& plan, const Progress& progress) {
    Sweep result{plan};
    const bool whole = subject.preset.field(plan.path).kind == Kind::Integer;
    for (int step = 0; step < plan.steps; ++step) {
        const double value =
            std::lerp(plan.range.min, plan.range.max, 1.0 * step / std::max(plan.steps - 1, 1));
        result.values.push_back(whole ? std::round(value) : shortNumber(value, 10).toDouble());
    }
    result.values.erase(std::ranges::unique(result.values).begin(), result.values.end());
    withSweptValue(subject.preset, plan, result.values.back()); // Refuses a bad end before any work is done.

    std::vector<std::vector<Measure>> rows(result.values.size());
    onAllCores(rows.size(), progress, [&](std::size_t row, const Progress& part) {
        Setup setup = plan.setup;
        setup.tuning = shapeAndBake(withSweptValue(subject.preset, plan, result.values[row]), subject.assets);
        Take take = takeOf(setup, {.progress = part.part(0, 0.5), .hashes = false});
        subject.listenTo(take, part.part(0.5, 1));
        rows[row] = std::move(take.measures);
    });
    std::map<std::string, std::size_t> columns;
    for (const std::vector<Measure>& row : rows) {
        for (const Measure& measure : row) {
            if (!measure.idle && columns.emplace(measure.name, columns.size()).second) {
                result.measures.push_back(
                    {measure.name, measure.unit, std::vector(rows.size(), kUnmeasured)});
            }
        }
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const Measure& measure : rows[row]) {
            if (const auto column = columns.find(measure.name); column != columns.end()) {
                result.measures[column->second].values[row] = measure.value;
            }
        }
    }
    return result;
}

std::string csvOf(const Sweep& sweep) {
    std::string csv = csvText(sweep.plan.path);
    for (const Sweep::Series& series : sweep.measures) {
        csv += ',' + csvText(series.name);
    }
    for (std::size_t row = 0; row < sweep.values.size(); ++row) {
        csv += '\n' + numberText(sweep.values[row]);
        for (const Sweep::Series& series : sweep.measures) {
            const double value = series.values[row];
            csv += ',' + (std::isfinite(value) ? numberText(value) : shortNumber(value).toStdString());
        }
    }
    return csv + '\n';
}

} // namespace feelsmith
