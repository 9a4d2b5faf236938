#pragma once

#include "feelsmith/files/writes.h"
#include "feelsmith/work/job.h"

#include <QMessageBox>
#include <QString>

namespace feelsmith {

/// Shows a refusal, or any other text, as it is.
void showProblem(QWidget* parent, const QString& title, const QString& text);

/// Returns whether `work` ran to its end. A Refusal is shown under the title `failure`.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work);

/// Runs work on a thread, and passes on what it throws. If it lasts, a dialog shows its progress while the
/// window goes on drawing, so the work must touch nothing of the window's. Cancel throws Cancelled.
void waitFor(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

/// Asks whether to save something before it goes: Save, Discard or Cancel.
QMessageBox::StandardButton askToSave(QWidget* parent, const QString& title, const QString& question);

/// The window's side of the rule for writing: names each obstacle, and overrules them if the user says so.
/// Otherwise it throws Cancelled.
void askToReplace(QWidget* parent, Writes& writes);

/// Empty if the user cancels. Unless the caller `asksItself`, it asks before it replaces a file, also one
/// that only the added suffix names.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& suffix,
                       bool asksItself = false);

/// Writes a file that the user named, and asks first if one of another kind is there.
void saveOutput(QWidget* parent, const QString& path, std::string bytes, FileKind kind);

/// Asks where to save a file like `suggested`, waits for `content` and writes it. Says why if that fails.
void saveWithDialog(QWidget* parent, const QString& title, const QString& suggested, FileKind kind,
                    const std::function<std::string(const Progress&)>& content);

} // namespace feelsmith
