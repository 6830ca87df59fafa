gclab_folder(gclab_collectors WITH parts sgen hotspot serial USES gclab_heap)
