#include "feelsmith/formats/sheets/numbered_run.h"

#include "feelsmith/formats/picture.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace feelsmith {
namespace {

/// What stands before and after the number in a file's name.
struct Pattern {
    explicit Pattern(const QString& path) : folder(QFileInfo(path).dir()) {
        const QString name = QFileInfo(path).fileName();
        before = name.section('#', 0, -2);
        after = name.section('#', -1);
    }

    /// Empty for a name that does not fit.
    QString digitsOf(const QString& name) const {
        const QString digits =
            name.mid(before.size(), std::max<qsizetype>(name.size() - before.size() - after.size(), 0));
        const auto isDigit = [](QChar each) { return each >= '0' && each <= '9'; };
        return name.startsWith(before) && name.endsWith(after) && std::ranges::all_of(digits, isDigit)
                   ? digits
                   : QString();
    }

    QDir folder;
    QString before;
    QString after;
};

} // namespace

bool isRunPattern(const QString& path) {
    return isPictureFile(path) && QFileInfo(path).fileName().contains('#') && !QFileInfo::exists(path);
}

QString patternOfRun(const QString& file) {
    // The 2 of `run_07@2x.png` is a scale.
    static const QRegularExpression numbered(R"(^(.*[^\d@]|)\d+([^\d#]*(?:@\d+x)?\.\w+)$)");
    const QRegularExpressionMatch match = numbered.match(QFileInfo(file).fileName());
    return match.hasMatch() ? QFileInfo(file).dir().filePath(match.captured(1) + '#' + match.captured(2))
                            : QString();
}

QStringList filesOfRun(const QString& pattern, const QStringList& names) {
    const Pattern parts(pattern);
    std::vector<std::pair<double, QString>> numbered;
    for (const QString& name : names) {
        if (const QString digits = parts.digitsOf(name); !digits.isEmpty()) {
            numbered.emplace_back(digits.toDouble(), name);
        }
    }
    std::ranges::sort(numbered);
    QStringList files;
    for (const auto& [number, name] : numbered) {
        files << parts.folder.filePath(name);
    }
    return files;
}

QStringList filesOfRun(const QString& pattern) {
    return filesOfRun(pattern, QFileInfo(pattern).dir().entryList(QDir::Files, QDir::Unsorted));
}

QString nextOfRun(const QString& pattern, const QStringList& files) {
    const Pattern parts(pattern);
    const QString last = files.isEmpty() ? "0" : parts.digitsOf(QFileInfo(files.back()).fileName());
    return parts.folder.filePath(parts.before +
                                 QString::number(last.toULongLong() + 1).rightJustified(last.size(), '0') +
                                 parts.after);
}

} // namespace feelsmith
