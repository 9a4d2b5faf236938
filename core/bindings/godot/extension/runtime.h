#pragma once

#include "feelsmith/bindings/live_tuning.h"
#include "poser.h"
#include "report.h"

#include <map>
#include <memory>

namespace feelsmith::godot {

/// The baked file that a world was opened with, in a game that runs from its project's folder.
class LiveFile : public FollowedFile {
public:
    LiveFile(const std::string& path, std::string_view loaded)
        : FollowedFile(std::u8string(path.begin(), path.end())),
          m_loaded(std::hash<std::string_view>()(loaded)) {}

    /// Returns whether the world has taken a new tuning.
    bool reload(FsWorld world);

private:
    std::size_t m_loaded; ///< A hash of the text that the world plays.
};

/// One world and its nodes, behind the class `FeelsmithRuntime`, which only our scripts call.
struct Runtime {
    Runtime(FsWorld made, const FsSpace& space, std::size_t capacity, LiveFile baked)
        : world(made), cast(made, space, capacity), reporter(made, cast, space.flat != 0),
          file(std::move(baked)) {}
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;
    ~Runtime() {
        cast.clear();
        fs_destroy(world);
    }

    FsWorld world;
    Cast cast;
    Poser poser{cast};
    Reporter reporter;
    LiveFile file;
    std::span<const FsAfterimage> afterimages; ///< Of the last frame.
    std::map<Id, FsMover> movers;              ///< By their bodies.
    Vec2 pixels;
    bool resized = false;
};

/// Null until it has been opened.
using Instance = std::unique_ptr<Runtime>;

/// Those past the end are null, since Godot checks neither their number nor their types.
class Arguments {
public:
    explicit Arguments(std::span<const void* const> given) : m_given(given) {}
    const Variant& operator[](std::size_t index) const {
        return index < m_given.size() ? *static_cast<const Variant*>(m_given[index]) : m_null;
    }

private:
    std::span<const void* const> m_given;
    Variant m_null;
};

/// One that throws gives the message as an error in Godot, and returns null.
struct RuntimeMethod {
    const char* name;
    Variant (*call)(Instance& instance, const Arguments& arguments);
};

std::span<const RuntimeMethod> runtimeMethods();

} // namespace feelsmith::godot
