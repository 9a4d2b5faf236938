#pragma once

#include "feelsmith/work/job.h"

#include <QString>

class QWidget;

namespace feelsmith {

/// Shows a refusal, or any other text, as it is.
void showProblem(QWidget* parent, const QString& title, const QString& text);

/// Returns whether `work` ran to its end. A Refusal is shown under the title `failure`.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work);

/// Runs work on a thread, and passes on what it throws. If it lasts, a dialog shows its progress while the
/// window goes on drawing, so the work must touch nothing of the window's. Cancel throws Cancelled.
void waitFor(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

/// Empty if the user cancels. It asks before it replaces a file, also one that only the added suffix names.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested,
                       const QString& suffix);

/// Asks where to save a file like `suggested`, waits for `content` and writes it. Says why if that fails.
void saveWithDialog(QWidget* parent, const QString& title, const QString& suggested,
                    const std::function<std::string(const Progress&)>& content);

} // namespace feelsmith
