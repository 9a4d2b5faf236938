# A layer links only layers that are listed before it.
foreach(layer IN ITEMS scenes files formats audio assets exports review document theme preview widgets)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt")
        add_subdirectory(${layer})
    endif()
endforeach()
