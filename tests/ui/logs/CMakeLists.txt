find_package(Qt6 REQUIRED COMPONENTS Test)
gclab_tests(log_window_tests gclab_ui Qt6::Test)
