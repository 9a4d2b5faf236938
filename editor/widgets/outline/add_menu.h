#pragma once

class QMenu;

namespace feelsmith {

class Workspace;

/// Offers every kind of entry: the general ones first, and the rest by family.
void fillAddMenu(QMenu& menu, Workspace& workspace);

} // namespace feelsmith
