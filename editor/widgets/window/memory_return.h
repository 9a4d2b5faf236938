#pragma once

class QObject;

namespace feelsmith {

class Workspace;

/// Every few seconds of use, gives the system back the memory that has been freed. The GNU C library would
/// keep, for each thread, the most that it ever held: snapshots, mixes, and frames of every size.
void returnFreedMemory(const Workspace& workspace, QObject& owner);

} // namespace feelsmith
