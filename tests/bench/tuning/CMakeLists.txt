add_executable(tuning_bench tuning_bench.cpp)
set_target_properties(tuning_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(tuning_bench PRIVATE gclab_tuning fmt::fmt)
