find_package(Eigen3 REQUIRED NO_MODULE)
gclab_folder(gclab_calibration USES gclab_simulation gclab_analysis PRIVATELY_USES Eigen3::Eigen)
