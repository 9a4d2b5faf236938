# The example game: `./dev example`.
find_package(SDL2 2.0.18 REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

# All but `main`, so that tests can play it.
add_library(example_game STATIC assets.cpp game.cpp renderer.cpp speaker.cpp window.cpp)
target_link_libraries(example_game PUBLIC Feelsmith::runtime SDL2::SDL2)
target_include_directories(example_game INTERFACE .)
target_include_directories(example_game SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
target_compile_definitions(example_game PRIVATE ART_DIR="${CMAKE_CURRENT_SOURCE_DIR}/art")

add_executable(feelsmith-example main.cpp)
target_link_libraries(feelsmith-example PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> example_game)

feelsmith_warnings(example_game)
feelsmith_warnings(feelsmith-example)
feelsmith_quick_build(example_game feelsmith-example)
