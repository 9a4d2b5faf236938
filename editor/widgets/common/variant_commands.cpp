#include "feelsmith/widgets/common/variant_commands.h"

#include "feelsmith/document/editing/handing_down.h"
#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/review/origin_text.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/chooser.h"
#include "feelsmith/widgets/common/wording.h"

#include <QFileDialog>
#include <QMenu>

#include <algorithm>

namespace feelsmith {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

void setLike(Workspace& workspace, const std::string& entry, const std::string& name) {
    const QString label = name.empty() ? tr("Make %1 stand alone").arg(captionOf(entry))
                                       : tr("Make %1 like %2").arg(captionOf(entry), qtText(name));
    workspace.edit(label, [&] { return withLike(workspace.preset(), entry, name); });
}

bool leadsTo(const Preset& preset, std::string entry, std::string_view goal) {
    while (entry != goal && !likeOf(preset, entry).empty()) {
        entry = joinPath(parentOf(entry), likeOf(preset, entry));
    }
    return entry == goal;
}

QString revertCaption(const Preset& preset, const std::string& path) {
    if (fieldAt(path).isGroup()) {
        return tr("Revert all that differs");
    }
    try {
        const Preset after = reverted(preset, path);
        const QString source = originText(after, path);
        const QString value = summaryOf(preset.field(path), after.at(path));
        return tr("Revert to %1").arg(source.isEmpty() ? qtText(likeOf(preset, path)) : source) +
               (value.isEmpty() ? "" : " (" + value + ')');
    } catch (const Refusal&) {
        return tr("Revert"); // It says why when it is tried.
    }
}

} // namespace

void addOneLike(Workspace& workspace, const std::string& entry) {
    workspace.editEntry(tr("Add one like %1").arg(captionOf(entry)),
                        [&] { return withVariantOf(workspace.preset(), entry); });
}

void chooseLike(Workspace& workspace, const std::string& entry, QWidget* anchor) {
    const Preset& preset = workspace.preset();
    std::vector<Offer> offers;
    if (!likeOf(preset, entry).empty()) {
        offers.push_back({tr("Alone"), tr("Nothing"), tr("Keeps its values, and follows no other entry."),
                          theme::icon("x"), [&workspace, entry] { setLike(workspace, entry, {}); }});
    }
    for (const std::string& other : entriesInOrder(preset, parentOf(entry))) {
        if (&fieldAt(other) == &fieldAt(entry) && !leadsTo(preset, other, entry)) {
            offers.push_back({tr("Like"), captionOf(other),
                              tr("Takes from it all that this one does not set."), iconOf(other),
                              [&workspace, entry, name = std::string(nameOf(other))] {
                                  setLike(workspace, entry, name);
                              }});
        }
    }
    if (offers.empty()) {
        emit workspace.noted(tr("There is no other %1 for it to be like").arg(singularOf(parentOf(entry))));
    } else {
        new Chooser(tr("Make %1 like…").arg(captionOf(entry)), std::move(offers), {}, anchor);
    }
}

void chooseBase(Workspace& workspace, QWidget* parent) {
    const Document& document = workspace.document();
    const QString file = QFileDialog::getOpenFileName(parent, tr("Choose the base"), document.folder(),
                                                      tr("Presets (*.json);;All files (*)"));
    if (file.isEmpty()) {
        return;
    }
    workspace.edit(tr("Extend %1").arg(presetName(file)), [&] {
        const QString folder = document.folder();
        const std::string link = QDir(folder).relativeFilePath(file).toStdString();
        const Document* open = workspace.documentAt(file);
        if (open != nullptr && (open == &document || open->extends(document.path()))) {
            throw Refusal(kExtends, "presets cannot extend each other in a circle");
        }
        const Preset base = open != nullptr ? relocated(open->own(), open->folder(), folder)
                                            : basesOf(document.path().isEmpty() ? folder + "/Untitled"
                                                                                : document.path())(link);
        return regrounded(workspace.preset(), {link, std::make_shared<const Preset>(base)});
    });
}

void offerRevertAndApply(QMenu& menu, Workspace& workspace, const std::string& path) {
    const Preset& preset = workspace.preset();
    const bool overrides = !overridesIn(preset, path).empty();
    const auto offer = [&](const char* icon, const QString& text, auto run) {
        menu.addAction(theme::icon(icon), theme::plainCaption(text), &workspace, std::move(run));
    };
    if (overrides && (isInherited(preset, path) || !likeOf(preset, path).empty())) {
        offer("rotate-ccw", revertCaption(preset, path), [&workspace, path] {
            workspace.edit(tr("Revert %1").arg(qtText(path)),
                           [&] { return reverted(workspace.preset(), path); });
        });
    }
    for (const std::string& model : overrides ? modelsOf(preset, path) : std::vector<std::string>()) {
        if (preset.find(parentOf(model)) != nullptr && preset.find(subjectOf(model)) != nullptr) {
            const QString label = tr("Apply to %1").arg(modelName(path, model));
            offer("git-merge", label, [&workspace, path, model, label] {
                workspace.edit(label, [&] { return appliedToModel(workspace.preset(), path, model); });
            });
        }
    }
    const Base& base = preset.base();
    if (base.preset && (overrides || base.preset->find(path) == nullptr) &&
        preset.stated().find(path) != nullptr &&
        (parentOf(path).empty() || base.preset->find(parentOf(path)) != nullptr)) {
        offer("git-merge", tr("Apply to the preset %1").arg(presetName(qtText(base.link))),
              [&workspace, path] { workspace.applyToBase(path); });
    }
}

void offerRestoring(QMenu& menu, Workspace& workspace, const std::string& path) {
    constexpr int kMostOffered = 30;
    int offered = 0;
    for (const std::string& entry : removedEntries(workspace.preset())) {
        if ((path.empty() || isWithin(entry, path)) && offered++ < kMostOffered) {
            const QString label =
                tr("Bring back the %1 %2").arg(singularOf(parentOf(entry)), captionOf(entry));
            menu.addAction(theme::icon("undo-2"), theme::plainCaption(label), &workspace,
                           [&workspace, entry, label] {
                               workspace.edit(label, [&] { return reverted(workspace.preset(), entry); });
                           });
        }
    }
}

} // namespace feelsmith
