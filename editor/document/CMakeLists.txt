find_package(muparser REQUIRED)

feelsmith_layer(document PREFIX document)
set_target_properties(feelsmith_document PROPERTIES AUTOMOC ON)
target_link_libraries(feelsmith_document PUBLIC feelsmith_review PRIVATE muparser::muparser)
target_precompile_headers(feelsmith_document PRIVATE
    <QDir> <QImage> <QObject> <QTimer> <QUndoStack> <algorithm> <functional> <map> <memory> <variant>)
