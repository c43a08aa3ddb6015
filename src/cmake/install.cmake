# What `cmake --install` puts where, and the .deb that `cpack` makes of it.
include(GNUInstallDirs)

install(TARGETS morris morris_extension LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(FILES ${PROJECT_BINARY_DIR}/morris.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/morris.bash RENAME morris
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${PROJECT_BINARY_DIR}/_morris DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES LICENSE TYPE DOC)
install(DIRECTORY docs/ TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The morris authors")
set(CPACK_PACKAGE_DESCRIPTION
    "It solves Three, Six and Nine Men's Morris and their relatives, stores every
position in SQLite, and answers questions in a terminal, a browser or SQL.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The symbols alone would allow a SQLite too old for the SQL.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= ${OLDEST_SQLITE})")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS sqlite3)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
include(CPack)
