#include "feelsmith/dialogs/dialogs.h"

#include "feelsmith/files/files.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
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

QMessageBox::StandardButton askToSave(QWidget* parent, const QString& title, const QString& question) {
    QMessageBox box(QMessageBox::Question, title, question,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

void askToReplace(QWidget* parent, Writes& writes) {
    constexpr int kMostShown = 6;
    QStringList lines;
    for (const auto& [path, reason] : writes.obstacles()) {
        lines << QDir::toNativeSeparators(path) + ' ' + reason + '.';
    }
    if (lines.isEmpty()) {
        return;
    }
    const QString question = lines.size() == 1 ? QObject::tr("Replace this file?")
                                               : QObject::tr("Replace these %1 files?").arg(lines.size());
    QMessageBox box(QMessageBox::Warning, QObject::tr("Replace"),
                    question + "\n\n" + lines.mid(0, kMostShown).join("\n\n") +
                        (lines.size() > kMostShown ? QObject::tr("\n\nThe details name the rest.") : ""),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    if (lines.size() > kMostShown) {
        box.setDetailedText(lines.join('\n'));
    }
    const QAbstractButton* replace = box.addButton(QObject::tr("Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() != replace) {
        throw Cancelled();
    }
    writes.overrule();
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& suffix,
                       bool asksItself) {
    QFileDialog dialog(parent, title, suggested, "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, asksItself);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void saveOutput(QWidget* parent, const QString& path, std::string bytes, FileKind kind) {
    Writes writes;
    writes.putOutput(path, std::move(bytes), kind);
    askToReplace(parent, writes);
    writes.commit();
}

void saveWithDialog(QWidget* parent, const QString& title, const QString& suggested, FileKind kind,
                    const std::function<std::string(const Progress&)>& content) {
    if (const QString path = askWhereToSave(parent, title, suggested, QFileInfo(suggested).suffix());
        !path.isEmpty()) {
        attempt(parent, QObject::tr("The file cannot be saved"), [&] {
            std::string bytes;
            waitFor(parent, title, [&](const Progress& progress) { bytes = content(progress); });
            saveOutput(parent, path, std::move(bytes), kind);
        });
    }
}

} // namespace feelsmith
