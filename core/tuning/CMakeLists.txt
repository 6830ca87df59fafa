find_package(Threads REQUIRED)
gclab_folder(gclab_tuning WITH prediction USES gclab_simulation gclab_analysis PRIVATELY_USES Threads::Threads)
add_subdirectory(calibration)
