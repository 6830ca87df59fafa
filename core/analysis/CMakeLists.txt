gclab_folder(gclab_analysis USES gclab_events)
