cmake_minimum_required(VERSION 3.22)
project(SmallGame LANGUAGES C CXX)

if(FEELSMITH_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Feelsmith GIT_REPOSITORY "${FEELSMITH_GIT_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(Feelsmith)
else()
    find_package(Feelsmith 0.1 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Feelsmith::runtime)

add_executable(game_in_c game.c)
target_link_libraries(game_in_c PRIVATE Feelsmith::c)

# The programs of the manual of 0.2.0, which must go on working. The one in C has lost its call of fs_glyphs.
add_executable(old_game from_0.2.0/game.cpp)
target_link_libraries(old_game PRIVATE Feelsmith::core)
add_executable(old_game_in_c from_0.2.0/game.c)
target_link_libraries(old_game_in_c PRIVATE Feelsmith::c)

include_directories("${EXPORT_DIR}") # Where `export --to cpp` wrote shooter.h.
# Lets the programs take on whatever flags the library was built with, such as a sanitizer.
set_target_properties(game_in_c old_game_in_c PROPERTIES LINKER_LANGUAGE CXX)
