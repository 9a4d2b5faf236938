#pragma once

#include "feelsmith/document/player.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preview/preview_widget.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/main_window.h"
#include "support/waiting.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressDialog>
#include <QScrollArea>
#include <QSettings>
#include <QtTest>

/// Drives the real window with mouse and key events, as they come from the window system.
class Driver : public QObject {
public:
    static void nameApplication() {
        QStandardPaths::setTestModeEnabled(true);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QApplication::setOrganizationName("Feelsmith");
        QApplication::setApplicationName("Feelsmith");
    }

    /// Keeps settings and recovery copies, of child processes too, away from the real user's.
    static void isolate() {
        static const QTemporaryDir home;
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            qputenv(name, home.path().toLocal8Bit());
        }
        nameApplication();
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        feelsmith::theme::apply();
    }

protected:
    void start(QSize size = {1600, 900}) {
        m_window = std::make_unique<feelsmith::MainWindow>();
        m_window->resize(size);
        m_window->resetLayout();
        m_window->show();
        activate();
    }

    /// With no window manager, nothing gives the keyboard back after a dialog.
    void activate() {
        QVERIFY(QTest::qWaitFor(
            [this] { // Again and again, since another window may still be taking it.
                m_window->activateWindow();
                return QTest::qWaitForWindowActive(m_window.get(), 200);
            },
            kPatience));
    }

    /// Makes a file with this text the only document, paused.
    void load(const std::string& text) {
        m_folder.emplace();
        feelsmith::writeFile(file(), text);
        show(file());
    }

    void loadShooter() {
        m_folder.emplace();
        feelsmith::Document(PRESETS_DIR "/shooter.feel.json").save(file());
        show(file());
    }

    void show(const QString& path) {
        workspace().open(path);
        while (workspace().documents().size() > 1) {
            workspace().close(*workspace().documents().front());
        }
        player().setPlaying(false);
    }

    QString file(const QString& name = "game.feel.json") const { return m_folder->filePath(name); }
    feelsmith::Workspace& workspace() { return m_window->workspace(); }
    feelsmith::Player& player() { return workspace().player(); }
    const feelsmith::Preset& preset() { return workspace().preset(); }
    double number(const char* path) { return preset().get<double>(path); }
    int undoSteps() { return workspace().document().history().index(); }

    void select(const std::string& path) {
        workspace().select(path, false);
        deliverEvents();
    }

    /// The visible control that a screen reader would call so, or a button with that text.
    template <class T = QWidget>
    T* named(const QString& name, const QWidget* within = nullptr) {
        deliverEvents();
        for (T* widget : (within != nullptr ? within : m_window.get())->template findChildren<T*>()) {
            if (widget->isVisible() &&
                (widget->accessibleName() == name || widget->property("text") == name)) {
                return widget;
            }
        }
        qFatal("No control is named %s", qPrintable(name));
    }

    /// The first control in a parameter's row of the inspector.
    QWidget* editorOf(const QString& path) {
        deliverEvents();
        QWidget* widget = m_window->findChild<QWidget*>(path);
        if (widget == nullptr) {
            qFatal("The inspector has no row for %s", qPrintable(path));
        }
        while (widget->focusProxy() != nullptr) {
            widget = widget->focusProxy();
        }
        return widget;
    }

    static void mouse(QTest::MouseAction action, QWidget* widget, QPointF at, Qt::KeyboardModifiers keys = {},
                      Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseEvent(action, widget->window()->windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : button, keys,
                          widget->mapTo(widget->window(), at.toPoint()));
    }

    /// Scrolls to it first, if need be.
    static void click(QWidget* widget) {
        deliverEvents();
        for (QWidget* parent = widget; parent != nullptr; parent = parent->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(parent)) {
                area->ensureWidgetVisible(widget);
            }
        }
        mouse(QTest::MouseClick, widget, widget->rect().center());
    }

    /// Presses and moves, and leaves the button down.
    static void hold(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers keys = {},
                     int moves = 4) {
        mouse(QTest::MousePress, widget, from);
        for (int i = 1; i <= moves; ++i) {
            mouse(QTest::MouseMove, widget, from + (to - from) * i / moves, keys);
        }
    }

    static void drag(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers keys = {},
                     int moves = 4) {
        hold(widget, from, to, keys, moves);
        mouse(QTest::MouseRelease, widget, to, keys);
    }

    static void wheel(QWidget* widget, QPointF at, int notches, Qt::KeyboardModifiers keys = {}) {
        const QPointF inWindow = widget->mapTo(widget->window(), at);
        for (int i = 0; i < std::abs(notches); ++i) {
            QWheelEvent event(inWindow, widget->mapToGlobal(at), {}, {0, notches > 0 ? 120 : -120}, {}, keys,
                              Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&event); // Only such events pass on to a parent.
            qApp->notify(widget->window()->windowHandle(), &event);
        }
    }

    void key(Qt::Key key, Qt::KeyboardModifiers keys = {}) {
        QTest::keyClick(m_window->windowHandle(), key, keys);
    }

    void type(const QString& text) {
        for (const QChar letter : text) {
            letter == '\n'   ? key(Qt::Key_Return)
            : letter == '\t' ? key(Qt::Key_Tab)
                             : QTest::keyClick(m_window->windowHandle(), letter.toLatin1());
        }
    }

    void drop(const QString& path) { drop(QStringList(path), {5, 5}); }
    void drop(const QStringList& paths, QPoint inWindow) {
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &release);
        deliverEvents();
    }

    /// Runs a command through Ctrl+P, or goes to a parameter.
    void find(const QString& words) {
        key(Qt::Key_P, Qt::ControlModifier);
        type(words + '\n');
        deliverEvents();
    }

    /// Does `action`, and answers each dialog that it opens: with a file's name, some text, or a button's
    /// text.
    void answer(QStringList replies, const std::function<void()>& action) {
        const Lookout user([&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr || replies.isEmpty()) {
                return;
            }
            const bool waiting = qobject_cast<QProgressDialog*>(dialog) != nullptr;
            if (waiting && replies.front() != "Cancel") {
                return;
            }
            const QString reply = replies.takeFirst();
            if (waiting) {
                m_dialogText = dialog->windowTitle();
                dialog->findChild<QAbstractButton*>()->click();
            } else if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
                m_dialogText = box->text();
                const QList<QAbstractButton*> buttons = box->buttons();
                (*std::ranges::find(buttons, reply, [](auto* button) {
                    return button->text().remove('&');
                }))->click();
            } else {
                if (auto* files = dialog->findChild<QListView*>("listView")) {
                    files->clearSelection(); // As typing does; a file dialog would take what is selected.
                }
                dialog->findChild<QLineEdit*>(qobject_cast<QFileDialog*>(dialog) ? "fileNameEdit" : QString())
                    ->setText(reply);
                dialog->accept();
            }
        });
        action();
        QTRY_VERIFY(replies.isEmpty());
        activate();
    }
    void answer(const QString& reply, const std::function<void()>& action) {
        answer(QStringList(reply), action);
    }

    /// The preview's pixels once the take and the picture have caught up with the last edit.
    QImage settledPreview() {
        player().settle();
        deliverEvents();
        return m_window->preview().grabPicture();
    }

    std::unique_ptr<feelsmith::MainWindow> m_window;
    std::optional<QTemporaryDir> m_folder;
    QString m_dialogText;
};
