find_package(LibArchive REQUIRED)
gclab_tests(log_reading_tests gclab_files Qt6::Core LibArchive::LibArchive)
target_compile_definitions(log_reading_tests PRIVATE QT_NO_KEYWORDS)
