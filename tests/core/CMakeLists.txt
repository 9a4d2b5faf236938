feelsmith_tests(LINK feelsmith_core)

add_test(NAME core_as_a_subproject_with_no_qt
    COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test "${CMAKE_CURRENT_SOURCE_DIR}/subproject" "${CMAKE_CURRENT_BINARY_DIR}/subproject"
        --build-generator "${CMAKE_GENERATOR}" --build-noclean
        --build-options "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}" -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
        --test-command game)
set_tests_properties(core_as_a_subproject_with_no_qt PROPERTIES TIMEOUT 900 COST 100)
