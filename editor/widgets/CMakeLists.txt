feelsmith_layer(widgets PREFIX widgets)
set_target_properties(feelsmith_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(feelsmith_widgets PUBLIC feelsmith_document feelsmith_exports feelsmith_preview feelsmith_theme)
target_precompile_headers(feelsmith_widgets PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QDir> <QLabel> <QLineEdit> <QMenu> <QMouseEvent> <QPainter>
    <QPushButton> <QTimer> <QToolButton> <QTreeWidget> <QUndoStack> <algorithm> <functional> <map> <set> <span>)
