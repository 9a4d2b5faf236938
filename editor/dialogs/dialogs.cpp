#include "feelsmith/dialogs/dialogs.h"

#include "feelsmith/files/files.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace feelsmith {

void showProblem(QWidget* parent, const QString& title, const QString& text) {
    constexpr int kMostLines = 10;
    const QStringList lines = text.split('\n');
    QMessageBox box(QMessageBox::Warning, title, title + ".\n\n" + lines.mid(0, kMostLines).join('\n'),
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    if (lines.size() > kMostLines) {
        box.setDetailedText(text);
    }
    box.exec();
}

bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Refusal& refusal) {
        showProblem(parent, failure, QString::fromUtf8(refusal.what()));
        return false;
    } catch (const Cancelled&) {
        return false;
    }
}

void waitFor(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work) {
    using namespace std::chrono_literals;
    Job job(title.toStdString());
    std::future<void> result = std::async(std::launch::async, work, job.progress());
    if (result.wait_for(400ms) == std::future_status::timeout) {
        QProgressDialog dialog(title + "…", QObject::tr("Cancel"), 0, 100, parent);
        dialog.setWindowTitle(title);
        dialog.setAutoReset(false);
        dialog.setMinimumWidth(320);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            result.wait_for(0s) == std::future_status::timeout ? dialog.setValue(qRound(100 * job.share()))
                                                               : dialog.accept();
        });
        poll.start(40);
        if (dialog.exec() != QDialog::Accepted) {
            job.cancel();
            result.wait();
            throw Cancelled();
        }
    }
    result.get();
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested,
                       const QString& suffix) {
    QFileDialog dialog(parent, title, suggested, "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void saveWithDialog(QWidget* parent, const QString& title, const QString& suggested,
                    const std::function<std::string(const Progress&)>& content) {
    if (const QString path = askWhereToSave(parent, title, suggested, QFileInfo(suggested).suffix());
        !path.isEmpty()) {
        attempt(parent, QObject::tr("The file cannot be saved"), [&] {
            waitFor(parent, title, [&](const Progress& progress) { writeFile(path, content(progress)); });
        });
    }
}

} // namespace feelsmith
