#include "feelsmith/widgets/common/asset_files.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/formats/fonts/atlas.h"
#include "feelsmith/widgets/common/wording.h"

#include <QDir>
#include <QFileDialog>
#include <QMimeData>
#include <QUrl>

namespace feelsmith {
namespace {

QString patternsOf(AssetKind kind) {
    switch (kind) {
    case AssetKind::Font:
        return "*.fnt *.xml *.json *.txt *.fontsettings";
    case AssetKind::Sound:
        return "*.wav *.ogg *.flac";
    case AssetKind::Picture:
        return "*.png *.jpg *.jpeg *.tga *.bmp";
    case AssetKind::PictureOrModel:
        return patternsOf(AssetKind::Picture) + " *.gltf *.glb";
    }
    return {};
}

/// The record's first asset parameter that takes the file; empty if it has none.
std::string parameterFor(const std::string& record, const QString& file) {
    if (!record.empty() && fieldAt(record).kind == Kind::Record) {
        for (const Field& field : fieldAt(record).fields) {
            if (field.kind == Kind::Asset && looksLike(field.asset, file)) {
                return joinPath(record, field.key);
            }
            if (std::string inner = parameterFor(joinPath(record, field.key), file); !inner.empty()) {
                return inner;
            }
        }
    }
    return {};
}

/// Where a file goes when the selection takes none of its kind; a scene is made if need be.
Added withHolder(const Workspace& workspace, const QString& file) {
    const std::string name = QFileInfo(file).baseName().remove('=').toStdString();
    const QString folder = workspace.document().folder();
    if (!looksLike(AssetKind::PictureOrModel, file)) {
        return withNewEntry(workspace.preset(), looksLike(AssetKind::Sound, file) ? "sounds" : "texts", name,
                            folder);
    }
    Added scene{workspace.preset(), subjectOf(workspace.selection())};
    if (!scene.path.starts_with("scenes.") || fieldAt(scene.path).child("stand_ins") == nullptr) {
        scene = withNewEntry(workspace.preset(), "scenes", "scene", folder);
    }
    return withNewEntry(scene.preset, joinPath(scene.path, "stand_ins"), name, folder);
}

} // namespace

bool looksLike(AssetKind kind, const QString& file) {
    return QDir::match(patternsOf(kind), QFileInfo(file).fileName());
}

QStringList filesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

void chooseAsset(Workspace& workspace, const std::string& path, QWidget* parent) {
    AssetLibrary& library = workspace.library();
    const std::string old = workspace.preset().get<std::string>(path);
    const QString title = titleOf(nameOf(path));
    const QString file = QFileDialog::getOpenFileName(
        parent, QObject::tr("Choose the %1").arg(title.toLower()),
        old.empty() ? QString() : library.absolutePath(old),
        QObject::tr("%1 (%2);;All files (*)").arg(title, patternsOf(fieldAt(path).asset)));
    if (file.isEmpty()) {
        return;
    }
    std::vector<Edit> edits;
    if (!old.empty() && !QFileInfo::exists(library.absolutePath(old))) {
        for (const AssetUse& use : assetUses(workspace.preset())) {
            const QString beside = QFileInfo(file).dir().filePath(QFileInfo(qtText(use.file)).fileName());
            if (use.file == old) {
                edits.push_back({use.parameter, library.relativePath(file)});
            } else if (!QFileInfo::exists(library.absolutePath(use.file)) && QFileInfo::exists(beside)) {
                edits.push_back({use.parameter, library.relativePath(beside)});
            }
        }
    } else {
        edits.push_back({path, library.relativePath(file)});
    }
    workspace.edit(QObject::tr("Set %1").arg(qtText(path)), [&] { return workspace.preset().with(edits); });
}

bool dropAsset(Workspace& workspace, const QString& file) {
    if (!(looksLike(AssetKind::Font, file) && isFontFile(file)) && !looksLike(AssetKind::Sound, file) &&
        !looksLike(AssetKind::PictureOrModel, file)) {
        return false;
    }
    workspace.editEntry(QObject::tr("Use %1").arg(QFileInfo(file).fileName()), [&] {
        Added holder{workspace.preset(), entryAround(workspace.selection())};
        // A picture dropped on a scene is a new stand-in rather than its backdrop.
        if (parameterFor(holder.path, file).empty() || parentOf(holder.path) == "scenes") {
            holder = withHolder(workspace, file);
        }
        return Added{
            holder.preset.with(parameterFor(holder.path, file), workspace.library().relativePath(file)),
            holder.path};
    });
    return true;
}

} // namespace feelsmith
