find_package(rapidcheck REQUIRED)
find_program(XVFB_RUN xvfb-run)

add_library(sanitizer_setup OBJECT EXCLUDE_FROM_ALL support/sanitizers.cpp)
# Only a ThreadSanitizer build links this; in any other it is there for the linter.
add_library(race_setup OBJECT EXCLUDE_FROM_ALL support/races.cpp)
target_link_libraries(race_setup PRIVATE Qt6::Core)
target_compile_features(race_setup PRIVATE cxx_std_20)
set(when_sanitizing $<$<CONFIG:Sanitize>:$<TARGET_OBJECTS:sanitizer_setup>>)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    list(APPEND when_sanitizing $<TARGET_OBJECTS:race_setup>)
    add_link_options(-fno-sanitize-link-c++-runtime) # Its operator new would clash with the one that counts.
endif()
target_sources(feelsmith PRIVATE ${when_sanitizing})
target_sources(feelsmith-cli PRIVATE ${when_sanitizing})

# feelsmith_tests(LINK libraries… [WINDOW] [ONLY_FOR name])
#
# Makes one test program from each *_test.cpp in the calling folder. The programs of a folder share one
# precompiled header. WINDOW tests open real windows, each on a display of its own where Xvfb exists. With
# ONLY_FOR, they are built only by the target NAME_tests, and run only by `ctest -C NAME -L NAME`.
function(feelsmith_tests)
    cmake_parse_arguments(arg "WINDOW" "ONLY_FOR" "LINK" ${ARGN})
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    set(environment "ALSOFT_DRIVERS=null$<$<CONFIG:Sanitize>:;SANITIZED=1;QTEST_FUNCTION_TIMEOUT=3600000>")
    if(arg_ONLY_FOR)
        add_custom_target(${arg_ONLY_FOR}_tests)
        set(configurations CONFIGURATIONS ${arg_ONLY_FOR})
    endif()
    foreach(source IN LISTS sources)
        get_filename_component(name "${source}" NAME_WE)
        set(target ${folder}_${name})
        add_executable(${target} "${source}" ${when_sanitizing})
        set_target_properties(${target} PROPERTIES
            AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
        target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
        target_link_libraries(${target} PRIVATE ${arg_LINK} Qt6::Test rapidcheck)
        target_compile_definitions(${target} PRIVATE
            PRESETS_DIR="${PROJECT_SOURCE_DIR}/presets" PROGRAMS_DIR="${PROJECT_BINARY_DIR}/bin")
        # Tests spend their time in the product, so optimizing them only slows the build.
        target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
        if(first)
            target_precompile_headers(${target} REUSE_FROM ${first})
        else()
            set(first ${target})
            target_precompile_headers(${target} PRIVATE <QtTest>)
        endif()
        if(arg_WINDOW AND XVFB_RUN)
            add_test(NAME ${target} ${configurations}
                     COMMAND ${XVFB_RUN} -a -s "-screen 0 2800x1600x24" $<TARGET_FILE:${target}>)
            set_tests_properties(${target} PROPERTIES RESOURCE_LOCK display
                ENVIRONMENT "QT_QPA_PLATFORM=xcb;${environment}")
        else()
            add_test(NAME ${target} ${configurations} COMMAND ${target})
            set_tests_properties(${target} PROPERTIES ENVIRONMENT "${environment}")
        endif()
        set_tests_properties(${target} PROPERTIES TIMEOUT $<IF:$<CONFIG:Sanitize>,3600,600>)
        if(arg_ONLY_FOR)
            set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
            add_dependencies(${arg_ONLY_FOR}_tests ${target})
            set_tests_properties(${target} PROPERTIES LABELS ${arg_ONLY_FOR})
        endif()
    endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
    get_filename_component(folder "${folder}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
