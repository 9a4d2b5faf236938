add_executable(feelsmith WIN32 main.cpp)
target_link_libraries(feelsmith PRIVATE feelsmith_widgets)
target_compile_definitions(feelsmith PRIVATE FEELSMITH_VERSION="${PROJECT_VERSION}")
feelsmith_warnings(feelsmith)
