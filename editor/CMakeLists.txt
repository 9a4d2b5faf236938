# A layer links only layers that are listed before it.
foreach(layer IN ITEMS scenes files formats audio assets exports review document theme preview widgets)
    add_subdirectory(${layer})
endforeach()
