if(DAUB_CHIP STREQUAL "rv32")
    daub_add_firmware(module_cost TEST SOURCES module_cost.cpp)
endif()
