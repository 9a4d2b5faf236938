#include "feelsmith/widgets/window/memory_return.h"

#include "feelsmith/document/workspace.h"

#include <QThreadPool>
#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace feelsmith {

void returnFreedMemory(const Workspace& workspace, QObject& owner) {
    auto* timer = new QTimer(&owner);
    timer->setSingleShot(true);
    timer->setInterval(2000);
    const auto soon = [timer] {
        if (!timer->isActive()) {
            timer->start();
        }
    };
    QObject::connect(&workspace, &Workspace::jobStarted, timer, soon);
    QObject::connect(&workspace, &Workspace::selected, timer, soon);
#ifdef __GLIBC__
    timer->callOnTimeout([] { QThreadPool::globalInstance()->start([] { malloc_trim(0); }); });
#endif
}

} // namespace feelsmith
