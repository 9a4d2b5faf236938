#pragma once

#include <string>

/// What menus and buttons do to entries. Each is one undo step.
namespace feelsmith {

class Workspace;

void addEntry(Workspace& workspace, const std::string& collection, const std::string& name = {});
void duplicateEntry(Workspace& workspace, const std::string& entry);
void deleteEntry(Workspace& workspace, const std::string& entry);
void copyToClipboard(const Workspace& workspace, const std::string& entry);
void pasteEntry(Workspace& workspace);

} // namespace feelsmith
