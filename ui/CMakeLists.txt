find_package(Threads REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
gclab_folder(gclab_ui WITH code editor help logs step tune USES gclab_scenes gclab_files Threads::Threads
             PRIVATELY_USES Qt6::Svg ${QSCINTILLA_LIBRARY})
set_source_files_properties(editor/source_editor.cpp editor/text_tools.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(gclab_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
file(GLOB templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*.cs)
qt_add_resources(gclab_ui templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(gclab_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages} ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(gclab_ui pictures PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pictures})
qt_add_resources(gclab_ui style PREFIX / FILES controls.qss)

# Qt would otherwise make a macro of `slots`, which is an everyday word in a collector.
target_compile_definitions(gclab_ui PUBLIC QT_NO_KEYWORDS)
