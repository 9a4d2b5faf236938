# feelsmith.wasm and capture.wasm: a project of its own, for Emscripten. See cmake/engines/web.
cmake_minimum_required(VERSION 3.22)
project(FeelsmithWeb LANGUAGES CXX)

# The runtime's sources are compiled anew here, each with the flags that its job needs.
add_subdirectory(../../.. feelsmith EXCLUDE_FROM_ALL)
get_filename_component(core "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)
get_target_property(sources feelsmith_runtime SOURCES)
get_target_property(calls feelsmith_calls SOURCES)
list(TRANSFORM calls PREPEND bindings/c/)
list(APPEND sources ${calls} bindings/web/host.cpp)
list(FILTER sources EXCLUDE REGEX "\\.h$|/(number_text|css_easing|needs|json_parsing)\\.cpp|^bindings/embedded")

set(features -flto -fwasm-exceptions -msimd128 -mnontrapping-fptoint -fwhole-program-vtables)
add_compile_options(${features} -fno-rtti -fvisibility=hidden -fvirtual-function-elimination
                    -fno-threadsafe-statics -fno-c++-static-destructors -Wno-deprecated-literal-operator)
add_compile_definitions(NDEBUG FEELSMITH_NO_HELP FEELSMITH_WEB)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)

# Takes the sources that match out of the list.
function(compile name pattern)
    set(files ${sources})
    list(FILTER files INCLUDE REGEX "${pattern}")
    list(REMOVE_ITEM sources ${files})
    set(sources ${sources} PARENT_SCOPE)
    list(TRANSFORM files PREPEND "${core}/")
    add_library(${name} OBJECT ${files})
    target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:feelsmith_runtime,INCLUDE_DIRECTORIES>)
    target_compile_options(${name} PRIVATE ${ARGN})
    target_precompile_headers(${name} PRIVATE $<TARGET_PROPERTY:feelsmith_runtime,PRECOMPILE_HEADERS>)
    feelsmith_deterministic(${name})
endfunction()

# Only these catch exceptions, or hold much memory when one passes. The rest leave their clean-up code out.
compile(catching "^bindings/(c/|live)|/baked\\.cpp|/host\\.cpp" -Oz)
set(busy tracks plays schedule table bounce particles emitter labels text_style draw_list space drawing effects)
list(JOIN busy "|" busy)
compile(hot "/(${busy})\\.cpp" -O2 -fignore-exceptions)
compile(rest "." -Oz -fignore-exceptions)

# Each exports only what its TypeScript calls, and the linker drops the rest.
function(link name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    set(exports _calloc _free)
    foreach(script IN LISTS ARGN)
        file(READ "${script}" text)
        string(REGEX MATCHALL "\\.fs_[a-z_]+" used "${text}")
        list(TRANSFORM used REPLACE "\\." "_")
        list(APPEND exports ${used})
    endforeach()
    list(REMOVE_DUPLICATES exports)
    list(SORT exports)
    list(JOIN exports "," exports)

    add_executable(${name})
    target_link_libraries(${name} PRIVATE catching hot rest)
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
    target_link_options(${name} PRIVATE ${features} -Oz --no-entry --profiling-funcs -Wno-version-check
        -sSTANDALONE_WASM -sMALLOC=emmalloc -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB
        -sERROR_ON_UNDEFINED_SYMBOLS=0 -sEXPORTED_FUNCTIONS=${exports}
        LINKER:--wrap=_ZNSt3__25mutex4lockEv)
endfunction()

# Only a game that captures downloads the recorder.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS src/*.ts)
link(capture ${scripts})
list(FILTER scripts EXCLUDE REGEX "/capture\\.ts$")
link(feelsmith ${scripts})
