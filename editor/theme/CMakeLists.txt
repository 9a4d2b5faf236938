feelsmith_layer(theme PREFIX theme)
target_link_libraries(feelsmith_theme PUBLIC Qt6::Widgets PRIVATE Qt6::Svg)
file(GLOB resources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" icons/*.svg fonts/*.otf *.qss *.svg)
qt_add_resources(feelsmith_theme theme PREFIX /theme FILES ${resources})
