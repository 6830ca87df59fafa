gclab_folder(gclab_collectors WITH parts sgen USES gclab_heap)
