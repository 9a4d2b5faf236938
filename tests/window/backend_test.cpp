#include "feelsmith/preview/viewport.h"
#include "window/driver.h"

#include <QLabel>

using namespace feelsmith;

/// Qt's null backend stands for Direct3D and Metal, which draw with no OpenGL.
class BackendTest : public Driver {
    Q_OBJECT

public:
    static void initMain() {
        qputenv("QT_XCB_GL_INTEGRATION", "none");
        qputenv("QSG_RHI_BACKEND", "null");
    }

private slots:
    void thePreviewNeedsNoOpenGlWhereQtDrawsWithout() {
        isolate();
        start();
        loadShooter();
        const QLabel* message = m_window->preview().viewport().findChild<QLabel*>();
        QVERIFY2(!message->isVisible(), qPrintable(message->text()));
        m_window.reset();
    }
};

QTEST_MAIN(BackendTest)
#include "backend_test.moc"
