# Only the fuzz preset can link it. It is declared in every build so that clang-tidy sees its source.
add_executable(front_end_fuzzer EXCLUDE_FROM_ALL front_end_fuzzer.cpp)
set_target_properties(front_end_fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(front_end_fuzzer PRIVATE gclab_simulation)
target_link_options(front_end_fuzzer PRIVATE -fsanitize=fuzzer)
