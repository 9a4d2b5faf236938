option(FEELSMITH_WERROR "Treat compiler warnings as errors" OFF)

function(feelsmith_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${FEELSMITH_WERROR}>:/WX>)
    else()
        # Designated initializers leave out members on purpose, so that warning is off.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                                                 $<$<BOOL:${FEELSMITH_WERROR}>:-Werror>)
    endif()
    # GCC 12 reports overlaps and overflows inside std::string that are not there.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>)
endfunction()

# feelsmith_layer(NAME [PREFIX folder] [EXCLUDE regex])
#
# Makes the library feelsmith_NAME from the sources under the calling folder. Its headers are included as
# "feelsmith/PREFIX/file.h" through one-line forwarders that only its dependents can see, so an include
# against the direction of the layers fails to compile.
function(feelsmith_layer name)
    cmake_parse_arguments(arg "" "PREFIX;EXCLUDE" "" ${ARGN})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
    if(arg_EXCLUDE)
        list(FILTER files EXCLUDE REGEX "${arg_EXCLUDE}")
    endif()
    set(forwarders "${CMAKE_CURRENT_BINARY_DIR}/include")
    foreach(file IN LISTS files)
        if(file MATCHES "\\.h$")
            file(CONFIGURE OUTPUT "${forwarders}/feelsmith/${arg_PREFIX}/${file}"
                 CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${file}\"\n")
        endif()
    endforeach()
    add_library(feelsmith_${name} STATIC ${files})
    target_include_directories(feelsmith_${name} PUBLIC "$<BUILD_INTERFACE:${forwarders}>")
    target_compile_features(feelsmith_${name} PUBLIC cxx_std_20)
    feelsmith_warnings(feelsmith_${name})
endfunction()

# Results must be the same bits on every compiler and processor, so no fused multiply-add.
function(feelsmith_deterministic target)
    target_compile_options(${target} PRIVATE
        "$<IF:$<CXX_COMPILER_ID:MSVC>,/fp:precise,-ffp-contract=off;-fno-fast-math;-fno-math-errno>")
endfunction()
