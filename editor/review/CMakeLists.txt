feelsmith_layer(review PREFIX review)
target_link_libraries(feelsmith_review PUBLIC feelsmith_assets feelsmith_scenes)
target_precompile_headers(feelsmith_review PRIVATE <QDir> <QImage> <QObject> <algorithm> <functional> <map> <variant>)
