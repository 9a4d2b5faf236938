#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/solve/solve_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QStyle>
#include <QToolButton>

namespace feelsmith {
namespace {

QToolButton* textButton(const QString& icon, const QString& text, const QString& help) {
    QToolButton* button = theme::iconButton(icon, text);
    button->setText(text);
    button->setToolTip(help);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

void restyle(QWidget& widget, const char* role) {
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

} // namespace

void SolvePanel::layOut() {
    QToolButton* add = textButton("plus", tr("Add a goal"), tr("Choose a measure of what is playing"));
    auto* measures = new QMenu(add);
    add->setMenu(measures);
    add->setPopupMode(QToolButton::InstantPopup);
    connect(measures, &QMenu::aboutToShow, this, [this, measures] { offerMeasures(*measures); });
    setFocusProxy(add);
    QToolButton* budgets =
        textButton("gauge", tr("Meet every budget"), tr("Add the preset's budgets as goals"));
    connect(budgets, &QToolButton::clicked, this, &SolvePanel::meetBudgets);
    auto* more = new QHBoxLayout;
    more->addWidget(add);
    more->addWidget(budgets);
    more->addStretch();

    m_automatic = textButton("sparkles", tr("Choose for me"), tr("Move the fewest that reach the goals"));
    QLabel* leverTitle = theme::plainLabel(tr("What may move"));
    leverTitle->setToolTip(tr("The numbers that move these measures, strongest first"));
    auto* header = new QHBoxLayout(m_leverHeader);
    header->setContentsMargins(0, theme::kGap, 0, 0);
    header->addWidget(leverTitle, 1);
    header->addWidget(m_automatic);
    leverTitle->setMinimumHeight(theme::kRow);
    for (QLabel* label : {m_title, leverTitle, m_headline}) {
        label->setFont(theme::strongFont());
    }
    for (QLabel* label : {m_title, m_headline, m_details}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    m_headline->setAccessibleName(tr("Verdict"));
    m_details->setAccessibleName(tr("Reasons"));

    auto* page = new QWidget;
    auto* list = new QVBoxLayout(page);
    list->setContentsMargins(12, 12, theme::kGap, theme::kGap);
    list->setSpacing(4);
    m_goalList->setSpacing(0);
    m_leverList->setSpacing(0);
    list->addWidget(m_title);
    list->addLayout(m_goalList);
    list->addLayout(more);
    list->addWidget(m_leverHeader);
    list->addLayout(m_leverList);
    list->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* discard = new QPushButton(tr("Discard"));
    connect(discard, &QPushButton::clicked, this, &SolvePanel::finished);
    m_apply->setToolTip(tr("Set these values, as one undo step (Ctrl+Enter)"));
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, m_apply), &QShortcut::activated, m_apply,
            &QPushButton::click);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(discard);
    buttons->addWidget(m_apply);
    auto* footer = new QFrame;
    footer->setProperty("role", "footer");
    auto* verdict = new QVBoxLayout(footer);
    verdict->setContentsMargins(12, 10, 12, 10);
    verdict->addWidget(m_headline);
    verdict->addWidget(m_details);
    verdict->addLayout(buttons);

    setAutoFillBackground(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(scroll, 1);
    column->addWidget(footer);
}

void SolvePanel::say(const QString& headline, const QString& details, const char* role) {
    m_headline->setText(headline);
    restyle(*m_headline, role);
    m_details->setText(details);
    m_details->setVisible(!details.isEmpty());
    m_leverHeader->setVisible(!m_levers.empty());
    m_automatic->setVisible(m_byHand);
    m_apply->setEnabled(m_solution && !m_solution->moves.empty());
    m_apply->setText(m_solution && !m_solution->reached ? tr("Apply the nearest") : tr("Apply"));
    restyle(*m_apply, m_apply->isEnabled() && m_solution->reached ? "primary" : "");
}

} // namespace feelsmith
