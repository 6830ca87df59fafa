gclab_folder(gclab_events USES gclab_settings)
