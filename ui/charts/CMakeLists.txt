gclab_folder(gclab_charts USES gclab_analysis gclab_files Qt6::Widgets
             PRIVATELY_USES QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg fmt::fmt)

# Qt would otherwise make a macro of `slots`, which is an everyday word in a collector. QCustomPlot needs it.
target_compile_definitions(gclab_charts PUBLIC QT_NO_KEYWORDS)
set_source_files_properties(axes.cpp canvas.cpp PROPERTIES COMPILE_OPTIONS -UQT_NO_KEYWORDS)
