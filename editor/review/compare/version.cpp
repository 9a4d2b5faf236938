#include "feelsmith/review/compare/version.h"

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/files/files.h"
#include "feelsmith/files/git.h"
#include "feelsmith/files/preset_files.h"
#include "feelsmith/formats/fonts/atlas.h"
#include "feelsmith/formats/model.h"
#include "feelsmith/formats/sheets/numbered_run.h"
#include "feelsmith/formats/sheets/sprite_sheet.h"
#include "feelsmith/review/value_text.h"

#include <QDir>
#include <QTemporaryDir>

namespace feelsmith {
namespace {

/// The nearest folder above a file that exists now; an old revision may have had others.
QString existingFolderOf(const QString& file) {
    QString folder = folderOf(file);
    while (!QFileInfo::exists(folder) && folder != folderOf(folder)) {
        folder = folderOf(folder);
    }
    return folder;
}

/// Copies the files of a revision into a temporary folder, laid out like the disk they came from.
class Extractor {
public:
    Extractor(QString revision, QString workingFolder, QString root)
        : m_revision(std::move(revision)), m_workingFolder(std::move(workingFolder)),
          m_root(std::move(root)) {}

    QString copyOf(const QString& file) const {
        return QDir::cleanPath(m_root + '/' + QDir::cleanPath(file).remove(':'));
    }

    /// Filters turn a large-file pointer into its content.
    QStringList command(const QString& file) const {
        return {"cat-file", "--filters", m_revision + ":./" + QDir(m_workingFolder).relativeFilePath(file)};
    }

    void extractAsset(const QString& file) const {
        if (const QString copy = copyOf(file); copy.startsWith(m_root + '/') && !QFileInfo::exists(copy)) {
            if (const auto bytes = tryGit(m_workingFolder, command(file))) {
                writeFile(copy, bytes->toStdString());
            } else if (QFileInfo(file).isFile()) {
                writeFile(copy, readFile(file));
            }
        }
    }

    /// With its bases as they were then, or where the revision lacks one, as it is now.
    Preset extractPreset(const QString& file) const {
        writeFile(copyOf(file), runGit(m_workingFolder, command(file)).toStdString());
        const auto textOf = [this](const QString& base) {
            extractAsset(base);
            return readText(copyOf(base), kMaxPresetBytes);
        };
        return readPreset(std::string_view(readText(copyOf(file), kMaxPresetBytes)), basesOf(file, textOf));
    }

    /// The files of a numbered run that the revision has, or else those that are there now.
    QStringList runOf(const QString& pattern) const {
        const QString folder = "./" + QDir(m_workingFolder).relativeFilePath(folderOf(pattern));
        const QString names =
            QString::fromUtf8(tryGit(m_workingFolder, {"ls-tree", "--full-tree", "--name-only", "-z",
                                                       m_revision + ':' + folder})
                                  .value_or(""));
        const QStringList files = filesOfRun(pattern, names.split(QChar(0)));
        return files.isEmpty() ? filesOfRun(pattern) : files;
    }

private:
    QString m_revision;
    QString m_workingFolder;
    QString m_root;
};

} // namespace

Version loadRevision(const QString& revision, const QString& file, const Progress& progress) {
    const QString name = revision + ':' + QFileInfo(file).fileName();
    if (revision.startsWith('-')) {
        refuseFile(name, "a revision cannot start with a dash");
    }
    const auto copy = std::make_shared<QTemporaryDir>();
    const QString absolute = QFileInfo(file).absoluteFilePath();
    const Extractor extractor(revision, existingFolderOf(absolute), copy->path());
    const Preset preset = inFile(name, [&] { return extractor.extractPreset(absolute); });
    Version version{name, preset, folderOf(absolute), folderOf(extractor.copyOf(absolute)), copy};
    AssetLibrary library(version.folder);
    const std::vector<AssetUse> uses = assetUses(preset);
    for (std::size_t done = 0; const AssetUse& use : uses) {
        progress.tell(done++, uses.size());
        const QString asset = QDir(version.home).filePath(qtText(use.file));
        extractor.extractAsset(asset);
        if (const auto atlas = use.kind == AssetKind::Font ? library.atlas(use.file) : nullptr) {
            for (const std::string& page : atlas->descriptor.font.pages) {
                extractor.extractAsset(QFileInfo(asset).dir().filePath(qtText(page)));
            }
        } else if (isRunPattern(asset)) {
            for (const QString& frame : extractor.runOf(asset)) {
                extractor.extractAsset(frame);
            }
        } else if (use.kind >= AssetKind::Picture && isSheetFile(asset)) {
            // Its pictures are known one by one, as those before them are found.
            for (QStringList before, parts; (parts = AssetLibrary(version.folder).sourcesOf(use)) != before;
                 before = parts) {
                for (const QString& part : std::as_const(parts)) {
                    extractor.extractAsset(
                        QDir(version.home).filePath(QDir(version.folder).relativeFilePath(part)));
                }
            }
        } else if (isModelFile(asset)) {
            for (const QString& part : library.sourcesOf(use)) {
                extractor.extractAsset(
                    QDir(version.home).filePath(QDir(version.folder).relativeFilePath(part)));
            }
        }
    }
    return version;
}

Preset loadGitCopy(const QString& copy, const QString& file) {
    const QString absolute = QFileInfo(file).absoluteFilePath();
    const QString folder = existingFolderOf(absolute);
    const std::string text = readText(copy, kMaxPresetBytes);
    const bool extends = !inFile(copy, [&] { return baseLinkIn(parseJson(text)); }).empty();
    const auto blob =
        extends ? tryGit(folder, {"hash-object", "--path", absolute, QFileInfo(copy).absoluteFilePath()})
                : std::nullopt;
    const QString revision = blob ? revisionOfBlob(blob->trimmed(), absolute) : QString();
    const QTemporaryDir scratch;
    return revision.isEmpty() ? loadPresetAs(copy, absolute) : inFile(file, [&] {
        return Extractor(revision, folder, scratch.path()).extractPreset(absolute);
    });
}

Version loadVersion(const QString& source) {
    // From the third letter, to pass over a drive letter, and the colon that starts a merge stage such as
    // `:2`.
    const qsizetype colon = source.indexOf(':', 2);
    if (colon < 0 || QFileInfo::exists(source)) {
        return {source, loadPreset(source), folderOf(source), folderOf(source)};
    }
    // As in git, the path is from the top of the repository; one from the working folder is accepted too.
    const QString revision = source.left(colon);
    const QString path = source.mid(colon + 1);
    const QString top = inFile(
        source, [] { return QString::fromUtf8(runGit(".", {"rev-parse", "--show-toplevel"})).trimmed(); });
    const bool fromTop = !path.startsWith("./") && !path.startsWith("../") && !revision.startsWith('-') &&
                         tryGit(".", {"cat-file", "-e", source});
    Version version = loadRevision(revision, fromTop ? QDir(top).filePath(path) : path);
    version.name = source;
    return version;
}

QString revisionOfBlob(const QString& blob, const QString& file) {
    const QString folder = existingFolderOf(QFileInfo(file).absoluteFilePath());
    const QString path = "./" + QDir(folder).relativeFilePath(QFileInfo(file).absoluteFilePath());
    const auto holdsBlob = [&](const QString& revision) {
        return tryGit(folder, {"rev-parse", revision + ':' + path}).value_or("").trimmed() == blob;
    };
    if (holdsBlob("HEAD")) {
        return "HEAD";
    }
    const QString log =
        tryGit(folder, {"log", "--all", "--format=%H", "--find-object=" + blob, "--", path}).value_or("");
    for (const QString& commit : log.split('\n', Qt::SkipEmptyParts)) {
        for (const QString& revision : {commit, QString(commit + '^')}) {
            if (holdsBlob(revision)) {
                return revision;
            }
        }
    }
    return {};
}

} // namespace feelsmith
