add_executable(saving_bench saving_bench.cpp)
set_target_properties(saving_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(saving_bench PRIVATE gclab_files Qt6::Core)
target_compile_definitions(saving_bench PRIVATE QT_NO_KEYWORDS)
