find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h reference/*.cpp reference/*.h)
add_executable(gclab ${sources})
target_compile_definitions(gclab PRIVATE GCLAB_VERSION="${PROJECT_VERSION}" GCLAB_RELEASE_DATE="${GCLAB_RELEASE_DATE}")
target_link_libraries(gclab PRIVATE gclab_ui gclab_files CLI11::CLI11 spdlog::spdlog)
set_source_files_properties(command_line.cpp reference/command_syntax.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
