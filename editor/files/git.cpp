#include "feelsmith/files/git.h"

#include "feelsmith/files/files.h"

#include <QFileInfo>
#include <QProcess>

namespace feelsmith {

QByteArray runGit(const QString& folder, const QStringList& arguments) {
    QProcess git;
    // Git sets these for its drivers, as paths relative to a folder that is not this one.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"}) {
        environment.remove(name);
    }
    git.setProcessEnvironment(environment);
    git.setWorkingDirectory(folder);
    git.start("git", arguments, QIODevice::ReadOnly);
    if (!git.waitForFinished(-1) || git.exitStatus() != QProcess::NormalExit) {
        throw Refusal("git", "it cannot be run; install it and put it on the PATH");
    }
    if (git.exitCode() != 0) {
        throw Refusal("git", git.readAllStandardError().trimmed().toStdString());
    }
    return git.readAllStandardOutput();
}

std::optional<QByteArray> tryGit(const QString& folder, const QStringList& arguments) {
    try {
        return runGit(folder, arguments);
    } catch (const Refusal&) {
        return {};
    }
}

bool areClonesOfOneFile(const QString& first, const QString& second) {
    const auto agree = [&](const QStringList& question) {
        const auto answer = tryGit(folderOf(first), question);
        return answer && answer == tryGit(folderOf(second), question);
    };
    return QFileInfo(first).fileName() == QFileInfo(second).fileName() &&
           agree({"rev-parse", "--show-prefix"}) && agree({"rev-list", "--max-parents=0", "HEAD"});
}

} // namespace feelsmith
