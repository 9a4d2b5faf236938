#pragma once

#include <string>

class QMenu;
class QWidget;

/// What menus and buttons do about inheritance. Each is one undo step.
namespace feelsmith {

class Workspace;

/// Adds an entry that is like this one, and selects it.
void addOneLike(Workspace& workspace, const std::string& entry);
/// Opens the list of the entries that this one could be like.
void chooseLike(Workspace& workspace, const std::string& entry, QWidget* anchor);
/// Asks for a file, and restates the preset as what differs from it.
void chooseBase(Workspace& workspace, QWidget* parent);

/// Offers to revert what the file overrides at or inside a path, and to apply it to each of its sources.
void offerRevertAndApply(QMenu& menu, Workspace& workspace, const std::string& path);
/// Offers to bring back each entry that the file removes at or inside a path; with no path, any.
void offerRestoring(QMenu& menu, Workspace& workspace, const std::string& path);

} // namespace feelsmith
