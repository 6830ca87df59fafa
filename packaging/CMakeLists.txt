include(GNUInstallDirs)

set(GCLAB_MAINTAINER "The gclab developers <gclab@example.invalid>" CACHE STRING "Who answers for the package")
set(made ${CMAKE_CURRENT_BINARY_DIR})
execute_process(COMMAND date --utc --rfc-email --date ${GCLAB_RELEASE_DATE} OUTPUT_VARIABLE release_day
                OUTPUT_STRIP_TRAILING_WHITESPACE)
configure_file(changelog.in changelog @ONLY)
add_custom_command(
    OUTPUT gclab.1 gclab.1.gz gclab.bash changelog.gz
    COMMAND gclab reference man > gclab.1
    COMMAND gclab reference bash > gclab.bash
    COMMAND gzip -9n < gclab.1 > gclab.1.gz
    COMMAND gzip -9n < changelog > changelog.gz
    DEPENDS gclab ${made}/changelog)
add_custom_target(installable ALL DEPENDS gclab.1.gz gclab.bash changelog.gz)

install(TARGETS gclab)
install(FILES org.gclab.gclab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.gclab.gclab.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES org.gclab.gclab.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME org.gclab.gclab.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/org.gclab.gclab.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${made}/gclab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/gclab.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gclab)
install(FILES copyright ${made}/changelog.gz ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${GCLAB_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "lab for seeing, teaching and tuning garbage collection")
set(CPACK_PACKAGE_DESCRIPTION
    "gclab runs a C# program on a simulated heap under a real garbage-collection
algorithm, and charts what happens as it happens. It steps through
collections forwards and backwards, finds the settings that meet a pause
goal, and reads the GC logs of HotSpot and Mono.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found from the binary.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, fonts-inter, fonts-dejavu-core")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
