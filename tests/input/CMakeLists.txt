daub_add_test(input_test SOURCES input_test.cpp touch_test.cpp LIBRARIES daub_panel)
