#pragma once

#include "feelsmith/schema/field.h"

#include <QString>

class QColor;
class QWidget;

namespace feelsmith {

class Workspace;

/// The controls of one parameter. They edit the workspace themselves.
struct Editor {
    QWidget* widget = nullptr;
    std::function<void(const Value&)> show;
};

/// `field` is the parameter's, as `Preset::field` gives it; `name` is what a screen reader says.
Editor makeEditor(Workspace& workspace, const std::string& path, const Field& field, const QString& name);
Editor makeReferenceEditor(Workspace& workspace, const std::string& path, const QString& name);
Editor makeAssetEditor(Workspace& workspace, const std::string& path, AssetKind kind, const QString& name);
/// The list of the animations and frames of the file beside the parameter.
Editor makeAnimationEditor(Workspace& workspace, const std::string& path, const QString& name);
/// A track's name, which a game may have alone, with a list of those that the preset's looks have.
Editor withAnimationList(Workspace& workspace, const std::string& path, const Editor& text);

/// The controls in a row; the first one stretches and takes the focus.
QWidget* sideBySide(const QList<QWidget*>& widgets);

/// Asks for a colour, and tells `set` of each one that is tried, so that the preview follows. Cancel takes it
/// all back.
void pickColour(Workspace& workspace, QWidget* parent, const QColor& first,
                const std::function<void(const QColor&)>& set);

} // namespace feelsmith
