#pragma once

#include "feelsmith/work/progress.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace feelsmith {

/// What a single named output is. It may replace a file of the same kind.
enum class FileKind { Preset, Baked, Recording, Font, Png, Gif, Wav, HtmlReport, JUnitReport, Csv, Capture };

/// By its content, where that can tell.
bool isFileOfKind(const QString& path, FileKind kind);

/// A file that is not ours to replace or delete.
struct Obstacle {
    QString path;
    QString reason; ///< Follows the path: `has been edited since it was exported`.
};

/// All that one command writes and deletes where a user chose. Every such command goes through here, so one
/// rule holds: what we did not write, or what someone has changed since, goes only if the user says so.
/// Nothing is touched before `commit`.
class Writes {
public:
    /// What may fail, such as a library that an engine has locked, goes last so that it holds nothing up.
    enum class Turn { InOrder, Last };

    /// Throws a Refusal if something other than a file is there. Bytes that are there already are left alone.
    void put(const QString& path, std::string bytes, Turn turn = Turn::InOrder);
    /// A file that the user named. Anything but an empty file or one of its kind is an obstacle.
    void putOutput(const QString& path, std::string bytes, FileKind kind);
    void remove(const QString& path, Turn turn = Turn::InOrder);
    /// A file has one obstacle: the first.
    void object(const QString& path, const QString& reason);
    void append(Writes other);
    /// Refuses, beyond overruling, to replace any of the files that the command reads.
    void protect(const QStringList& inputs) const;

    bool empty() const { return m_steps.empty(); }
    const std::vector<Obstacle>& obstacles() const { return m_obstacles; }
    /// The user has seen the obstacles, and said to go on.
    void overrule();

    /// Makes the changes in order. While there are obstacles it makes none, and throws a Refusal that names
    /// each.
    void commit(const Progress& progress = {}) const;

private:
    struct Step {
        QString path;
        std::optional<std::string> bytes; ///< None deletes the file.
        Turn turn = Turn::InOrder;
    };

    std::vector<Step> m_steps;
    std::vector<Obstacle> m_obstacles;
    std::set<QString> m_objected;
};

/// Sees a save before it is made, and may overrule its obstacles or throw.
using Review = std::function<void(Writes&)>;

} // namespace feelsmith
