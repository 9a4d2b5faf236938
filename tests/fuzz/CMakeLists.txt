# Configured by ./run, with Clang and its sanitizers.
if(FEELSMITH_FUZZ)
    add_executable(fuzz readers.cpp)
    target_link_libraries(fuzz PRIVATE feelsmith_formats feelsmith_scenes)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
