foreach(game IN ITEMS platformer shooter)
    if(TARGET ${game})
        add_test(NAME games.${game}.is_won_and_keeps_its_high_score
            COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/wins.sh" $<TARGET_FILE:${game}>
                    "${PROJECT_SOURCE_DIR}/examples/${game}/win.input")
        # The longest tests start first.
        set_tests_properties(games.${game}.is_won_and_keeps_its_high_score PROPERTIES COST 100)
    endif()
endforeach()

if(TARGET shooter)
    add_test(NAME games.shooter.plays_alike_by_touch_and_by_buttons
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/shooter_by_touch.sh" $<TARGET_FILE:shooter>)
endif()
