if(TARGET example_game)
    add_compile_definitions(SDL_MAIN_HANDLED)
    feelsmith_tests(LINK example_game feelsmith_exports feelsmith_preview Qt6::Quick WINDOW)
endif()
