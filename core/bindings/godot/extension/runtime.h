#pragma once

#include "meshes.h"
#include "poser.h"

#include <map>
#include <memory>

namespace feelsmith::godot {

/// One world and its nodes, behind the class `FeelsmithRuntime`, which only our scripts call.
struct Runtime {
    Runtime(FsWorld made, const FsSpace& space) : world(made), flat(space.flat != 0), cast(made, space) {}
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;
    ~Runtime() { fs_destroy(world); }

    FsWorld world;
    bool flat;
    Cast cast;
    Poser poser{cast};
    Meshes meshes;
    std::map<Id, FsMover> movers; ///< By their bodies.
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
