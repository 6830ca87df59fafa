add_executable(extremes extremes.cpp)
set_target_properties(extremes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(extremes PRIVATE gclab_simulation)
