find_package(nlohmann_json 3.10 QUIET)
if(NOT nlohmann_json_FOUND)
    include(FetchContent)
    FetchContent_Declare(nlohmann_json
        GIT_REPOSITORY https://github.com/nlohmann/json.git GIT_TAG v3.11.3 GIT_SHALLOW ON)
    FetchContent_MakeAvailable(nlohmann_json)
endif()

find_package(FastFloat QUIET)
if(NOT FastFloat_FOUND)
    include(FetchContent)
    FetchContent_Declare(fast_float
        GIT_REPOSITORY https://github.com/fastfloat/fast_float.git GIT_TAG v6.1.6 GIT_SHALLOW ON)
    FetchContent_MakeAvailable(fast_float)
endif()

# The runtime is all that a game needs for effects. The core adds combat, scenes and presets to it.
feelsmith_layer(runtime BY_FOLDER ONLY "^(math|curve|text|schema|effects)/|^bindings/[^/]+$")
feelsmith_layer(core BY_FOLDER ONLY "^(combat|preset|world)/")
foreach(layer runtime core)
    add_library(Feelsmith::${layer} ALIAS feelsmith_${layer})
    feelsmith_deterministic(feelsmith_${layer})
    set_target_properties(feelsmith_${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME ${layer})
    if(NOT FEELSMITH_EDITOR)
        target_compile_definitions(feelsmith_${layer} PRIVATE FEELSMITH_NO_HELP)
    endif()
endforeach()
target_link_libraries(feelsmith_core PUBLIC feelsmith_runtime)
target_link_libraries(feelsmith_runtime PRIVATE
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:FastFloat::fast_float>)

# Most files of the two are short, and would spend their time on these.
target_precompile_headers(feelsmith_runtime PRIVATE
    <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <string> <variant> <vector>)
target_precompile_headers(feelsmith_core REUSE_FROM feelsmith_runtime)

# Every engine gets the screen shader from the runtime.
set(screen_shader "${CMAKE_CURRENT_SOURCE_DIR}/effects/frame/screen.glsl")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${screen_shader}")
file(READ "${screen_shader}" screen_text)
file(CONFIGURE OUTPUT generated/screen.glsl.inc CONTENT [[R"glsl(@screen_text@)glsl"]] @ONLY)
target_include_directories(feelsmith_runtime PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(bindings/c)
    add_subdirectory(bindings/godot)
    include("${PROJECT_SOURCE_DIR}/cmake/InstallCore.cmake")
else()
    add_subdirectory(bindings/c EXCLUDE_FROM_ALL)
    add_subdirectory(bindings/godot EXCLUDE_FROM_ALL)
endif()
