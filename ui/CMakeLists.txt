gclab_folder(gclab_ui USES gclab_charts gclab_files)
