include(GNUInstallDirs)
file(RELATIVE_PATH installed_presets "/${CMAKE_INSTALL_BINDIR}" "/${CMAKE_INSTALL_DATADIR}/feelsmith/presets")

feelsmith_layer(files PREFIX files)
set_target_properties(feelsmith_files PROPERTIES AUTOMOC ON)
target_link_libraries(feelsmith_files PUBLIC feelsmith_core feelsmith_work Qt6::Core)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS
    "CHECKOUT_PRESETS=\"${PROJECT_SOURCE_DIR}/presets\";INSTALLED_PRESETS=\"${installed_presets}\"")
