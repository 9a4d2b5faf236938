#include "feelsmith/widgets/fonts/record_table.h"

#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/fonts/font_controls.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>

namespace feelsmith {

RecordTable::RecordTable(FontDocument& document, QStringList headers, const QString& name,
                         bool selectsSeveral)
    : m_document(document), m_headers(std::move(headers)), m_view(new QTableView), m_search(new QLineEdit),
      m_selectsSeveral(selectsSeveral) {
    setParent(m_view);
    m_view->setAccessibleName(name);
    m_view->setModel(this);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(selectsSeveral ? QAbstractItemView::ExtendedSelection
                                            : QAbstractItemView::SingleSelection);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(theme::kRow + 4);
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_search->setPlaceholderText(tr("Find characters, or U+0041"));
    m_search->setAccessibleName(tr("Search %1").arg(name));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(theme::icon("search"), QLineEdit::LeadingPosition);

    connect(m_search, &QLineEdit::textChanged, this, &RecordTable::refill);
    connect(&document, &FontDocument::changed, this, &RecordTable::refill);
    connect(&document, &FontDocument::selectionChanged, this, &RecordTable::followSelection);
    if (selectsSeveral) {
        connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &RecordTable::leadSeveral);
        return;
    }
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) {
                if (const int glyph =
                        cell.isValid() && !m_following ? glyphAt(recordAt(cell), cell.column()) : -1;
                    glyph >= 0) {
                    m_document.select(glyph);
                }
            });
}

int RecordTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_records.size());
}

int RecordTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_headers.size());
}

QVariant RecordTable::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headers[section] : QVariant();
}

void RecordTable::refill() {
    const QString typed = m_search->text();
    QList<uint> wanted = typed.toUcs4();
    if (const auto code = parseCharacter(typed)) { // `65` may be a code or two digits, but `U+41` is a code.
        wanted = typed.front().isDigit() && !typed.contains('x') ? wanted << *code : QList<uint>{*code};
    }
    std::vector<int> records;
    for (int record = 0; record < recordCount(); ++record) {
        if (wanted.isEmpty() ||
            std::ranges::any_of(wanted, [&](char32_t code) { return names(record, code); })) {
            records.push_back(record);
        }
    }
    if (records != m_records) {
        beginResetModel();
        m_records = std::move(records);
        endResetModel();
    }
    m_view->viewport()->update();
    followSelection();
}

void RecordTable::leadSeveral() {
    if (m_following) {
        return;
    }
    std::vector<int> glyphs;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        glyphs.insert(glyphs.end(), m_records.begin() + range.top(), m_records.begin() + range.bottom() + 1);
    }
    if (!glyphs.empty()) {
        const QScopedValueRollback leading(m_following, true);
        const QModelIndex current = m_view->currentIndex();
        m_document.select(m_view->selectionModel()->isSelected(current) ? recordAt(current) : glyphs.front(),
                          glyphs);
    }
}

void RecordTable::followSeveral() {
    if (m_following) {
        return;
    }
    const QScopedValueRollback following(m_following, true);
    QItemSelection rows;
    QModelIndex current;
    for (const int glyph : m_document.allSelected()) {
        const auto found = std::ranges::lower_bound(m_records, glyph);
        if (found == m_records.end() || *found != glyph) {
            continue;
        }
        const int row = static_cast<int>(found - m_records.begin());
        const int top = !rows.isEmpty() && rows.back().bottom() == row - 1 ? rows.takeLast().top() : row;
        rows.select(index(top, 0), index(row, columnCount() - 1));
        current = glyph == m_document.selection() ? index(row, 0) : current;
    }
    m_view->selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    m_view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void RecordTable::followSelection() {
    if (m_selectsSeveral) {
        followSeveral();
        return;
    }
    const auto isSelected = [&](int record) {
        return glyphAt(record, 0) == m_document.selection() || glyphAt(record, 1) == m_document.selection();
    };
    if (const QModelIndex current = m_view->currentIndex();
        current.isValid() && isSelected(recordAt(current))) {
        return;
    }
    const QScopedValueRollback following(m_following, true);
    const auto found = std::ranges::find_if(m_records, isSelected);
    m_view->setCurrentIndex(found == m_records.end() ? QModelIndex()
                                                     : index(static_cast<int>(found - m_records.begin()), 0));
}

} // namespace feelsmith
