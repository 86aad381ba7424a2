set(CPACK_GENERATOR DEB)
# Debian requires an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Mastermind project <no-address@mastermind.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "code-breaking game, assistant and solver")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_COMMANDS "\"${PROJECT_SOURCE_DIR}/scripts/build-web\"")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Debian.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)  # `games` is for programs in /usr/games
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Play Mastermind in French or English, in a terminal or a browser; get help\nwith a game in progress, or work out whole strategies. The C++20 library\nis included.")
# The Depends field is derived from what the program links. The suggested packages are needed only to build against the
# library.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, libtbb-dev, nlohmann-json3-dev, python3, xdg-utils")
include(CPack)
