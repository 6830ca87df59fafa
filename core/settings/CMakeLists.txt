gclab_folder(gclab_settings USES fmt::fmt)
