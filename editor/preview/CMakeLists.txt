find_package(GIF 5 REQUIRED)
find_package(SDL2 2.0.18 REQUIRED)

feelsmith_layer(preview PREFIX preview)
set_target_properties(feelsmith_preview PROPERTIES AUTOMOC ON)
target_link_libraries(feelsmith_preview
    PUBLIC feelsmith_dialogs feelsmith_document feelsmith_theme Qt6::Widgets
    PRIVATE Qt6::Quick Qt6::Quick3D GIF::GIF SDL2::SDL2)
target_precompile_headers(feelsmith_preview PRIVATE <QWidget> <QImage> <QTimer> <algorithm> <functional> <variant>)
file(GLOB resources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" qml/*)
qt_add_resources(feelsmith_preview preview PREFIX /preview FILES ${resources})

# The screen pass is the runtime's own shader, compiled for every graphics interface that Qt has.
find_package(Qt6 REQUIRED COMPONENTS ShaderTools)
file(READ "${PROJECT_SOURCE_DIR}/core/effects/frame/screen.glsl" screen_text)
configure_file(screen.frag.in screen.frag @ONLY)
qt_add_shaders(feelsmith_preview screen_pass PREFIX /preview BATCHABLE GLSL "300es,130,150"
    FILES screen.vert "${CMAKE_CURRENT_BINARY_DIR}/screen.frag" OUTPUTS screen.vert.qsb screen.frag.qsb)
