#include "feelsmith/widgets/review/sweep_panel.h"

#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/document/player.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/played_setup.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/inspector/number_field.h"
#include "feelsmith/widgets/review/line_plot.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace feelsmith {
namespace {

constexpr int kSteps = 21;
constexpr int kPauseMs = 200;

} // namespace

SweepPanel::SweepPanel(Workspace& workspace)
    : m_workspace(workspace), m_parameters(new QComboBox), m_ends{new NumberField, new NumberField},
      m_measures(new QComboBox), m_plot(new LinePlot(tr("Sweep"))),
      m_sweeper(workspace, tr("Sweeping"), [this] { return prepare(); }) {
    m_parameters->setAccessibleName(tr("Parameter to sweep"));
    m_measures->setAccessibleName(tr("Measure to plot"));
    m_ends[0]->setAccessibleName(tr("Sweep from"));
    m_ends[1]->setAccessibleName(tr("Sweep to"));
    m_plot->setStatusTip(tr("Click to give the parameter that value"));
    setFocusProxy(m_parameters);
    QToolButton* csv = theme::iconButton("file-output", tr("Save every measure as CSV…"));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 4, 4, 4);
    row->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_parameters, m_ends[0], m_ends[1], m_measures}) {
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(widget, widget == m_parameters || widget == m_measures ? 2 : 1);
    }
    row->addWidget(csv);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_plot, 1);

    for (NumberField* end : m_ends) {
        connect(end, &NumberField::refused, &workspace, &Workspace::refused);
        connect(end, &NumberField::proposed, this, [this, end](double value) {
            end->setValue(value);
            m_sweeper.request(kPauseMs);
        });
    }
    connect(m_parameters, &QComboBox::activated, this, &SweepPanel::chooseParameter);
    connect(m_measures, &QComboBox::activated, this, &SweepPanel::plot);
    connect(csv, &QToolButton::clicked, this, &SweepPanel::saveCsv);
    connect(m_plot, &LinePlot::clicked, this, [this](double x) {
        const double value =
            std::ranges::min(m_sweep.values, {}, [x](double each) { return std::abs(each - x); });
        m_workspace.edit(tr("Set %1").arg(qtText(m_sweep.plan.path)),
                         [&] { return withSweptValue(m_workspace.preset(), m_sweep.plan, value); });
    });
    connect(&m_sweeper, &Background::failed, this,
            [this](const QString& reason) { m_plot->setLines({}, reason); });
    connect(&workspace, &Workspace::selected, this, &SweepPanel::listParameters);
    connect(&workspace, &Workspace::changed, this, [this] { m_sweeper.request(kPauseMs); });
    connect(&workspace.player(), &Player::stateChanged, this, [this] {
        if (!isSamePlay(playedSetup(m_workspace.player()), m_plan.setup)) {
            m_sweeper.request(0);
        }
    });
    listParameters();
}

void SweepPanel::setWatched(bool watched) {
    m_watched = watched;
    m_sweeper.request(0);
}

void SweepPanel::listParameters() {
    const std::string& selection = m_workspace.selection();
    const bool isGroup = !selection.empty() && fieldAt(selection).isGroup();
    const std::string record(isGroup ? selection : parentOf(selection));
    m_choices.clear();
    m_parameters->clear();
    const bool hasFields = !record.empty() && fieldAt(record).kind == Kind::Record;
    for (const Field& declared : hasFields ? std::span(fieldAt(record).fields) : std::span<const Field>()) {
        const std::string path = joinPath(record, declared.key);
        const Value& value = m_workspace.preset().at(path);
        const auto* vector = std::get_if<Numbers>(&value);
        const auto axes =
            vector != nullptr ? std::ssize(*vector) : (std::holds_alternative<double>(value) ? 1 : 0);
        for (int axis = 0; axis < axes; ++axis) {
            m_choices.push_back({path, axis});
            m_parameters->addItem(titleOf(declared.key) +
                                  (vector != nullptr ? QString(' ') + "XYZW"[axis % 4] : QString()));
            if (path == selection && axis == 0) {
                m_parameters->setCurrentIndex(m_parameters->count() - 1);
            }
        }
    }
    chooseParameter();
}

void SweepPanel::chooseParameter() {
    m_plan = m_choices.empty() ? SweepPlan() : m_choices[m_parameters->currentIndex()];
    const Field field = m_plan.path.empty() ? Field() : m_workspace.preset().field(m_plan.path);
    for (NumberField* end : m_ends) {
        end->setQuantity(field.quantity, field.kind == Kind::Integer, m_workspace.tickRate());
        end->setValue(end == m_ends[0] ? field.quantity.slider.min : field.quantity.slider.max);
        end->setEnabled(!m_plan.path.empty());
    }
    m_plot->setLines({}, m_plan.path.empty() ? tr("Select an entry to see how its numbers move the measures.")
                                             : tr("Playing…"));
    m_sweeper.request(0);
}

Background::Work SweepPanel::prepare() {
    m_plan.range = {m_ends[0]->value(), m_ends[1]->value()};
    m_plan.steps = kSteps;
    m_plan.setup = playedSetup(m_workspace.player());
    if (!m_watched || m_plan.path.empty()) {
        return {};
    }
    if (!m_plan.setup.audition && m_workspace.preset().find("scenes." + m_plan.setup.scene) == nullptr) {
        m_plot->setLines({}, tr("A sweep measures a scene or a cue, and none is playing."));
        return {};
    }
    return [this, plan = m_plan,
            subject = Playable(m_workspace.preset(), m_workspace.library())](const Progress& progress) {
        return [this, result = sweep(subject, plan, progress)] { receive(result); };
    };
}

void SweepPanel::receive(const Sweep& sweep) {
    m_sweep = sweep;
    const QString shown = m_measures->currentText();
    m_measures->clear();
    for (const Sweep::Series& series : sweep.measures) {
        if (series.moves()) {
            m_measures->addItem(qtText(series.name));
        }
    }
    m_measures->setCurrentIndex(std::max(m_measures->findText(shown), 0));
    plot();
}

void SweepPanel::plot() {
    const auto series =
        std::ranges::find(m_sweep.measures, m_measures->currentText().toStdString(), &Sweep::Series::name);
    const Value* value = m_workspace.preset().find(m_sweep.plan.path);
    if (series == m_sweep.measures.end() || value == nullptr) {
        m_plot->setLines(
            {}, tr("No measure of %1 moves over this range.").arg(qtText(playedName(m_sweep.plan.setup))));
        return;
    }
    std::vector<LinePlot::Line> lines; // Broken wherever the measure is no number.
    for (std::size_t i = 0; i < m_sweep.values.size(); ++i) {
        if (std::isfinite(series->values[i])) {
            if (i == 0 || !std::isfinite(series->values[i - 1])) {
                lines.push_back({{}, theme::kAccent});
            }
            lines.back().points << QPointF(m_sweep.values[i], series->values[i]);
        }
    }
    const bool hasGaps =
        !std::ranges::all_of(series->values, [](double each) { return std::isfinite(each); });
    const auto named = [](const std::string& name, const std::string& unit) {
        return qtText(unit.empty() ? name : name + " (" + unit + ')');
    };
    m_plot->setLines(
        std::move(lines),
        (hasGaps ? tr("%1 against %2; no point where it never happens") : tr("%1 against %2"))
            .arg(named(series->name, series->unit),
                 named(m_sweep.plan.path, m_workspace.preset().field(m_sweep.plan.path).quantity.unit)));
    const auto* vector = std::get_if<Numbers>(value);
    const auto* number = vector != nullptr ? &(*vector)[m_sweep.plan.axis] : std::get_if<double>(value);
    m_plot->setMark(number != nullptr ? std::optional(*number) : std::nullopt);
}

void SweepPanel::saveCsv() {
    if (!m_sweep.values.empty()) {
        saveWithDialog(this, tr("Save the sweep"), m_workspace.document().name() + "_sweep.csv",
                       FileKind::Csv, [sweep = m_sweep](const Progress&) { return csvOf(sweep); });
    }
}

} // namespace feelsmith
