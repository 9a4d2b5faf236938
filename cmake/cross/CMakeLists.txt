# A project of its own, since it is built for other processors and without Qt. See ./run.
cmake_minimum_required(VERSION 3.22)
project(SceneHashes LANGUAGES CXX)

add_subdirectory(../.. feelsmith)
add_subdirectory(../../editor/work work)
add_subdirectory(../../editor/scenes scenes)
add_executable(scene_hashes scene_hashes.cpp)
target_link_libraries(scene_hashes PRIVATE feelsmith_scenes)
target_link_options(scene_hashes PRIVATE -static)
add_dependencies(scene_hashes feelsmith_c)
target_include_directories(scene_hashes PRIVATE ../../tests)
target_compile_definitions(scene_hashes PRIVATE PRESETS_DIR="presets")
