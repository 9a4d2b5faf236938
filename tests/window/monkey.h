#pragma once

#include "feelsmith/bindings/capture_file.h"
#include "feelsmith/widgets/fonts/font_window.h"
#include "feelsmith/widgets/timeline/measures_panel.h"
#include "support/fight.h"
#include "support/memory.h"
#include "support/sheets.h"
#include "window/driver.h"

#include <QMenu>
#include <QMenuBar>
#include <QToolBar>

#include <random>

/// Clicks, drags, types and runs commands at random, from a seed. It cancels every dialog, so it writes no
/// file outside its own folder.
class Monkey : public Driver {
protected:
    void playAtRandom(int actions) {
        const Lookout doorman([] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->reject();
            } else if (QApplication::activePopupWidget() != nullptr &&
                       QThread::currentThread()->loopLevel() > 0) {
                QApplication::activePopupWidget()->close(); // A button's menu waits in a loop of its own.
            }
        });
        const QByteArray seed = qgetenv("FEELSMITH_MONKEY_SEED");
        m_random.seed(seed.isEmpty() ? 7 : seed.toUInt());
        const int roundLength = std::clamp(actions / kRoundKinds, 1, 100);
        for (int action = 0; action < actions; ++action) {
            if (action % roundLength == 0) {
                startRound(static_cast<Round>(action / roundLength % kRoundKinds));
                m_megabytes.push_back(residentMegabytes());
            }
            if (action > 0 && action % 1000 == 0) {
                qInfo("%d actions, %.0f MB", action, m_megabytes.back());
            }
            actOnce();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        m_fonts.reset();
        closeOtherWindows();
    }

    /// The median of the memory in use over one quarter of the actions.
    double megabytesInQuarter(int quarter) const {
        const auto size = std::ssize(m_megabytes) / 4;
        std::vector<double> part(m_megabytes.begin() + quarter * size,
                                 m_megabytes.begin() + (quarter + 1) * size);
        std::ranges::sort(part);
        return part[part.size() / 2];
    }

    /// How often the mouse has gone to a widget of this class of ours, or to a part of one.
    int visitsTo(const QByteArray& name) const { return m_visits.value("feelsmith::" + name); }

private:
    enum class Round {
        Lanes,
        Platformer,
        Fonts,
        Shooter,
        Library,
        Variant,
        Solver,
        Capture,
        Sheets,
        OwnScene
    };
    static constexpr int kRoundKinds = 10;

    int below(qsizetype count) { return static_cast<int>(m_random() % count); }

    QMainWindow* target() const {
        return m_fonts ? static_cast<QMainWindow*>(m_fonts.get()) : m_window.get();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers held) {
        QTest::keyClick(target()->windowHandle(), key, held);
    }

    void openCopyOf(const QString& preset) {
        feelsmith::Document(PRESETS_DIR "/" + preset + ".feel.json").save(file());
        show(file());
    }

    void startRound(Round round) {
        m_fonts.reset();
        closeOtherWindows();
        m_folder.emplace();
        m_window->resetLayout();
        m_favourite = stage(round);
    }

    /// Returns the class of the panel that the round is about, if it is about one.
    QByteArray stage(Round round) {
        switch (round) {
        case Round::Lanes:
            openCopyOf("sword");
            workspace().select("cues.swing");
            return "CuePanel";
        case Round::Platformer:
            openCopyOf("platformer");
            return "Viewport";
        case Round::Fonts:
            openCopyOf("shooter");
            m_fonts = std::make_unique<feelsmith::FontWindow>();
            m_fonts->open(file("fonts/hud.fnt"));
            closeOtherWindows();
            return {};
        case Round::Shooter:
            openCopyOf("shooter");
            return {};
        case Round::Library:
            openCopyOf("coin");
            m_window->findChild<QAction*>("show library")->trigger();
            return "LibraryPanel";
        case Round::Variant:
            openCopyOf("sword");
            writeQuoted(file("variant.feel.json"),
                        "{'format': 1, 'extends': 'game.feel.json', 'cues': {'again': {'like': 'swing'}}}");
            workspace().open(file("variant.feel.json"));
            workspace().select("cues.again");
            return "Inspector";
        case Round::Solver:
            openCopyOf("platformer");
            player().setScene("jump");
            player().settle();
            emit m_window->findChild<feelsmith::MeasuresPanel*>()->goalTyped("apex_tap", "3");
            return "SolvePanel";
        case Round::Capture:
            stageCapture();
            return "RealPlayPanel";
        case Round::Sheets:
            writeHero(m_folder->path());
            writeQuoted(file(), "{'format': 1, 'emitters': {'puff': {'picture': 'hero.png', 'columns': 4}}, "
                                "'scenes': {'mine': {'stand_ins': {'a': {'look': {'file': 'hero.json'}}}}}}");
            show(file());
            workspace().select(below(2) == 0 ? "scenes.mine.stand_ins.a" : "emitters.puff");
            return "SheetPanel";
        case Round::OwnScene:
            openCopyOf(below(2) == 0 ? "menu" : "low-health");
            return "Viewport";
        }
        return {};
    }

    void stageCapture() {
        load(writePreset(fightPreset(PRESETS_DIR "/")));
        Fight game(workspace().tuning(), 12);
        game.play(400);
        feelsmith::saveCapture(game.effects, file("cave.feelcap").toStdString());
        drop(file("cave.feelcap"));
    }

    void closeOtherWindows() {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (widget != m_window.get() && widget != target() && widget->isVisible()) {
                widget->close();
            }
        }
        if (!target()->isActiveWindow() || !target()->isVisible()) {
            target()->show();
            target()->activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(target(), kPatience));
        }
    }

    void collectCommands(const QList<QAction*>& actions, QList<QAction*>& found) {
        for (QAction* action : actions) {
            if (action->menu() != nullptr) {
                collectCommands(action->menu()->actions(), found);
            } else if (action->isEnabled() && action->menuRole() != QAction::QuitRole) {
                found << action;
            }
        }
    }

    static QByteArrayList classesAround(const QWidget* widget) {
        QByteArrayList names;
        for (; widget != nullptr; widget = widget->parentWidget()) {
            names << widget->metaObject()->className();
        }
        return names;
    }

    /// A point on a control, or in an open popup.
    std::pair<QWidget*, QPoint> anyPlace() {
        QWidget* top =
            QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget() : target();
        QList<QWidget*> widgets = top->findChildren<QWidget*>();
        widgets.removeIf([top](const QWidget* widget) {
            return widget->window() != top || widget->focusPolicy() == Qt::NoFocus ||
                   widget->visibleRegion().isEmpty();
        });
        QList<QWidget*> favoured = widgets;
        favoured.removeIf([this](const QWidget* widget) {
            return !classesAround(widget).contains("feelsmith::" + m_favourite);
        });
        if (!favoured.isEmpty() && below(2) == 0) {
            widgets = favoured;
        }
        const QWidget* widget = widgets.isEmpty() ? top : widgets[below(widgets.size())];
        for (const QByteArray& name : classesAround(widget)) {
            ++m_visits[name];
        }
        const QRect room = widget == top ? top->rect() : widget->visibleRegion().boundingRect();
        return {top, widget->mapTo(top, room.topLeft() + QPoint(below(room.width()), below(room.height())))};
    }

    void actOnce() {
        static const std::vector<Qt::Key> keys{
            Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,   Qt::Key_Delete, Qt::Key_Up, Qt::Key_Down,
            Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Space, Qt::Key_Z,      Qt::Key_Y,  Qt::Key_A,
            Qt::Key_C,      Qt::Key_V,      Qt::Key_D,     Qt::Key_K,      Qt::Key_W,  Qt::Key_H,
            Qt::Key_S,      Qt::Key_F2,     Qt::Key_1,     Qt::Key_7,      Qt::Key_0,  Qt::Key_Minus};
        const Qt::KeyboardModifiers held =
            std::array{Qt::NoModifier, Qt::NoModifier, Qt::ControlModifier, Qt::ShiftModifier}[below(4)];
        if (!target()->isVisible()) {
            closeOtherWindows();
        }
        const auto [place, at] = anyPlace();
        const QPointer<QWidget> top = place;
        const int choice = below(20);
        if (choice < 4) {
            mouse(choice == 0 && top == target() ? QTest::MouseDClick : QTest::MouseClick, top, at, held,
                  choice == 1 && held == Qt::ShiftModifier ? Qt::RightButton : Qt::LeftButton);
        } else if (choice < 8 && top == target()) {
            const QPoint to = (QPointF(at) + QPointF(below(161) - 80, below(81) - 40)).toPoint();
            hold(top, at,
                 {qBound(1.0, 1.0 * to.x(), top->width() - 1.0),
                  qBound(1.0, 1.0 * to.y(), top->height() - 1.0)},
                 held, 2);
            if (choice == 4) { // Keys in the middle of a drag.
                press(keys[below(std::ssize(keys))], held);
            }
            mouse(QTest::MouseRelease, top, at);
        } else if (choice < 9) {
            wheel(top, at, below(7) - 3, held);
        } else if (choice < 15) {
            press(keys[below(std::ssize(keys))], held);
        } else if (choice < 17 && !m_fonts) {
            closeOtherWindows();
            std::vector<std::string> paths;
            forEachParameter(preset(), [&](const std::string& path, auto&&...) { paths.push_back(path); });
            workspace().select(paths[below(std::ssize(paths))]);
        } else {
            closeOtherWindows();
            QList<QAction*> commands;
            collectCommands(m_fonts ? m_fonts->findChild<QToolBar*>()->actions()
                                    : m_window->menuBar()->actions(),
                            commands);
            commands[below(commands.size())]->trigger();
        }
        QCoreApplication::processEvents();
    }

    std::mt19937 m_random;
    QByteArray m_favourite; ///< While it is in view, it gets half of what the mouse does.
    QHash<QByteArray, int> m_visits;
    std::unique_ptr<feelsmith::FontWindow> m_fonts;
    std::vector<double> m_megabytes; ///< At the start of each round.
};
