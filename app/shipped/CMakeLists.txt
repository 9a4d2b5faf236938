# `cmake --build build --target shipped_assets` draws presets/fonts and presets/art, and synthesizes presets/sounds again.
add_executable(make_shipped_assets EXCLUDE_FROM_ALL main.cpp art.cpp coin_model.cpp sounds.cpp synth.cpp)
target_link_libraries(make_shipped_assets PRIVATE feelsmith_formats feelsmith_audio)
feelsmith_warnings(make_shipped_assets)

add_custom_target(shipped_assets
    COMMAND make_shipped_assets "${CMAKE_CURRENT_SOURCE_DIR}/typefaces" "${PROJECT_SOURCE_DIR}/presets"
            -platform offscreen
    VERBATIM)
