gclab_folder(gclab_scenes USES gclab_charts PRIVATELY_USES fmt::fmt)
