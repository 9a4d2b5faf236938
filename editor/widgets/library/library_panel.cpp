#include "feelsmith/widgets/library/library_panel.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/library/gallery.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace feelsmith {
namespace {

constexpr int kDwellMs = 120; ///< A pointer that only crosses a card sets nothing off.

} // namespace

LibraryPanel::LibraryPanel(Workspace& workspace)
    : m_workspace(workspace), m_search(new QLineEdit), m_category(new QComboBox),
      m_gallery(new Gallery(Gallery::Cards::Small)), m_about(theme::plainLabel({}, "label")),
      m_add(new QPushButton(tr("Add"))) {
    m_search->setAccessibleName(tr("Search the library"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    m_gallery->installEventFilter(this);
    m_gallery->setAccessibleName(tr("Cues of the library"));
    m_category->setAccessibleName(tr("Category"));
    m_category->addItem(tr("All"));
    m_category->setMaxVisibleItems(20);
    m_about->setFont(theme::smallFont());
    m_about->setWordWrap(true);
    m_about->setFixedHeight(3 * m_about->fontMetrics().lineSpacing());
    m_about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_add->setAccessibleName(tr("Add the cue"));

    auto* head = new QHBoxLayout;
    head->setContentsMargins(theme::kGap, theme::kGap, theme::kGap, theme::kGap / 2);
    head->setSpacing(theme::kGap / 2);
    head->addWidget(m_search, 1);
    head->addWidget(m_category);
    auto* footer = new QFrame;
    footer->setProperty("role", "footer");
    auto* foot = new QHBoxLayout(footer);
    foot->setContentsMargins(theme::kGap, 2, theme::kGap, 2);
    foot->addWidget(m_about, 1);
    foot->addWidget(m_add);
    auto* middle = new QHBoxLayout;
    middle->setContentsMargins(theme::kGap / 2, 0, 0, 0);
    middle->addWidget(m_gallery);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addLayout(middle, 1);
    column->addWidget(footer);
    setAutoFillBackground(true);
    setFocusProxy(m_search);

    m_dwell.setSingleShot(true);
    m_dwell.setInterval(kDwellMs);
    connect(&m_dwell, &QTimer::timeout, this, &LibraryPanel::tryOut);
    for (const Recipe& recipe : recipes()) {
        if (m_category->findData(recipe.category) < 0) {
            m_category->addItem(recipe.category.left(1).toUpper() + recipe.category.mid(1), recipe.category);
        }
    }
    connect(m_search, &QLineEdit::textChanged, this, &LibraryPanel::fill);
    connect(m_category, &QComboBox::currentIndexChanged, this, &LibraryPanel::fill);
    connect(m_search, &QLineEdit::returnPressed, m_add, &QPushButton::click);
    connect(m_add, &QPushButton::clicked, this,
            [this] { add(*Gallery::exhibitOf(m_gallery->currentItem())); });
    connect(m_gallery, &Gallery::chosen, this, &LibraryPanel::add);
    connect(m_gallery, &Gallery::currentRowChanged, this, &LibraryPanel::follow);
    connect(m_gallery, &Gallery::pointedAt, this, [this](const Exhibit* exhibit) {
        m_pointedAt = exhibit;
        follow();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* from, const QWidget* to) {
        if (isAncestorOf(from) != isAncestorOf(to)) {
            follow();
        }
    });
    fill();
}

void LibraryPanel::selectWords() {
    m_search->selectAll();
}

void LibraryPanel::fill() {
    const QString category = m_category->currentData().toString();
    std::multimap<int, const Recipe*, std::greater<>> found;
    for (const Recipe& recipe : recipes()) {
        if (const int score = relevance(recipe, m_search->text());
            score > 0 && (category.isEmpty() || recipe.category == category)) {
            found.emplace(score, &recipe);
        }
    }
    m_pointedAt = nullptr;
    m_gallery->clear();
    for (const auto& [score, recipe] : found) {
        m_gallery->addCard(*recipe, recipe->space == "3D" ? recipe->space : QString());
    }
    m_gallery->setCurrentRow(m_search->text().isEmpty() ? -1 : 0);
    follow();
}

void LibraryPanel::follow() {
    const Exhibit* current = Gallery::exhibitOf(m_gallery->currentItem());
    const Exhibit* shown = m_pointedAt != nullptr ? m_pointedAt : current;
    m_add->setEnabled(current != nullptr);
    if (shown != nullptr) {
        m_about->setText(shown->description);
    } else if (m_gallery->count() > 0) {
        m_about->setText(tr("Point at a cue to try it on your own stand-ins. Double-click to add it."));
    } else {
        m_about->setText(m_category->currentIndex() > 0 ? tr("Nothing in this category has those words.")
                                                        : tr("Nothing has those words. Try fewer."));
    }
    if ((m_pointedAt == nullptr && !isAncestorOf(QApplication::focusWidget())) || shown == m_added) {
        shown = nullptr;
    }
    if (shown == nullptr) {
        leave();
    } else if (std::exchange(m_tried, shown) != shown) {
        m_added = nullptr;
        m_dwell.start();
    }
}

void LibraryPanel::leave() {
    m_dwell.stop();
    if (std::exchange(m_tried, nullptr) != nullptr) {
        m_workspace.endTrial();
    }
}

void LibraryPanel::tryOut() {
    try {
        // Its own scene would take the place of the designer's stand-ins. Only a menu shows nothing without
        // it.
        Recipe recipe = recipeNamed(m_tried->name);
        recipe.bringsScene = recipe.bringsScene && recipe.space == "HUD";
        const WithRecipe trial = withRecipe(m_workspace.preset(), recipe, m_workspace.document().folder());
        m_workspace.tryCue(trial.preset, trial.cue);
    } catch (const Refusal& refusal) {
        m_about->setText(QString::fromUtf8(refusal.what()));
    }
}

void LibraryPanel::add(const Exhibit& exhibit) {
    leave();
    m_added = &exhibit;
    m_gallery->setFocus(Qt::OtherFocusReason); // The search would keep Ctrl+Z and Space to itself.
    m_workspace.editEntry(tr("Add %1 from the library").arg(exhibit.title), [&] {
        WithRecipe result =
            withRecipe(m_workspace.preset(), recipeNamed(exhibit.name), m_workspace.document().folder());
        return Added{std::move(result.preset), std::move(result.cue)};
    });
}

bool LibraryPanel::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        m_search->clear();
        m_gallery->setCurrentRow(-1);
        m_search->setFocus(Qt::ShortcutFocusReason);
        return true;
    }
    if (key == Qt::Key_Down && watched == m_search) {
        m_gallery->setCurrentRow(std::max(m_gallery->currentRow(), 0));
        m_gallery->setFocus(Qt::TabFocusReason);
        return true;
    }
    return false;
}

} // namespace feelsmith
