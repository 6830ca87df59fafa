find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
gclab_folder(gclab_vm WITH compiler interpreter natives optimizer USES gclab_language gclab_heap PRIVATELY_USES ${UTF8PROC_LIBRARY})

# Each handler must end in a tail call, in every kind of build, and must copy structs a register at a time.
set(interpreter_options -O2 -fno-sanitize=all -fno-tree-slp-vectorize
    $<$<CXX_COMPILER_ID:GNU>:-fno-tree-loop-distribute-patterns>)
set_source_files_properties(interpreter/interpreter.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "${interpreter_options}")
