gclab_tests(app_tests Qt6::Core fmt::fmt)
target_compile_definitions(app_tests PRIVATE GCLAB_BINARY="$<TARGET_FILE:gclab>")
add_dependencies(app_tests gclab)
