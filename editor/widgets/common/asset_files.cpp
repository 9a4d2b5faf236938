#include "feelsmith/widgets/common/asset_files.h"

#include "feelsmith/document/editing/own_art.h"
#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/formats/fonts/atlas.h"
#include "feelsmith/formats/sheets/numbered_run.h"
#include "feelsmith/formats/sheets/sheet_json.h"
#include "feelsmith/widgets/common/entry_commands.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/fonts/maker_dialog.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace feelsmith {
namespace {

QString patternsOf(AssetKind kind) {
    switch (kind) {
    case AssetKind::Font:
        return "*.fnt *.xml *.json *.txt *.fontsettings *.asset *.ttf *.otf *.ttc *.woff *.woff2";
    case AssetKind::Sound:
        return "*.wav *.ogg *.opus *.flac *.mp3";
    case AssetKind::Capture:
        return "*.feelcap";
    case AssetKind::Picture:
        return "*.png *.jpg *.jpeg *.tga *.bmp *.json";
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

/// The entry whose files a drop replaces: the selected step's effect, or else the selected entry.
std::string selectedHolder(const Workspace& workspace) {
    const std::string effect = effectOf(workspace.preset(), workspace.step());
    return effect.empty() ? entryAround(workspace.selection()) : effect;
}

/// The stand-in that a picture is for when none was pointed at: the audition's target, then its source, while
/// those wear none of the designer's art; else the selected one, or a new one.
Added withWearer(Workspace& workspace, const QString& file, const std::string& selected) {
    const Preset& preset = workspace.preset();
    const Casting casting = *workspace.auditionOf(preset, workspace.opened()).casting;
    const bool sceneSelected = preset.find(subjectOf(workspace.selection()) + ".stand_ins") != nullptr;
    const std::string cast = casting.scene.empty() ? "" : "scenes." + casting.scene;
    const std::string scene = sceneSelected ? subjectOf(workspace.selection()) : cast;
    const auto standIn = [&](const std::string& name) {
        return scene == cast && !name.empty() ? scene + ".stand_ins." + name : "";
    };
    for (const std::string& each : {selected, standIn(casting.target), standIn(casting.source)}) {
        if (!each.empty() && !hasOwnArt(preset, each, workspace.library())) {
            return {preset, each};
        }
    }
    const bool full = !selected.empty() && !casting.source.empty();
    return full ? Added{preset, selected}
                : withStandIn(preset, scene,
                              nameFromFile(QString(file).remove(QRegularExpression("[ _-]*#(?=[^/]*$)"))));
}

void dropPicture(Workspace& workspace, const QString& file, const std::string& pointedAt, bool first) {
    workspace.editEntry(QObject::tr("Use %1").arg(QFileInfo(file).fileName()), [&] {
        const std::string selected = first && pointedAt.empty() ? selectedHolder(workspace) : "";
        const bool isStandIn = nameOf(parentOf(selected)) == "stand_ins";
        // A picture dropped on a scene is for a stand-in rather than its backdrop.
        const bool takes =
            !parameterFor(selected, file).empty() && !isStandIn && parentOf(selected) != "scenes";
        Added holder{workspace.preset(), takes ? selected : pointedAt};
        if (!takes && (pointedAt.empty() || !first)) {
            holder = withWearer(workspace, file, isStandIn ? selected : "");
        } else if (holder.preset.find(holder.path) ==
                   nullptr) { // An object of a capture, with no look so far.
            holder =
                withStandIn(holder.preset, subjectOf(pointedAt), qtText(nameOf(pointedAt)).toStdString());
        }
        return Added{withPicture(holder.preset, parameterFor(holder.path, file), file, workspace.library()),
                     takes ? workspace.selection() : holder.path};
    });
}

void dropClips(Workspace& workspace, const QStringList& files) {
    workspace.editEntry(QObject::tr("Use %1").arg(QFileInfo(files.front()).fileName()), [&] {
        const std::string selected = selectedHolder(workspace);
        if (!parameterFor(selected, files.front()).empty()) {
            return Added{withClips(workspace.preset(), selected, files, workspace.library()),
                         workspace.selection()};
        }
        Added sound = withNewEntry(workspace.preset(), "sounds", nameFromFile(files.front()), {});
        sound.preset = withClips(sound.preset, sound.path, files, workspace.library());
        const std::string cue = cueTakingSteps(workspace);
        return cue.empty() ? sound : withStep(sound.preset, cue, sound.path, nameOf(sound.path));
    });
}

} // namespace

bool looksLike(AssetKind kind, const QString& file) {
    return kind >= AssetKind::Picture && file.endsWith(".json", Qt::CaseInsensitive)
               ? looksLikeSheetJson(file)
               : QDir::match(patternsOf(kind), QFileInfo(file).fileName());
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
    const auto isMissing = [&](const AssetUse& use) { return library.filesOf(use).isEmpty(); };
    if (!old.empty() && !isTypefaceFile(file) && isMissing({path, fieldAt(path).asset, old})) {
        for (const AssetUse& use : assetUses(workspace.preset())) {
            const QString beside = QFileInfo(file).dir().filePath(QFileInfo(qtText(use.file)).fileName());
            if (use.file == old) {
                edits.push_back({use.parameter, library.relativePath(isSheetFile(qtText(old))
                                                                         ? withSheetsWhole({file}).front()
                                                                         : file)});
            } else if (isMissing(use) &&
                       !isMissing({use.parameter, use.kind, library.relativePath(beside)})) {
                edits.push_back({use.parameter, library.relativePath(beside)});
            }
        }
    } else {
        // Whoever picks one of several numbered pictures by name may well mean that one.
        const QString whole =
            fieldAt(path).asset >= AssetKind::Picture ? withSheetsWhole({file}).front() : file;
        useAsset(workspace, path, isRunPattern(whole) ? file : whole);
        return;
    }
    workspace.edit(QObject::tr("Set %1").arg(qtText(path)), [&] { return workspace.preset().with(edits); });
}

void useAsset(Workspace& workspace, const std::string& path, const QString& file) {
    if (fieldAt(path).asset == AssetKind::Font && isTypefaceFile(file)) {
        // Later, since a dialog would hold up a drag's source.
        QTimer::singleShot(0, &workspace, [&workspace, path, file] {
            if (const QString font = makeFontFile(file, workspace.preset(), workspace.library().folder(),
                                                  QApplication::activeWindow());
                !font.isEmpty()) {
                workspace.set(path, workspace.library().relativePath(font));
            }
        });
        return;
    }
    workspace.edit(QObject::tr("Set %1").arg(qtText(path)), [&] {
        const bool picture = fieldAt(path).asset >= AssetKind::Picture;
        return picture ? withPicture(workspace.preset(), path, file, workspace.library())
                       : workspace.preset().with(path, workspace.library().relativePath(file));
    });
}

bool dropFont(Workspace& workspace, const QString& file) {
    const std::string text = selectedHolder(workspace);
    const bool takes = parentOf(text) == "texts" && looksLike(AssetKind::Font, file) &&
                       (isTypefaceFile(file) || isFontFile(file));
    if (takes) {
        useAsset(workspace, text + ".font", file);
    }
    return takes;
}

QStringList dropAssets(Workspace& workspace, const QStringList& files, const std::string& standIn) {
    QStringList clips;
    QStringList others;
    bool first = true;
    for (const QString& file : withSheetsWhole(files)) {
        if (looksLike(AssetKind::PictureOrModel, file)) {
            dropPicture(workspace, file, standIn, std::exchange(first, false));
        } else {
            (looksLike(AssetKind::Sound, file) ? clips : others) << file;
        }
    }
    if (!clips.isEmpty()) {
        dropClips(workspace, clips);
    }
    return others;
}

} // namespace feelsmith
