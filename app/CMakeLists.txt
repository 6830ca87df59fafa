find_package(CLI11 REQUIRED)

# Those that include CLI11 come first, so that they share one batch and it is compiled once.
file(GLOB parsers CONFIGURE_DEPENDS command_line.cpp options/*.cpp reference/command_syntax.cpp)
file(GLOB others CONFIGURE_DEPENDS *.cpp *.h options/*.h reference/*.cpp reference/*.h)
list(REMOVE_ITEM others ${parsers})
add_executable(gclab ${parsers} ${others})
target_compile_definitions(gclab PRIVATE GCLAB_VERSION="${PROJECT_VERSION}" GCLAB_RELEASE_DATE="${GCLAB_RELEASE_DATE}")
target_link_libraries(gclab PRIVATE gclab_ui gclab_files CLI11::CLI11 spdlog::spdlog)
