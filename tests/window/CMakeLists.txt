feelsmith_tests(LINK feelsmith_widgets Qt6::Quick Qt6::Quick3D WINDOW)
