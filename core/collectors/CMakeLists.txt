gclab_folder(gclab_collectors WITH parts sgen hotspot serial g1 textbook USES gclab_heap)
# On its own, so that a test can link a longer list in its place.
set_source_files_properties(catalogue.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
