feelsmith_layer(exports PREFIX exports)
target_link_libraries(feelsmith_exports PUBLIC feelsmith_assets)

set(bindings "${PROJECT_SOURCE_DIR}/core/bindings")
file(GLOB scripts CONFIGURE_DEPENDS "${bindings}/unity/*" "${bindings}/godot/*" "${bindings}/c/feelsmith.h")
qt_add_resources(feelsmith_exports bindings PREFIX /bindings BASE "${bindings}" FILES ${scripts})

# The Unity export brings the C library along.
include(GNUInstallDirs)
file(RELATIVE_PATH installed_libraries "/${CMAKE_INSTALL_BINDIR}" "/${CMAKE_INSTALL_LIBDIR}")
target_compile_definitions(feelsmith_exports PRIVATE
    BUILT_C_LIBRARY="$<TARGET_FILE:feelsmith_c>" INSTALLED_LIBRARIES="${installed_libraries}")
add_dependencies(feelsmith_exports feelsmith_c)
