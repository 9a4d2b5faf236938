#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QTemporaryFile>
#include <QTest>
#include <QTimer>

/// Milliseconds. Only a failure waits this long, so no test depends on the machine's speed.
constexpr int kPatience = 120'000;

// Qt's own give up after five seconds.
#undef QTRY_VERIFY
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, kPatience)
#define QTRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, kPatience)

/// Delivers the events that are due, and then all the queued calls, layouts and deletions that follow from
/// them. It waits for no timer and no thread.
inline void deliverEvents() {
    struct Witness : QObject {
        bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
            const QEvent::Type type = event->type();
            sawWork = sawWork || type == QEvent::MetaCall || type == QEvent::LayoutRequest ||
                      type == QEvent::PolishRequest || type == QEvent::DeferredDelete;
            return false;
        }
        bool sawWork = false;
    } witness;
    QCoreApplication::processEvents();
    QCoreApplication::instance()->installEventFilter(&witness);
    do {
        witness.sawWork = false;
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    } while (witness.sawWork);
}

/// Calls `look` again and again while it lives, as `QTest::qWaitFor` does with its condition, but also from
/// inside the event loop of a dialog or a menu that holds the test up.
class Lookout {
public:
    explicit Lookout(const std::function<void()>& look) {
        m_timer.callOnTimeout(look);
        m_timer.start(10);
    }

private:
    QTimer m_timer;
};

/// File times are coarser than a test is quick. After this, a new file is younger than all before it.
inline void waitForNextFileTime() {
    const auto now = [] {
        QTemporaryFile probe;
        return probe.open() ? probe.fileTime(QFile::FileModificationTime) : QDateTime();
    };
    QVERIFY(QTest::qWaitFor([&, before = now()] { return now() > before; }, kPatience));
}
