find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(gclab ${sources})
target_compile_definitions(gclab PRIVATE GCLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(gclab PRIVATE gclab_ui gclab_files CLI11::CLI11 spdlog::spdlog)
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
