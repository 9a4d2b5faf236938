feelsmith_tests(LINK feelsmith_core)
