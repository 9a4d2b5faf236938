#pragma once

#include "feelsmith/widgets/fonts/font_window.h"
#include "window/driver.h"

/// For tests that open the font window from the main one. Each begins on the shooter, and leaves no font
/// open.
class FontDriver : public Driver {
    Q_OBJECT

protected:
    void showFont(const QString& path) {
        drop(path);
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<feelsmith::FontWindow*>(widget)) {
                m_fonts = window;
            }
        }
        QVERIFY(m_fonts != nullptr && QTest::qWaitForWindowActive(m_fonts, kPatience));
    }
    feelsmith::FontDocument& font() { return m_fonts->document(); }

    feelsmith::FontWindow* m_fonts = nullptr;

private slots:
    void initTestCase() {
        isolate();
        start();
    }
    void init() {
        loadShooter();
        select("world"); // A selected text style would take a dropped font for itself.
    }
    void cleanup() {
        if (m_fonts != nullptr) {
            font().reset({});
            m_fonts->close();
        }
        activate();
    }
    void cleanupTestCase() { m_window.reset(); }
};
