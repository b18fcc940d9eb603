file(GLOB games CONFIGURE_DEPENDS ../../render/random/*.cpp)
daub_add_firmware(games_on_chip TEST SOURCES games_on_chip.cpp ${games})
daub_add_firmware(driver_on_chip TEST SOURCES driver_on_chip.cpp)

# The plain painter that checks the games needs more memory than a micro:bit has, so it gets more.
if(DAUB_CHIP STREQUAL cortex_m0)
    target_link_options(games_on_chip PRIVATE
        LINKER:--defsym=__ram_size=512K,--defsym=__stack_size=64K)
    set(emulator ${CMAKE_CROSSCOMPILING_EMULATOR})
    list(INSERT emulator 1 -global nrf51-soc.sram-size=524288)
    set_target_properties(games_on_chip PROPERTIES CROSSCOMPILING_EMULATOR "${emulator}")
endif()
