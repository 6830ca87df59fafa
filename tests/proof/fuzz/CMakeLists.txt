# Only the fuzz preset can link them. They are declared in every build so that clang-tidy sees their sources.
function(gclab_fuzzer name)
    add_executable(${name} EXCLUDE_FROM_ALL ${name}.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_compile_definitions(${name} PRIVATE QT_NO_KEYWORDS)
    target_link_libraries(${name} PRIVATE fuzz_mutations ${ARGN})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endfunction()

add_library(fuzz_mutations STATIC EXCLUDE_FROM_ALL mutations.cpp)
gclab_fuzzer(front_end_fuzzer gclab_simulation)
gclab_fuzzer(log_fuzzer gclab_files Qt6::Core)
gclab_fuzzer(saved_fuzzer gclab_files Qt6::Core)
