feelsmith_tests(LINK feelsmith_widgets WINDOW)
