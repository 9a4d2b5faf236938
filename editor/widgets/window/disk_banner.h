#pragma once

#include <QFrame>

namespace feelsmith {

class Workspace;

/// Appears above the preview when the file clashes with unsaved edits, has gone, or cannot be read.
class DiskBanner : public QFrame {
    Q_OBJECT

public:
    explicit DiskBanner(Workspace& workspace);
};

} // namespace feelsmith
