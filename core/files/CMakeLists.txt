find_library(CMARK_LIBRARY cmark REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
gclab_folder(gclab_files WITH saved logs USES gclab_replay gclab_tuning gclab_profile
             PRIVATELY_USES Qt6::Core ${CMARK_LIBRARY} LibArchive::LibArchive nlohmann_json::nlohmann_json)
set_source_files_properties(saved/contents.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(gclab_files PRIVATE QT_NO_KEYWORDS)  # `slots` is a name in core.
target_compile_definitions(gclab_files PRIVATE ZLIB_CONST)
target_link_libraries(gclab_files PRIVATE ZLIB::ZLIB)
