# Follows docs/adding-a-collector.md: paced.cpp is its one file, and the line is added to a copy of the list.
set(catalogue ${PROJECT_SOURCE_DIR}/core/collectors/catalogue.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue})
file(READ ${catalogue} list)
string(REPLACE "ENTRY(textbook, noneInfo)" "ENTRY(textbook, noneInfo) ENTRY(textbook, pacedInfo)" list "${list}")
file(CONFIGURE OUTPUT catalogue.cpp CONTENT "@list@" @ONLY)

gclab_tests(guide_tests gclab_simulation)
target_sources(guide_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp)

# The whole program with the new collector, for the commands that the guide shows.
add_executable(gclab_with_paced paced.cpp ${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp $<TARGET_OBJECTS:gclab>)
set_target_properties(gclab_with_paced PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(gclab_with_paced PRIVATE gclab_ui spdlog::spdlog)
