find_package(Qt6 REQUIRED COMPONENTS Test)
gclab_tests(help_tests gclab_ui Qt6::Test)
