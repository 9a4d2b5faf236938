option(FEELSMITH_WERROR "Treat compiler warnings as errors" OFF)

function(feelsmith_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${FEELSMITH_WERROR}>:/WX>)
    else()
        # Designated initializers leave out members on purpose, so that warning is off.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                                                 $<$<BOOL:${FEELSMITH_WERROR}>:-Werror>)
    endif()
    # GCC 12's optimizer reports faults inside std::string and std::variant that are not there; the
    # sanitizers look for the real ones.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized
        -Wno-free-nonheap-object -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread>)
    # Clang reports a deprecated call inside libstdc++ 12's own stable_sort.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

# feelsmith_layer(NAME [PREFIX folder] [ONLY regex] [BY_FOLDER])
#
# Makes the library feelsmith_NAME from the sources under the calling folder. Its headers are included as
# "feelsmith/PREFIX/file.h" through one-line forwarders that only its dependents can see, so an include
# against the direction of the layers fails to compile. BY_FOLDER compiles each folder as one piece, which is
# quicker and lets its files inline each other; their private names must then differ.
function(feelsmith_layer name)
    cmake_parse_arguments(arg "BY_FOLDER" "PREFIX;ONLY" "" ${ARGN})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
    if(arg_ONLY)
        list(FILTER files INCLUDE REGEX "${arg_ONLY}")
    endif()
    set(forwarders "${CMAKE_CURRENT_BINARY_DIR}/include/${name}")
    foreach(file IN LISTS files)
        if(file MATCHES "\\.h$")
            file(CONFIGURE OUTPUT "${forwarders}/feelsmith/${arg_PREFIX}/${file}"
                 CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${file}\"\n")
        endif()
        get_filename_component(folder "${file}" DIRECTORY)
        string(MAKE_C_IDENTIFIER "${name}/${folder}" piece)
        set_source_files_properties("${file}" PROPERTIES UNITY_GROUP ${piece})
    endforeach()
    add_library(feelsmith_${name} STATIC ${files})
    set_target_properties(feelsmith_${name} PROPERTIES UNITY_BUILD ${arg_BY_FOLDER} UNITY_BUILD_MODE GROUP)
    target_include_directories(feelsmith_${name} PUBLIC "$<BUILD_INTERFACE:${forwarders}>")
    target_compile_features(feelsmith_${name} PUBLIC cxx_std_20)
    feelsmith_warnings(feelsmith_${name})
endfunction()

# Results must be the same bits on every compiler and processor, so no fused multiply-add. The last two
# flags change no value; they let loops with comparisons vectorize.
function(feelsmith_deterministic target)
    target_compile_options(${target} PRIVATE
        "$<IF:$<CXX_COMPILER_ID:MSVC>,/fp:precise,-ffp-contract=off;-fno-fast-math;-fno-math-errno;-fno-trapping-math>")
    # Or GCC would inline no public function into code that may go into a shared library.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    # Simulations are too slow under the sanitizers unless optimized; the rest builds in half the time without.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitize>:-O1>)
endfunction()

# Adds the target generated_sources: what moc writes, which the linter needs, with nothing linked.
function(feelsmith_generated_sources)
    add_custom_target(generated_sources)
    set(folders "${PROJECT_SOURCE_DIR}")
    while(folders)
        list(POP_FRONT folders folder)
        get_directory_property(below DIRECTORY "${folder}" SUBDIRECTORIES)
        get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
        list(APPEND folders ${below})
        foreach(target IN LISTS targets)
            get_target_property(uses_moc ${target} AUTOMOC)
            if(uses_moc)
                set_target_properties(${target} PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
                add_dependencies(generated_sources ${target}_autogen)
            endif()
        endforeach()
    endwhile()
endfunction()

# For code that spends its time in Qt and in the core: more optimization would double its build for nothing.
function(feelsmith_quick_build)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
    endforeach()
endfunction()
