add_compile_definitions(BUILD_DIR="${PROJECT_BINARY_DIR}" FIXTURES_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
                        CMAKE_PROGRAM="${CMAKE_COMMAND}" CXX_COMPILER="${CMAKE_CXX_COMPILER}")
feelsmith_tests(LINK feelsmith_exports feelsmith_c)
