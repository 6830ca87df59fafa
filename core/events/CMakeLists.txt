gclab_folder(gclab_events USES gclab_settings)

file(READ costs.txt COSTS)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS costs.txt)
configure_file(shipped_costs.cpp.in shipped_costs.cpp @ONLY)
target_sources(gclab_events PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shipped_costs.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/shipped_costs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
