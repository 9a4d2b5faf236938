feelsmith_layer(dialogs PREFIX dialogs)
target_link_libraries(feelsmith_dialogs PUBLIC feelsmith_document Qt6::Widgets)
