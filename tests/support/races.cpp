// Linked into the programs of a ThreadSanitizer build. Qt's libraries are not instrumented, so the sanitizer
// cannot see the locks under which they hand work from one thread to another. These stand-ins tell it of just
// those hand-overs, and all else that our threads share is checked. They fit Qt 6.4; a later Qt must itself
// be built with `-sanitize thread`.

#include <QThreadPool>

#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstdarg>
#include <mutex>
#include <utility>

namespace {

/// Qt's own function, by its mangled name.
template <class Signature>
Signature* original(const char* name) {
    return reinterpret_cast<Signature*>(dlsym(RTLD_NEXT, name));
}

/// Held while another thread posts a call. Few receivers share one, so it orders little else.
std::mutex& letterboxOf(const void* receiver) {
    static std::array<std::mutex, 1021> letterboxes;
    return letterboxes[std::hash<const void*>()(receiver) % letterboxes.size()];
}

bool beforeEvent(void** arguments) {
    const std::scoped_lock posted(letterboxOf(arguments[0])); // The receiver.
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
    std::unique_lock posting(letterboxOf(object), std::defer_lock);
    if (object->thread() != QThread::currentThread() && type != Qt::BlockingQueuedConnection) {
        posting.lock();
    }
    return original<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, ret);
}

extern "C" {

/// It would see what Qt copies and frees, but not the locks around that.
const char* __tsan_default_options() { // NOLINT(bugprone-reserved-identifier)
    return "ignore_noninstrumented_modules=1";
}

/// Qt's render thread calls these only while it holds up the window's thread.
const char* __tsan_default_suppressions() { // NOLINT(bugprone-reserved-identifier)
    return "race:InstanceTable::getInstanceBuffer\nrace:ScreenPass::updatePaintNode\n";
}

/// QProcess asks for a child that shares our memory, which the sanitizer does not survive.
int clone(int (*child)(void*), void* /*stack*/, int /*flags*/, void* argument, ...) noexcept {
    const pid_t process = fork();
    if (process == 0) {
        _exit(child(argument));
    }
    std::va_list rest;
    va_start(rest, argument);
    *va_arg(rest, int*) = static_cast<int>(syscall(SYS_pidfd_open, process, 0));
    va_end(rest);
    return process;
}
}

#endif
