# `./dev fuzz` configures this with Clang and its sanitizers. In any other build it is there for the linter alone.
add_executable(fuzz EXCLUDE_FROM_ALL readers.cpp)
target_link_libraries(fuzz PRIVATE feelsmith_document feelsmith_exports)
target_include_directories(fuzz PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(fuzz PRIVATE PRESETS_DIR="${PROJECT_SOURCE_DIR}/presets")
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
