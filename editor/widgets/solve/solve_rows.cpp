#include "feelsmith/widgets/solve/solve_rows.h"

#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace feelsmith {

QString measureCaption(std::string_view measure) {
    measure.remove_suffix(measure.ends_with("_db") ? 3 : 0);
    return titleOf(qtText(measure).replace('.', '_').toStdString());
}

GoalRow::GoalRow(const Want& want, std::string unit)
    : m_want(want), m_unit(std::move(unit)), m_goal(new QLineEdit(goal())), m_mark(new QLabel),
      m_outcome(theme::plainLabel({}, "label")) {
    const QString caption = measureCaption(want.measure);
    QLabel* name =
        theme::plainLabel(want.budget.empty() ? caption : tr("%1 in %2").arg(caption, qtText(want.scene)));
    name->setToolTip(theme::plainTip(qtText(want.name())));
    m_goal->setAccessibleName(tr("Goal of %1").arg(qtText(want.name())));
    m_goal->setPlaceholderText(tr("3, <3, 2 to 4"));
    m_goal->setFixedWidth(104);
    m_goal->setReadOnly(!want.budget.empty());
    m_goal->setCursorPosition(0);
    m_mark->setFixedSize(14, 14);
    QToolButton* remove = theme::iconButton("x", tr("Drop the goal of %1").arg(qtText(want.name())));
    for (QLabel* label : {name, m_outcome}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_outcome->setFont(theme::smallFont());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 3, 0, 3);
    grid->setVerticalSpacing(1);
    grid->addWidget(m_mark, 0, 0, 2, 1);
    grid->addWidget(name, 0, 1);
    grid->addWidget(m_outcome, 1, 1);
    grid->addWidget(m_goal, 0, 2, 2, 1);
    grid->addWidget(remove, 0, 3, 2, 1);
    grid->setColumnStretch(1, 1);
    connect(remove, &QToolButton::clicked, this, &GoalRow::removed);
    connect(m_goal, &QLineEdit::editingFinished, this, [this] {
        if (m_goal->isModified()) {
            m_goal->setModified(false);
            emit typed(m_goal->text());
        }
    });
    setFocusProxy(m_goal);
    setOutcome(nullptr);
}

QString GoalRow::goal() const {
    return m_hasGoal ? goalText(m_want.range, m_unit) : QString();
}

void GoalRow::setGoal(const QString& text) {
    const std::string typed = text.toStdString(); // `text` may be the field's own.
    m_goal->setText(goal());
    m_want.range = readGoal(typed, m_unit);
    m_hasGoal = true;
    m_goal->setText(goal());
}

void GoalRow::dropGoal() {
    m_hasGoal = false;
    m_goal->clear();
    setOutcome(nullptr);
}

void GoalRow::setOutcome(const Solution::Outcome* outcome) {
    if (outcome == nullptr) {
        m_mark->setPixmap(theme::icon("target", theme::kFaint).pixmap(m_mark->size(), devicePixelRatioF()));
        m_outcome->setText(m_hasGoal ? "…" : tr("Type a goal"));
        return;
    }
    m_mark->setPixmap(
        (outcome->met ? theme::icon("check", theme::kGood) : theme::icon("triangle-alert", theme::kWarning))
            .pixmap(m_mark->size(), devicePixelRatioF()));
    const QString before = shortNumber(outcome->before, 4);
    m_outcome->setText((before == shortNumber(outcome->after, 4) ? "" : before + " → ") +
                       withUnit(outcome->after, outcome->unit, 4));
}

LeverRow::LeverRow(Knob knob) : m_knob(std::move(knob)) {
    setAccessibleName(qtText(m_knob.name()));
    setToolTip(theme::plainTip(qtText(m_knob.name() + '\n' + fieldAt(m_knob.path).help)));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void LeverRow::setStrength(double strength) {
    m_strength = strength;
    update();
}

void LeverRow::setValues(double before, double after, std::string_view unit, const QString& note) {
    m_unmoved = withUnit(before, unit);
    m_before = shortNumber(before) + " → ";
    m_after = before == after ? QString() : withUnit(after, unit, 8);
    m_note = note;
    setAccessibleDescription(((before == after ? m_unmoved : m_before + m_after) + ' ' + note).trimmed());
    update();
}

QSize LeverRow::sizeHint() const {
    return {200, fontMetrics().height() + QFontMetrics(theme::smallFont()).height() + 9};
}

void LeverRow::paintEvent(QPaintEvent* event) {
    QCheckBox::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect line(28, 4, width() - 32, fontMetrics().height());
    // Each text takes its room from the right of the line.
    const auto write = [&](const QString& text, const QColor& colour, Qt::Alignment side) {
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width());
        painter.setPen(colour);
        painter.drawText(line, static_cast<int>(side | Qt::AlignVCenter), shown);
        line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(shown));
    };
    painter.setFont(theme::strongFont());
    const bool moves = isChecked() && !m_after.isEmpty();
    write(moves ? m_after : "", theme::kAccent, Qt::AlignRight);
    painter.setFont(font());
    write(moves ? m_before : m_unmoved, moves ? theme::kMuted : theme::kFaint, Qt::AlignRight);
    line.setRight(line.right() - theme::kGap);
    write(titleOf(nameOf(m_knob.path)) +
              (m_knob.axis < 0 ? QString() : QString(' ') + "XYZW"[m_knob.axis % 4]),
          isChecked() ? theme::kText : theme::kMuted, Qt::AlignLeft);

    painter.setFont(theme::smallFont());
    line = QRect(28, line.bottom() + 2, width() - 32, painter.fontMetrics().height());
    if (m_note.isEmpty()) {
        const QRectF bar(line.right() - 55, line.center().y() - 1, 56, 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::kField);
        painter.drawRoundedRect(bar, 2, 2);
        painter.setBrush(isChecked() ? theme::kAccent : theme::kDisabled);
        painter.drawRoundedRect(QRectF(bar.topLeft(), QSizeF(std::max(4.0, bar.width() * m_strength), 4)), 2,
                                2);
        line.setRight(line.right() - 56);
    } else {
        write(m_note, theme::kWarning, Qt::AlignRight);
    }
    iconOf(m_knob.path).paint(&painter, QRect(line.left(), line.center().y() - 5, 12, 12));
    line.adjust(16, 0, -theme::kGap, 0);
    const std::string_view owner = parentOf(m_knob.path);
    const std::string subject = subjectOf(owner);
    const QString kind = isEntry(subject) ? singularOf(parentOf(subject)) + " · " : "";
    write(kind + captionOf(subject) + (owner == subject ? QString() : " › " + captionOf(owner)),
          theme::kFaint, Qt::AlignLeft);
}

} // namespace feelsmith
