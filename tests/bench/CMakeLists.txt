if(TARGET daub_bench_standard)
    daub_add_test(bench_test SOURCES bench_test.cpp
                  LIBRARIES daub_bench_standard daub_bench_more daub_panel)
endif()

find_package(Python3 REQUIRED)
add_test(NAME Bench.Report COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/report_test.py")
set_tests_properties(Bench.Report PROPERTIES ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/bench/report")
