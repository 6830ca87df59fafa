gclab_folder(gclab_language WITH syntax checker USES fmt::fmt)
