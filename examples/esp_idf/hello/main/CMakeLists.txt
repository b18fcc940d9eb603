idf_component_register(SRCS ../../../hello/hello.cpp ../../../board_main.cpp)
target_compile_definitions(${COMPONENT_LIB} PRIVATE DAUB_BOARD=${DAUB_BOARD})
