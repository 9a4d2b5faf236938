# A project of its own, since it is built for other processors and without Qt. See ./libraries.
cmake_minimum_required(VERSION 3.22)
project(Engines LANGUAGES C CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/out")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/out")
add_subdirectory(../.. feelsmith)
add_custom_target(libraries DEPENDS feelsmith_c feelsmith_godot)

# What the emulators run: every scene on the very code that the libraries hold, and a game that loads one.
add_subdirectory(../../editor/work work)
add_subdirectory(../../editor/scenes scenes)
add_executable(scene_hashes scene_hashes.cpp)
target_link_libraries(scene_hashes PRIVATE feelsmith_scenes)
target_include_directories(scene_hashes PRIVATE ../../tests)
target_compile_definitions(scene_hashes PRIVATE PRESETS_DIR="presets")
target_compile_options(feelsmith_core PRIVATE -O0)
target_compile_options(feelsmith_scenes PRIVATE -O0)
# Zig has no precompiled headers, so a layer is compiled in few pieces. Its files' private names must differ.
set_target_properties(feelsmith_runtime feelsmith_calls feelsmith_godot feelsmith_core feelsmith_scenes
                      PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 48)
add_executable(game_in_c ../../tests/exports/game/game.c)
target_link_libraries(game_in_c PRIVATE feelsmith_c)
