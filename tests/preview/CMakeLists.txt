feelsmith_tests(LINK feelsmith_preview WINDOW)
