find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
gclab_folder(gclab_vm WITH compiler interpreter natives optimizer USES gclab_language gclab_heap PRIVATELY_USES ${UTF8PROC_LIBRARY})

# Each handler must end in a tail call in every kind of build, for which GCC needs its optimiser.
set_source_files_properties(interpreter/interpreter.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "-O2;-fno-tree-slp-vectorize")
