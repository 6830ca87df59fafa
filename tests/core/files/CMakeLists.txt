gclab_tests(files_tests gclab_files Qt6::Core)
# Qt's `slots` macro would rewrite the core's own names.
target_compile_definitions(files_tests PRIVATE QT_NO_KEYWORDS)
