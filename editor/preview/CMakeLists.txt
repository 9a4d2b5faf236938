find_package(GIF 5 REQUIRED)

feelsmith_layer(preview PREFIX preview)
set_target_properties(feelsmith_preview PROPERTIES AUTOMOC ON)
target_link_libraries(feelsmith_preview
    PUBLIC feelsmith_dialogs feelsmith_document feelsmith_theme Qt6::Widgets
    PRIVATE Qt6::Quick Qt6::Quick3D GIF::GIF)
target_precompile_headers(feelsmith_preview PRIVATE <QWidget> <QImage> <QTimer> <algorithm> <functional> <variant>)
file(GLOB resources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" qml/*)
qt_add_resources(feelsmith_preview preview PREFIX /preview FILES ${resources})
