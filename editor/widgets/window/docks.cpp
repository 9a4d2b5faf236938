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

constexpr int kLayoutVersion = 2;
constexpr int kWideWindow = 1500; ///< Below this width, the lanes and the curves run under the outline too.

} // namespace

Docks::Docks(QMainWindow& window, QMenu& menu) : QObject(&window), m_window(window), m_menu(menu) {
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks |
                          QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* Docks::add(const QString& name, const QString& title, QWidget* content,
                        const QKeySequence& key) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    m_docks.insert(name, dock);
    m_menu
        .addAction(title, !key.isEmpty() ? key : QKeySequence(QString("Ctrl+%1").arg(++m_numbered % 10)),
                   this,
                   [this, name, content] {
                       open(name);
                       content->setFocus(Qt::ShortcutFocusReason);
                   })
        ->setObjectName("show " + name);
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
    stack(Qt::LeftDockWidgetArea, {"outline", "library", "compare", "problems"});
    stack(Qt::RightDockWidgetArea, {"inspector", "solve"});
    m_docks["solve"]->hide(); // Until a goal is typed.
    const bool wide = m_window.width() >= kWideWindow;
    m_window.setCorner(Qt::BottomLeftCorner, wide ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea);
    if (wide) {
        stack(Qt::LeftDockWidgetArea, {"measures", "history"});
        stack(Qt::BottomDockWidgetArea, {"lanes", "timeline", "sweep"});
    } else {
        stack(Qt::BottomDockWidgetArea, {"lanes", "timeline", "measures", "history", "sweep"});
    }
    stack(Qt::BottomDockWidgetArea, {"curves", "real play"});
    m_docks["real play"]->hide(); // Until a capture plays.
    const int height = m_window.height();
    const int bottom = m_window.width() - (wide ? 600 : 330);
    m_window.resizeDocks({m_docks["outline"], m_docks["inspector"]}, {290, 330}, Qt::Horizontal);
    m_window.resizeDocks({m_docks["lanes"], m_docks["curves"]}, {bottom * 3 / 5, bottom * 2 / 5},
                         Qt::Horizontal);
    m_window.resizeDocks({m_docks["lanes"]}, {height * 37 / 100}, Qt::Vertical);
    if (wide) {
        m_window.resizeDocks({m_docks["outline"], m_docks["measures"]}, {height * 13 / 20, height / 4},
                             Qt::Vertical);
    }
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
