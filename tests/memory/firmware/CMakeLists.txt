if(DAUB_CHIP STREQUAL "rv32")
    daub_add_firmware(pool_cost TEST SOURCES pool_cost.cpp)
endif()
