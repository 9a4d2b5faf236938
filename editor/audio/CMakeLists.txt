find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
find_library(SNDFILE_LIBRARY sndfile REQUIRED)
find_path(SOXR_INCLUDE_DIR soxr.h REQUIRED)
find_library(SOXR_LIBRARY soxr REQUIRED)
find_package(OpenAL REQUIRED)

feelsmith_layer(audio PREFIX audio)
target_include_directories(feelsmith_audio SYSTEM PRIVATE
    "${SNDFILE_INCLUDE_DIR}" "${SOXR_INCLUDE_DIR}" "${OPENAL_INCLUDE_DIR}")
target_link_libraries(feelsmith_audio
    PUBLIC feelsmith_files feelsmith_scenes PRIVATE "${SNDFILE_LIBRARY}" "${SOXR_LIBRARY}" "${OPENAL_LIBRARY}")
