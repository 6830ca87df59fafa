gclab_folder(gclab_heap USES gclab_events)
