find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
gclab_folder(gclab_vm WITH compiler interpreter natives USES gclab_language gclab_heap PRIVATELY_USES ${UTF8PROC_LIBRARY})

# The dispatch loop is fast only while each handler keeps an indirect jump of its own, which these passes would merge.
set_source_files_properties(interpreter/interpreter.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fno-gcse;-fno-tree-slp-vectorize>")
