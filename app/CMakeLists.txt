add_subdirectory(cli)
add_subdirectory(editor)
add_subdirectory(shipped)
feelsmith_quick_build(feelsmith-cli feelsmith make_shipped_assets)
