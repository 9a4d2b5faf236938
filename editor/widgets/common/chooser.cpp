#include "feelsmith/widgets/common/chooser.h"

#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/list_keys.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace feelsmith {
namespace {

constexpr std::size_t kMostShown = 300;

QString plain(QString text) {
    return text.replace('-', ' ').replace('_', ' ').simplified().toLower();
}

/// Lower is better; nothing if a word is absent.
std::optional<int> rank(const Offer& offer, const QString& typed) {
    const QString title = plain(offer.title);
    int cost = title == typed ? 0 : (title.startsWith(typed) ? 1 : 2);
    for (const QString& word : typed.split(' ', Qt::SkipEmptyParts)) {
        if (!title.contains(word) && !plain(offer.help + ' ' + offer.group).contains(word)) {
            return {};
        }
        cost += title.contains(word) ? 0 : 10;
    }
    return cost;
}

} // namespace

Chooser::Chooser(const QString& prompt, std::vector<Offer> offers, std::function<Offer(const QString&)> named,
                 QWidget* anchor)
    : QFrame(anchor->window(), Qt::Popup), m_offers(std::move(offers)), m_named(std::move(named)),
      m_input(new QLineEdit), m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "card");
    m_input->setPlaceholderText(prompt);
    m_input->setAccessibleName(prompt);
    m_input->installEventFilter(new ListKeys(m_list));
    m_list->setAccessibleName(tr("Offers"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->resizeSection(0, 190);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::kGap, theme::kGap, theme::kGap, theme::kGap);
    column->addWidget(m_input);
    column->addWidget(m_list);
    connect(m_input, &QLineEdit::textChanged, this, &Chooser::search);
    connect(m_input, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentItem()); });
    connect(m_list, &QTreeWidget::itemClicked, this, &Chooser::choose);
    search({});

    const QRect room = anchor->window()->geometry();
    resize(QSize(700, 420).boundedTo(room.size()));
    const QPoint corner = anchor->mapToGlobal(QPoint());
    move(std::clamp(corner.x(), room.left(), room.left() + room.width() - width()),
         std::clamp(corner.y(), room.top(), room.top() + room.height() - height()));
    show();
    m_input->setFocus();
}

void Chooser::search(const QString& typed) {
    // Groups stay together, in the order of their best offers.
    std::vector<std::pair<int, const Offer*>> ranked;
    for (const Offer& offer : m_offers) {
        if (const auto cost = rank(offer, plain(typed))) {
            ranked.emplace_back(*cost, &offer);
        }
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, const Offer*>::first);
    ranked.resize(std::min(ranked.size(), kMostShown));
    QStringList groups;
    for (const auto& [cost, offer] : ranked) {
        if (!groups.contains(offer->group)) {
            groups << offer->group;
        }
    }
    std::ranges::stable_sort(ranked, {},
                             [&](const auto& each) { return groups.indexOf(each.second->group); });
    m_shown.clear();
    for (const auto& [cost, offer] : ranked) {
        m_shown.push_back(*offer);
    }
    if (m_named && !typed.trimmed().isEmpty()) {
        m_shown.push_back(m_named(typed.trimmed()));
    }

    m_list->clear();
    for (std::size_t index = 0; index < m_shown.size(); ++index) {
        const Offer& offer = m_shown[index];
        if (index == 0 || offer.group != m_shown[index - 1].group) {
            auto* heading = new QTreeWidgetItem(m_list, {offer.group});
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(0, theme::strongFont());
            heading->setForeground(0, theme::kFaint);
        }
        auto* item = new QTreeWidgetItem(m_list, {offer.title, offer.help});
        item->setIcon(0, offer.icon);
        item->setForeground(1, theme::kMuted);
        item->setToolTip(1, theme::plainTip(offer.help));
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
    }
    m_list->setCurrentItem(m_list->topLevelItem(1));
}

void Chooser::choose(const QTreeWidgetItem* item) {
    if (item != nullptr && item->data(0, Qt::UserRole).isValid()) {
        const Offer chosen = m_shown[item->data(0, Qt::UserRole).toULongLong()];
        close();
        chosen.take();
    }
}

} // namespace feelsmith
