daub_add_firmware(text_on_chip TEST SOURCES text_on_chip.cpp)
