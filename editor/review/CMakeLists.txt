find_package(NLopt REQUIRED)

feelsmith_layer(review PREFIX review)
target_link_libraries(feelsmith_review PUBLIC feelsmith_assets feelsmith_scenes PRIVATE NLopt::nlopt)
target_precompile_headers(feelsmith_review PRIVATE <QDir> <QImage> <QObject> <algorithm> <functional> <map> <variant>)
configure_file("${PROJECT_SOURCE_DIR}/core/effects/frame/screen.glsl" shader/screen.glsl COPYONLY)
target_include_directories(feelsmith_review SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/shader")
# Thumbnails and reports spend their time in its loops over pixels, whatever the rest is built with.
set_source_files_properties(drawing/soft_renderer.cpp PROPERTIES
    COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2> SKIP_PRECOMPILE_HEADERS ON)
