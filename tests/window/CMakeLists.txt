find_package(SDL2 REQUIRED) # For a virtual gamepad.
feelsmith_tests(LINK feelsmith_widgets Qt6::Quick Qt6::Quick3D SDL2::SDL2 WINDOW)
