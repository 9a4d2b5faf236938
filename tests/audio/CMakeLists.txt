feelsmith_tests(LINK feelsmith_assets)
target_include_directories(audio_loops_test SYSTEM PRIVATE "${SNDFILE_INCLUDE_DIR}")
target_link_libraries(audio_loops_test PRIVATE "${SNDFILE_LIBRARY}")
