#include "feelsmith/widgets/jump/jump_bar.h"

#include "feelsmith/document/editing/rounding.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/preview/grip_edits.h"
#include "feelsmith/review/solve/solve.h"
#include "feelsmith/scenes/jump_arc.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/inspector/number_field.h"

#include <QBoxLayout>
#include <QLabel>

namespace feelsmith {
namespace {

Quantity jumpFigure(bool isHeight) {
    return isHeight ? Quantity{"u", {0.05, 1000}, {0.25, 8}} : Quantity{"s", {0.01, 10}, {0.05, 1}};
}

} // namespace

JumpBar::JumpBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace),
      m_solver(workspace, tr("Solving the jump"), [this] { return solving(); }) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::kGap + 2, 5, theme::kGap, 0);
    row->setSpacing(5);
    for (const bool held : {false, true}) {
        const Colour colour = arcColour(held);
        auto* dot = new QLabel;
        dot->setPixmap(
            theme::dot(QColor::fromRgbF(colour.r, colour.g, colour.b)).pixmap({12, 12}, devicePixelRatioF()));
        row->addWidget(dot);
        row->addWidget(theme::plainLabel(held ? tr("Held") : tr("Tapped")));
        addField(held, Height);
        row->addWidget(theme::plainLabel(tr("high in"), "label"));
        addField(held, Time);
        row->addSpacing(held ? 0 : 2 * theme::kGap);
    }
    row->addStretch();
    connect(&m_solver, &Background::failed, this, [this](const QString& reason) {
        m_wish.reset();
        refresh();
        emit m_workspace.refused(reason);
    });
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        for (NumberField* field : change.everything ? findChildren<NumberField*>() : QList<NumberField*>()) {
            field->dropTyping();
        }
        // The later edit wins over a wish that is still being solved.
        if (std::exchange(m_wish, {})) {
            m_solver.request(0);
        }
        refresh();
    });
    connect(&workspace.player(), &Player::stateChanged, this, &JumpBar::refresh);
    refresh();
}

void JumpBar::addField(bool held, Figure figure) {
    auto* field = m_fields[held ? 1 : 0][figure] = new NumberField;
    field->setAccessibleName(
        (figure == Height ? tr("Height of the %1 jump") : tr("Time to the apex of the %1 jump"))
            .arg(held ? tr("held") : tr("tapped")));
    field->setToolTip(theme::plainTip(
        tr("%1. Jump speed and gravity change to reach what you type.").arg(field->accessibleName())));
    field->setMaximumWidth(figure == Height ? 72 : 118);
    static_cast<QBoxLayout*>(layout())->addWidget(field, 10);
    connect(field, &NumberField::refused, &m_workspace, &Workspace::refused);
    connect(field, &NumberField::proposed, this, [=, this](double value) { propose(held, figure, value); });
    connect(field, &NumberField::dragBegan, this, [this] {
        m_scrubbed = m_workspace.tuning();
        m_workspace.document().beginGesture();
    });
    connect(field, &NumberField::dragEnded, this, [this](bool kept) {
        m_scrubbed.reset();
        m_workspace.document().endGesture(kept);
    });
}

void JumpBar::propose(bool held, Figure figure, double value) {
    if (const Range limits = jumpFigure(figure == Height).limits; !limits.contains(value)) {
        emit m_workspace.refused(tr("%1: use a number from %2 to %3")
                                     .arg(fieldOf(held, figure)->accessibleName(), shortNumber(limits.min),
                                          shortNumber(limits.max)));
        return;
    }
    Wish wish{held, {fieldOf(held, Height)->value(), fieldOf(held, Time)->value()}};
    wish.figures[figure] = value;
    if (m_scrubbed) {
        scrubTo(wish);
        return;
    }
    m_wish = wish;
    m_solver.request(0);
    refresh();
}

/// A scrub must keep up with the hand, so it is a drag of the apex.
void JumpBar::scrubTo(const Wish& wish) {
    const JumpValues values = jumpPeakingAt(m_scrubbed->hero, m_scrubbed->world.tickRate, wish.held,
                                            static_cast<float>(wish.figures[Height]), wish.figures[Time]);
    m_workspace.edit(tr("Drag the apex"), [&] { return m_workspace.preset().with(editsFor(values)); });
}

Background::Work JumpBar::solving() {
    if (!m_wish) {
        return {};
    }
    const std::string suffix = m_wish->held ? "_held" : "_tap";
    const SolvePlan plan{.setup = {.scene = "jump"},
                         .wants = {wantOf("apex" + suffix, m_wish->figures[Height]),
                                   wantOf("time_to_apex" + suffix, m_wish->figures[Time])},
                         .vary = {"hero.jump_speed", "hero.gravity"},
                         .tolerance = 0.001};
    const QString words =
        tr("%1 u high in %2 s").arg(shortNumber(m_wish->figures[Height]), shortNumber(m_wish->figures[Time]));
    const auto subject = std::make_shared<const Playable>(m_workspace.preset(), m_workspace.library());
    return [=, this](const Progress& progress) -> Background::Result {
        return [words, this, solution = solve(*subject, plan, progress)] {
            m_wish.reset();
            if (solution.reached) {
                m_workspace.edit(tr("Jump %1").arg(words),
                                 [&] { return m_workspace.preset().with(solution.edits); });
            } else {
                emit m_workspace.refused(tr("No jump is %1: %2").arg(words, solution.holds.front().message));
            }
            refresh();
        };
    };
}

void JumpBar::refresh() {
    const Player& player = m_workspace.player();
    const bool shown = player.playthrough() != nullptr && !player.audition() && player.scene() == "jump" &&
                       m_workspace.tuning();
    setVisible(shown);
    if (!shown) {
        return;
    }
    for (const bool held : {false, true}) {
        const JumpArc arc = jumpArc(m_workspace.tuning()->hero, m_workspace.tuning()->world.tickRate, held);
        const std::array measured{roundedTo(arc.apex.y, 0.01), roundedTo(arc.riseTime, 0.001)};
        for (const Figure figure : {Height, Time}) {
            fieldOf(held, figure)->setQuantity(jumpFigure(figure == Height), false, m_workspace.tickRate());
            fieldOf(held, figure)
                ->setValue((m_wish && m_wish->held == held ? m_wish->figures : measured)[figure]);
        }
    }
}

} // namespace feelsmith
