add_executable(scenes_bench scenes_bench.cpp)
set_target_properties(scenes_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(scenes_bench PRIVATE gclab_scenes fmt::fmt)
