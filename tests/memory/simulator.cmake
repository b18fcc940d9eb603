# Runs careless_game.cpp, given as GAME, as a user would.
function(expect status pattern)
    execute_process(COMMAND "${GAME}" --headless ${ARGN}
                    RESULT_VARIABLE result OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(NOT result EQUAL status OR NOT output MATCHES "${pattern}")
        message(SEND_ERROR "${ARGN}: expected status ${status} and `${pattern}`, "
                "but got ${result} and:\n${output}")
    endif()
endfunction()

expect(0 "verified" --verify --frames 10)
expect(0 "update allocated 100 bytes.*update" --frames 20)
expect(1 "update allocated 100 bytes.*--verify: frame 10: the game has allocated" --verify)
expect(0 "free heap 2096\n" --heap 4K --frames 20)
expect(0 "free heap 2096\n" --heap 04096 --frames 20)
expect(1 "100 bytes do not fit the pretend heap, which has 16 free.*ran out of memory" --heap 4k)
expect(1 "start-up alone needs 2000 bytes" --heap 1999)
foreach(size 0 -5 lots 9G)
    expect(2 "--heap" --heap ${size})
endforeach()
