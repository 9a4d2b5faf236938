# A game that takes Feelsmith as a subproject.
cmake_minimum_required(VERSION 3.22)
project(Game CXX)

add_subdirectory(../../.. feelsmith EXCLUDE_FROM_ALL)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Feelsmith::runtime)
