find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
gclab_folder(gclab_language WITH syntax checker lowering USES fmt::fmt PRIVATELY_USES ${UTF8PROC_LIBRARY})
