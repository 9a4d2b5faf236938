set(sources calls.cpp contents.cpp playing.cpp reading.cpp worlds.cpp)
# iOS takes plug-ins only as static libraries.
if(IOS)
    add_library(feelsmith_c STATIC ${sources})
else()
    add_library(feelsmith_c SHARED ${sources})
endif()
add_library(Feelsmith::c ALIAS feelsmith_c)
target_link_libraries(feelsmith_c PRIVATE feelsmith_runtime)
target_include_directories(feelsmith_c PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_compile_definitions(feelsmith_c PRIVATE FEELSMITH_BUILDING)
set_target_properties(feelsmith_c PROPERTIES EXPORT_NAME c CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
feelsmith_deterministic(feelsmith_c)
feelsmith_warnings(feelsmith_c)

if(MINGW) # One file that needs no runtime beside it, under the name that Windows programs look for.
    set_target_properties(feelsmith_c PROPERTIES PREFIX "")
    target_link_options(feelsmith_c PRIVATE -static)
elseif(UNIX AND NOT APPLE) # The core's own symbols stay inside.
    target_link_options(feelsmith_c PRIVATE LINKER:--exclude-libs,ALL)
endif()
