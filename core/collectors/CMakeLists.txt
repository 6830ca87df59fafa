gclab_folder(gclab_collectors WITH parts sgen hotspot serial g1 textbook USES gclab_heap)
