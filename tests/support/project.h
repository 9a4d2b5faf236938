#pragma once

#include "support/scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

/// A folder in which the command line and git are run as a user runs them.
class Project : public Scratch {
public:
    /// The arguments are split as a shell would, at blanks outside double quotes.
    Ran cli(const QString& command, const QStringList& more = {}) const {
        return runProgram(PROGRAMS_DIR "/feelsmith-cli", QProcess::splitCommand(command) + more, path());
    }

    Ran git(const QString& command) const {
        return runProgram(
            "git", QProcess::splitCommand("-c user.name=Test -c user.email=test@example.invalid " + command),
            path());
    }

    bool commit() const {
        return git("add -A").status == 0 && git("commit --allow-empty -m Edit").status == 0;
    }

    /// Writes a preset with these members, in which single quotes stand for double ones.
    QString preset(const QString& name, QString members) const {
        return write(name,
                     ("{\"format\": 1" + (members.isEmpty() ? "" : ", " + members.replace('\'', '"')) + '}')
                         .toStdString());
    }

    QByteArray read(const QString& name) const {
        return QByteArray::fromStdString(feelsmith::readFile(*this / name));
    }

    /// Every file under a folder, hidden ones too.
    QMap<QString, QByteArray> files(const QString& folder = ".") const {
        QMap<QString, QByteArray> all;
        for (QDirIterator each(*this / folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString file = each.next();
            all.insert(QDir(*this / folder).relativeFilePath(file),
                       QByteArray::fromStdString(feelsmith::readFile(file)));
        }
        return all;
    }

    /// Whether the command exits 2, names all the words, and leaves every file as it was.
    bool refuses(const QString& command, const QByteArrayList& words) const {
        const auto before = files();
        const Ran ran = cli(command);
        const bool refused =
            ran.status == 2 && files() == before &&
            std::ranges::all_of(words, [&](const QByteArray& word) { return ran.errors.contains(word); });
        if (!refused) {
            qWarning("%s: exit %d: %s", qPrintable(command), ran.status, ran.errors.constData());
        }
        return refused;
    }

    /// Each of a preset's findings as `rule path`.
    QStringList findings(const QString& name) const {
        const Ran ran = cli("check --json", {name});
        QStringList found(ran.status == 2 ? 1 : 0, ran.errors);
        for (const QJsonValue each : QJsonDocument::fromJson(ran.out)["findings"].toArray()) {
            found << each["rule"].toString() + ' ' + each["path"].toString();
        }
        return found;
    }
};
