cmake_minimum_required(VERSION 3.22)
project(ExampleGame LANGUAGES C CXX)

if(FEELSMITH_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Feelsmith GIT_REPOSITORY "${FEELSMITH_GIT_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(Feelsmith)
else()
    find_package(Feelsmith 0.1 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Feelsmith::core)
target_include_directories(game PRIVATE "${EXPORT_DIR}") # Where `export --to cpp` wrote shooter.h.

add_executable(game_in_c game.c)
target_link_libraries(game_in_c PRIVATE Feelsmith::c)
# Lets the program take on whatever flags the library was built with, such as a sanitizer.
set_target_properties(game_in_c PROPERTIES LINKER_LANGUAGE CXX)
