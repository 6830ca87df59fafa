find_package(Qt6 REQUIRED COMPONENTS Test)
gclab_tests(export_tests gclab_ui Qt6::Test)
target_compile_definitions(export_tests PRIVATE GCLAB_BINARY="$<TARGET_FILE:gclab>")
add_dependencies(export_tests gclab)
