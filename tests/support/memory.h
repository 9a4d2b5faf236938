#pragma once

#include <QFile>

/// The memory that this process holds: now, or with `VmHWM` at its peak. 0 on any system but Linux.
inline double residentMegabytes(const QString& figure = "VmRSS") {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section(figure + ':', 1).simplified().section(' ', 0, 0).toDouble() / 1024;
}
