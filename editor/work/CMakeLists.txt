find_package(Threads REQUIRED)

feelsmith_layer(work PREFIX work)
target_link_libraries(feelsmith_work PUBLIC Threads::Threads)
