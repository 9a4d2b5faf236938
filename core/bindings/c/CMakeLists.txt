# The engines' own libraries link these too.
add_library(feelsmith_calls OBJECT calls.cpp capturing.cpp contents.cpp moving.cpp playing.cpp reading.cpp worlds.cpp)
target_link_libraries(feelsmith_calls PUBLIC feelsmith_runtime)
target_include_directories(feelsmith_calls PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(feelsmith_calls PRIVATE FEELSMITH_BUILDING)
set_target_properties(feelsmith_calls PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
feelsmith_deterministic(feelsmith_calls)
feelsmith_warnings(feelsmith_calls)

# A library that a game loads, with the C interface in it. iOS takes plug-ins only as static libraries.
function(feelsmith_plugin target)
    if(IOS)
        add_library(${target} STATIC $<TARGET_OBJECTS:feelsmith_calls> ${ARGN})
    else()
        add_library(${target} SHARED $<TARGET_OBJECTS:feelsmith_calls> ${ARGN})
    endif()
    target_link_libraries(${target} PRIVATE feelsmith_runtime)
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_FUNCTION_LIST_DIR}>")
    if(MINGW) # One file that needs no runtime beside it, under the name that Windows programs look for.
        set_target_properties(${target} PROPERTIES PREFIX "")
        target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-static>)
    elseif(UNIX AND NOT APPLE) # The core's own symbols stay inside.
        target_link_options(${target} PRIVATE "-Wl,--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/symbols.map")
    endif()
endfunction()

feelsmith_plugin(feelsmith_c)
add_library(Feelsmith::c ALIAS feelsmith_c)
set_target_properties(feelsmith_c PROPERTIES EXPORT_NAME c)
