find_package(meshoptimizer REQUIRED)

feelsmith_tests(LINK feelsmith_assets meshoptimizer::meshoptimizer)
