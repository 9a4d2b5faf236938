find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)

feelsmith_layer(formats PREFIX formats)
target_include_directories(feelsmith_formats SYSTEM PRIVATE "${STB_INCLUDE_DIR}" "${YAML_INCLUDE_DIR}")
target_link_libraries(feelsmith_formats PUBLIC feelsmith_files Qt6::Gui PRIVATE "${YAML_LIBRARY}")
target_precompile_headers(feelsmith_formats PRIVATE
    <QDir> <QImage> <QPainter> <algorithm> <functional> <map> <memory> <optional> <span> <variant>)
