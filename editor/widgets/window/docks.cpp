#include "feelsmith/widgets/window/docks.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTimer>

namespace feelsmith {
namespace {

constexpr int kLayoutVersion = 1;
constexpr int kWideWindow = 1500; ///< From this width, the timeline and the curves lie side by side.

} // namespace

Docks::Docks(QMainWindow& window, QMenu& menu) : QObject(&window), m_window(window), m_menu(menu) {
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks |
                          QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* Docks::add(const QString& name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    m_docks.insert(name, dock);
    m_menu.addAction(title, QKeySequence(QString("Ctrl+%1").arg(m_docks.size())), this,
                     [this, name, content] {
                         open(name);
                         content->setFocus(Qt::ShortcutFocusReason);
                     });
    const auto later = [this] { QTimer::singleShot(0, this, &Docks::hideRedundantTitles); };
    connect(dock, &QDockWidget::dockLocationChanged, this, later);
    connect(dock, &QDockWidget::visibilityChanged, this, later);
    return dock;
}

void Docks::raise(const QString& name) {
    m_docks.value(name)->raise();
}

void Docks::open(const QString& name) {
    m_docks.value(name)->show();
    raise(name);
}

void Docks::resetLayout() {
    const auto stack = [this](Qt::DockWidgetArea area, const QStringList& names) {
        for (const QString& name : names) {
            if (QDockWidget* dock = m_docks.value(name)) {
                m_window.addDockWidget(area, dock);
                dock->show();
                if (name != names.front()) {
                    m_window.tabifyDockWidget(m_docks[names.front()], dock);
                }
            }
        }
        raise(names.front());
    };
    for (QDockWidget* dock : std::as_const(m_docks)) {
        m_window.removeDockWidget(dock);
    }
    stack(Qt::LeftDockWidgetArea, {"outline", "compare", "problems"});
    stack(Qt::LeftDockWidgetArea, {"measures", "history"});
    stack(Qt::RightDockWidgetArea, {"inspector"});
    if (m_window.width() >= kWideWindow) {
        stack(Qt::BottomDockWidgetArea, {"timeline", "sweep"});
        stack(Qt::BottomDockWidgetArea, {"curves"});
        m_window.resizeDocks({m_docks["timeline"], m_docks["curves"]}, {500, 500}, Qt::Horizontal);
    } else {
        stack(Qt::BottomDockWidgetArea, {"curves", "timeline", "sweep"});
    }
    const int height = m_window.height();
    m_window.resizeDocks({m_docks["outline"], m_docks["inspector"]}, {264, 330}, Qt::Horizontal);
    m_window.resizeDocks({m_docks["outline"], m_docks["measures"], m_docks["curves"]},
                         {height * 3 / 5, height * 3 / 10, height * 3 / 10}, Qt::Vertical);
    hideRedundantTitles();
}

void Docks::restoreLayout() {
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value("geometry").toByteArray())) {
        m_window.resize(QSize(1600, 960).boundedTo(m_window.screen()->availableSize()));
    }
    resetLayout();
    m_window.restoreState(settings.value("layout").toByteArray(), kLayoutVersion);
    hideRedundantTitles();
}

void Docks::saveLayout() const {
    QSettings settings;
    settings.setValue("geometry", m_window.saveGeometry());
    settings.setValue("layout", m_window.saveState(kLayoutVersion));
}

/// A panel in a stack has its name on its tab.
void Docks::hideRedundantTitles() {
    for (QDockWidget* dock : std::as_const(m_docks)) {
        const QList<QDockWidget*> others = m_window.tabifiedDockWidgets(dock);
        const bool tabbed = !std::ranges::all_of(others, &QWidget::isHidden);
        if (QWidget* blank = dock->titleBarWidget(); tabbed != (blank != nullptr)) {
            dock->setTitleBarWidget(tabbed ? new QWidget : nullptr);
            delete blank;
        }
    }
    for (QTabBar* tabs : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        tabs->setAccessibleName(tr("Panels"));
        tabs->setElideMode(Qt::ElideNone);
    }
}

} // namespace feelsmith
