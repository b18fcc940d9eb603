if(DAUB_CHIP STREQUAL "rv32")
    daub_add_firmware(saves_cost TEST SOURCES saves_cost.cpp)
endif()
