find_package(Qt6 REQUIRED COMPONENTS Test)
gclab_tests(code_page_tests gclab_ui Qt6::Test)
