gclab_folder(gclab_replay USES gclab_events)
