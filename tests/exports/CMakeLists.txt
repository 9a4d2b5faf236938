add_compile_definitions(BUILD_DIR="${PROJECT_BINARY_DIR}" FIXTURES_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
                        CMAKE_PROGRAM="${CMAKE_COMMAND}" CXX_COMPILER="${CMAKE_CXX_COMPILER}")
feelsmith_tests(LINK feelsmith_exports feelsmith_c)

# The example game is a project of its own, which a test builds. This tells the linter how to read it.
file(CONFIGURE OUTPUT lint/shooter.h CONTENT [[#include <feelsmith/preset/tuning.h>
namespace feelsmith { std::shared_ptr<const Tuning> makeShooterTuning(); }
]])
add_library(example_game_lint OBJECT EXCLUDE_FROM_ALL game/game.cpp)
target_link_libraries(example_game_lint PRIVATE feelsmith_core)
target_include_directories(example_game_lint PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/lint")
