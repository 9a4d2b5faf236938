cmake_minimum_required(VERSION 3.22)
project(Feelsmith VERSION 0.2.0 LANGUAGES CXX DESCRIPTION "An editor for game feel")

option(FEELSMITH_EDITOR "Build the editor, the command line and the tests; needs Qt" ${PROJECT_IS_TOP_LEVEL})
option(FEELSMITH_BENCHMARKS "Build the benchmarks; needs the peers that they run against" OFF)

include(cmake/Layer.cmake)
add_subdirectory(core)

if(FEELSMITH_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Quick Quick3D Test)
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
        # What later versions offer in place of a deprecated call is not in 6.4.
        add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    add_subdirectory(editor)
    add_subdirectory(app)
    include(cmake/packaging/Package.cmake)
    enable_testing()
    add_subdirectory(tests)
    feelsmith_generated_sources()
endif()
