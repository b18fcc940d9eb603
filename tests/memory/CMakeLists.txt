daub_add_test(memory_test SOURCES capacity_test.cpp game_test.cpp pool_arena_test.cpp
              LIBRARIES daub_host_memory)

add_executable(careless_game careless_game.cpp)
target_link_libraries(careless_game PRIVATE daub::main)
add_test(NAME Simulator.GuardsAllocationsAndPretendsAHeap
         COMMAND ${CMAKE_COMMAND} -DGAME=$<TARGET_FILE:careless_game>
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/simulator.cmake")
