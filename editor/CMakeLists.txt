# A layer links only layers that are listed before it.
foreach(layer IN ITEMS work scenes files formats audio assets exports review document theme dialogs preview widgets)
    add_subdirectory(${layer})
endforeach()
feelsmith_quick_build(feelsmith_exports feelsmith_review feelsmith_document feelsmith_theme feelsmith_dialogs
                      feelsmith_preview feelsmith_widgets)
