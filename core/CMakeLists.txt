find_package(nlohmann_json 3.10 QUIET)
if(NOT nlohmann_json_FOUND)
    include(FetchContent)
    FetchContent_Declare(nlohmann_json
        GIT_REPOSITORY https://github.com/nlohmann/json.git GIT_TAG v3.11.3 GIT_SHALLOW ON)
    FetchContent_MakeAvailable(nlohmann_json)
endif()

feelsmith_layer(core)
add_library(Feelsmith::core ALIAS feelsmith_core)
feelsmith_deterministic(feelsmith_core)
set_target_properties(feelsmith_core PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME core)
target_link_libraries(feelsmith_core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
