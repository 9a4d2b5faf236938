find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(feelsmith-cli ${sources})
target_link_libraries(feelsmith-cli PRIVATE feelsmith_exports feelsmith_review CLI11::CLI11)
target_compile_definitions(feelsmith-cli PRIVATE FEELSMITH_VERSION="${PROJECT_VERSION}")
feelsmith_warnings(feelsmith-cli)
