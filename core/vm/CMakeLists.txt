gclab_folder(gclab_vm WITH compiler interpreter natives USES gclab_language gclab_heap)
