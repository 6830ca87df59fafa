find_package(nlohmann_json REQUIRED)
gclab_tests(saved_tests gclab_files Qt6::Core nlohmann_json::nlohmann_json)
target_compile_definitions(saved_tests PRIVATE QT_NO_KEYWORDS)
