if(DAUB_CHIP STREQUAL "rv32")
    daub_add_firmware(audio_cost TEST SOURCES audio_cost.cpp)
endif()
