#include "feelsmith/widgets/outline/add_menu.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/widgets/common/entry_commands.h"
#include "feelsmith/widgets/common/wording.h"

#include <QMenu>

namespace feelsmith {
namespace {

constexpr std::array<std::string_view, 7> kGeneral{"cues",   "tracks",  "emitters", "texts",
                                                   "sounds", "signals", "scenes"};

QString familyTitle(Family family) {
    switch (family) {
    case Family::Motion:
        return QObject::tr("Motion");
    case Family::Visual:
        return QObject::tr("Particles and bars");
    case Family::Flow:
    case Family::Screen:
        return QObject::tr("Screen and time");
    case Family::Sound:
        return QObject::tr("Music and rumble");
    case Family::Combat:
    case Family::Setting:
        return QObject::tr("Shooter and platformer");
    default:
        return QObject::tr("Values and checks");
    }
}

void offer(QMenu& parent, const Field& field, Workspace& workspace) {
    const QString title = titleOf(singularOf(field.key).toStdString());
    const bool hasBuiltIns = field.fields.size() > 1;
    QMenu* menu = hasBuiltIns ? parent.addMenu(iconOf(field.key), title) : &parent;
    menu->setToolTipsVisible(true);
    menu->addAction(iconOf(field.key), hasBuiltIns ? QObject::tr("Your own %1").arg(title.toLower()) : title,
                    menu, [&] { addEntry(workspace, field.key); })
        ->setToolTip(theme::plainTip(qtText(field.help)));
    for (const Field& builtIn : std::span(field.fields).subspan(1)) {
        menu->addAction(qtText(builtIn.key), menu, [&] {
            const std::string path = joinPath(field.key, builtIn.key);
            if (workspace.preset().find(path) == nullptr) {
                addEntry(workspace, field.key, builtIn.key);
            }
            workspace.select(path);
        });
    }
}

} // namespace

void fillAddMenu(QMenu& menu, Workspace& workspace) {
    for (const std::string_view key : kGeneral) {
        offer(menu, fieldAt(key), workspace);
    }
    menu.addSeparator();
    QHash<QString, QMenu*> families;
    for (const Field& field : presetSchema().fields) {
        if (field.kind == Kind::Collection && std::ranges::count(kGeneral, field.key) == 0) {
            const QString title = familyTitle(field.emblem.family);
            QMenu*& family = families[title];
            family = family != nullptr ? family : menu.addMenu(iconOf(field.key), title);
            offer(*family, field, workspace);
        }
    }
}

} // namespace feelsmith
