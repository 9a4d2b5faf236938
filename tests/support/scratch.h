#pragma once

#include "feelsmith/files/files.h"
#include "support/refusal.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>

/// A folder that is gone when the test ends.
class Scratch {
public:
    QString operator/(const QString& name) const { return m_folder.filePath(name); }
    QString path() const { return m_folder.path(); }

    QString write(const QString& name, std::string_view bytes) const {
        feelsmith::writeFile(*this / name, bytes);
        return *this / name;
    }

    void copyShippedPresets() const { copy(PRESETS_DIR); }

    void copy(const QString& folder, const QString& into = ".") const {
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            write(into + '/' + QDir(folder).relativeFilePath(file), feelsmith::readFile(file));
        }
    }

private:
    QTemporaryDir m_folder;
};

struct Ran {
    int status = -1;
    QByteArray out;
    QByteArray errors;
};

/// Runs a program to its end, with no display.
inline Ran runProgram(const QString& program, const QStringList& arguments, const QString& folder = {}) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    if (!folder.isEmpty()) {
        environment.insert("HOME", folder);
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(280'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Ran runCli(const QStringList& arguments) {
    return runProgram(PROGRAMS_DIR "/feelsmith-cli", arguments);
}
