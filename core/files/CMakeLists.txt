find_package(nlohmann_json REQUIRED)
gclab_folder(gclab_files USES gclab_tuning PRIVATELY_USES Qt6::Core nlohmann_json::nlohmann_json)
