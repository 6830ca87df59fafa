gclab_tests(files_tests gclab_files Qt6::Core)
