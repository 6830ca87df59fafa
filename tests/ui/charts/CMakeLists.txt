find_package(Qt6 REQUIRED COMPONENTS Test)
gclab_tests(chart_tests gclab_charts Qt6::Test)
