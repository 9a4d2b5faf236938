find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)
find_path(FRIBIDI_INCLUDE_DIR fribidi.h PATH_SUFFIXES fribidi REQUIRED)
find_library(FRIBIDI_LIBRARY fribidi REQUIRED)
find_path(TINYGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)
find_library(TINYGLTF_LIBRARY tinygltf)
find_package(meshoptimizer REQUIRED)

feelsmith_layer(formats PREFIX formats)
target_include_directories(feelsmith_formats SYSTEM PRIVATE
    "${STB_INCLUDE_DIR}" "${YAML_INCLUDE_DIR}" "${FRIBIDI_INCLUDE_DIR}" "${TINYGLTF_INCLUDE_DIR}")
target_link_libraries(feelsmith_formats PUBLIC feelsmith_files Qt6::Gui PRIVATE "${YAML_LIBRARY}" "${FRIBIDI_LIBRARY}" meshoptimizer::meshoptimizer)
if(TINYGLTF_LIBRARY)
    target_link_libraries(feelsmith_formats PRIVATE "${TINYGLTF_LIBRARY}")
else() # Most systems but Debian ship only its header.
    target_compile_definitions(feelsmith_formats PRIVATE TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
    set_source_files_properties(models/gltf_source.cpp PROPERTIES COMPILE_DEFINITIONS TINYGLTF_IMPLEMENTATION)
endif()
target_precompile_headers(feelsmith_formats PRIVATE
    <QDir> <QImage> <QPainter> <algorithm> <functional> <map> <memory> <optional> <span> <variant>)
