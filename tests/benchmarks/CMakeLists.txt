if(NOT FEELSMITH_BENCHMARKS)
    return()
endif()

# The peers are linked here and nowhere else.
find_package(box2d REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
find_path(TWEENY_INCLUDE_DIR tweeny.h PATH_SUFFIXES tweeny REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(feelsmith-bench EXCLUDE_FROM_ALL ${sources})
target_include_directories(feelsmith-bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_include_directories(feelsmith-bench SYSTEM PRIVATE "${TWEENY_INCLUDE_DIR}")
target_link_libraries(feelsmith-bench PRIVATE
    feelsmith_c feelsmith_widgets feelsmith_preview Qt6::Quick Qt6::Quick3D Qt6::Test
    box2d::box2d "${CHIPMUNK_LIBRARY}")
target_compile_definitions(feelsmith-bench PRIVATE
    PRESETS_DIR="${PROJECT_SOURCE_DIR}/presets" PROGRAMS_DIR="${PROJECT_BINARY_DIR}/bin"
    BENCHMARKS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
feelsmith_deterministic(feelsmith-bench)
