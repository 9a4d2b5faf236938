// Linked into the programs of a ThreadSanitizer build. Qt's libraries are not instrumented, so the sanitizer
// cannot see the locks under which they hand work from one thread to another. These stand-ins tell it of just
// those hand-overs, and all else that our threads share is checked. They fit Qt 6.4; a later Qt must itself
// be built with `-sanitize thread`.

#include <QThreadPool>

#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

#include <utility>

namespace {

/// Qt's own function, by its mangled name.
template <class Signature>
Signature* original(const char* name) {
    return reinterpret_cast<Signature*>(dlsym(RTLD_NEXT, name));
}

bool beforeEvent(void** arguments) {
    __tsan_acquire(arguments[0]); // The receiver.
    return false;
}

const bool kHearsEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

/// The sanitizer must hear of the hand-over before anything reads this, its table of functions included.
class Task : public QRunnable {
public:
    Task(QThreadPool& pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {}

    void run() override {
        __tsan_acquire(this);
        std::exchange(m_work, {})();
        __tsan_release(&m_pool);
    }

private:
    QThreadPool& m_pool;
    std::function<void()> m_work;
};

} // namespace

void QThreadPool::start(std::function<void()> functionToRun, int priority) {
    auto* task = new Task(*this, std::move(functionToRun));
    __tsan_release(task);
    start(task, priority);
}

bool QThreadPool::waitForDone(int msecs) {
    const bool done = original<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return done;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret) {
    __tsan_release(object);
    return original<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, ret);
}

#endif
