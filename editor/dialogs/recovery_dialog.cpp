#include "feelsmith/dialogs/recovery_dialog.h"

#include <QFileInfo>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace feelsmith {
namespace {

QString describe(const LostWork& work) {
    const QString untitled = work.font ? QObject::tr("A new font") : QObject::tr("Untitled");
    const QString name = work.path.isEmpty() ? untitled : QFileInfo(work.path).fileName();
    return (work.recordings.empty() ? name : QObject::tr("%1, with a recording").arg(name)) + ", " +
           QLocale().toString(work.time, QLocale::ShortFormat);
}

} // namespace

RecoveryAnswer askAboutLostWork(QWidget* parent, bool onlyFonts) {
    std::vector<LostWork> lost;
    QString text = QObject::tr("Feelsmith stopped with unsaved work:\n");
    bool hasFont = false;
    for (LostWork& work : findLostWork()) {
        if (work.font ? !std::exchange(hasFont, true) : !onlyFonts) {
            text += '\n' + describe(work);
            lost.push_back(std::move(work));
        }
    }
    if (lost.empty()) {
        return {};
    }
    QMessageBox box(QMessageBox::Question, QObject::tr("Recover"), text, QMessageBox::Discard, parent);
    box.setTextFormat(Qt::PlainText);
    box.addButton(QObject::tr("Later"), QMessageBox::RejectRole);
    box.setDefaultButton(box.addButton(QObject::tr("Recover"), QMessageBox::AcceptRole));
    box.exec();
    if (box.clickedButton() == box.button(QMessageBox::Discard)) {
        for (const LostWork& work : lost) {
            QFile::remove(work.file);
        }
        return {.discarded = std::move(lost)};
    }
    return {.wanted = box.clickedButton() == box.defaultButton() ? std::move(lost) : std::vector<LostWork>()};
}

} // namespace feelsmith
