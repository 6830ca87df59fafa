gclab_folder(gclab_charts USES gclab_analysis Qt6::Widgets PRIVATELY_USES QCustomPlotQt6::QCustomPlotQt6)
