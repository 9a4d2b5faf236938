#include "feelsmith/widgets/fonts/problem_panel.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/fixes.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/fonts/font_controls.h"
#include "feelsmith/widgets/fonts/glyph_adding.h"

#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace feelsmith {
namespace {

using enum FontProblem::Kind;

constexpr std::size_t kMostListed = 500; // Rows that wrap are all measured at once.

} // namespace

FontProblemPanel::FontProblemPanel(FontDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_count(theme::plainLabel()), m_list(new QListWidget),
      m_fix(new QPushButton) {
    m_count->setFont(theme::strongFont());
    m_count->setMinimumHeight(theme::kRow + 2);
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setIconSize({theme::kIconSize, theme::kIconSize});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_fix->setAccessibleName(tr("Fix"));
    setLayout(stripAbove({m_count, nullptr, m_fix}, m_list));
    connect(&document, &FontDocument::problemsChanged, this, &FontProblemPanel::refill);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        if (const FontProblem* problem = current();
            problem != nullptr && problem->code && m_list->currentRow() >= 0) {
            m_document.selectCode(*problem->code);
        }
        offerFix();
    });
    connect(m_fix, &QPushButton::clicked, this, &FontProblemPanel::fix);
}

/// The chosen problem, or else the first that has a fix.
const FontProblem* FontProblemPanel::current() const {
    const std::vector<FontProblem>& problems = m_document.problems();
    if (const int row = m_list->currentRow(); row >= 0) {
        return row < std::ssize(problems) ? &problems[row] : nullptr;
    }
    const auto fixable = std::ranges::find_if(
        problems, [this](const FontProblem& problem) { return !fixFor(problem).isEmpty(); });
    return fixable != problems.end() ? &*fixable : nullptr;
}

void FontProblemPanel::refill() {
    const std::vector<FontProblem>& problems = m_document.problems();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    const QIcon warning = theme::icon("triangle-alert", theme::kWarning);
    for (const FontProblem& problem : std::span(problems).first(std::min(problems.size(), kMostListed))) {
        m_list->addItem(new QListWidgetItem(warning, QString::fromStdString(problem.message)));
    }
    m_count->setText(problems.empty()       ? tr("No problems")
                     : problems.size() == 1 ? tr("1 problem")
                     : problems.size() > kMostListed
                         ? tr("%1 of %2 problems").arg(kMostListed).arg(problems.size())
                         : tr("%1 problems").arg(problems.size()));
    offerFix();
}

QString FontProblemPanel::fixFor(const FontProblem& problem) const {
    switch (problem.kind) {
    case MissingPage:
        return tr("Locate page…");
    case MissingGlyph:
        return m_document.hasRecipe() ? tr("Add what it lacks") : QString();
    case CutInk:
        return tr("Grow cut boxes");
    case UnevenDigits:
        return tr("Even out digits");
    case FontProblem::Kind::Kerning:
        return tr("Delete unused pairs");
    default:
        return {};
    }
}

void FontProblemPanel::offerFix() {
    m_fix->setText(current() != nullptr ? fixFor(*current()) : QString());
    m_fix->setVisible(!m_fix->text().isEmpty());
}

void FontProblemPanel::fix() {
    const FontProblem problem = *current();
    if (problem.kind == MissingPage) {
        const QString file = QFileDialog::getOpenFileName(this, tr("Locate page %1").arg(problem.page),
                                                          folderOf(m_document.atlas().path), pictureFilter());
        if (!file.isEmpty()) {
            m_document.locatePage(problem.page, file);
        }
        return;
    }
    if (problem.kind == MissingGlyph) {
        QString lacking;
        for (const char32_t code : m_document.neededCharacters().toStdU32String()) {
            lacking += m_document.indexOf(code) < 0 ? QString::fromUcs4(&code, 1) : QString();
        }
        drawCharacters(m_document, lacking, this);
        return;
    }
    m_document.edit(m_fix->text(), [&](Atlas& atlas) {
        Font& font = atlas.descriptor.font;
        problem.kind == CutInk         ? growToInk(atlas, m_document.inks())
        : problem.kind == UnevenDigits ? evenOutDigits(font.glyphs)
                                       : dropUnusedKerning(font);
    });
}

} // namespace feelsmith
