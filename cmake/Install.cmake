include(CMakePackageConfigHelpers)

# ./run only configures the optimised build, so installing starts by bringing it up to date.
install(CODE "execute_process(COMMAND [[${CMAKE_COMMAND}]] --build [[${PROJECT_BINARY_DIR}]] COMMAND_ERROR_IS_FATAL ANY)")

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mastermind)
install(TARGETS mastermind EXPORT mastermind-targets COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(CODE "set(sources [[${PROJECT_SOURCE_DIR}/src]])\nset(destination [[${CMAKE_INSTALL_INCLUDEDIR}]])"
        SCRIPT cmake/InstallHeaders.cmake COMPONENT library)
install(EXPORT mastermind-targets NAMESPACE mastermind:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(mastermind-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/mastermind-config.cmake ${PROJECT_BINARY_DIR}/mastermind-config-version.cmake
        DESTINATION ${package_folder} COMPONENT library)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES CHANGELOG.md TYPE DOC)
install(DIRECTORY docs/ licences TYPE DOC)

# Installs what the program prints for `mastermind help ARGN`.
function(mastermind_install_help name destination)
  set(output ${PROJECT_BINARY_DIR}/help/${destination}/${name})
  add_custom_command(
    TARGET mastermind_help POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/help/${destination}
    COMMAND mastermind_program help ${ARGN} > ${output}
    VERBATIM)
  install(FILES ${output} DESTINATION ${destination})
endfunction()

if(MASTERMIND_PROGRAM)
  install(TARGETS mastermind_program mastermind_check)
  # Building the web pages needs another toolchain, which installing must not fetch. Package.cmake does build them.
  set(page ${PROJECT_SOURCE_DIR}/build/web/mastermind.html)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/web/ DESTINATION ${CMAKE_INSTALL_DATADIR}/mastermind OPTIONAL
          FILES_MATCHING PATTERN *.html)
  install(CODE "if(NOT EXISTS [[${page}]])\nmessage(NOTICE [[The web page is left out: scripts/build-web builds it.]])\nendif()")
  add_custom_target(mastermind_help ALL)
  add_dependencies(mastermind_help mastermind_program)
  mastermind_install_help(mastermind.6 ${CMAKE_INSTALL_MANDIR}/man6 --format man --lang en)
  mastermind_install_help(mastermind.6 ${CMAKE_INSTALL_MANDIR}/fr/man6 --format man --lang fr)
  mastermind_install_help(mastermind ${CMAKE_INSTALL_DATADIR}/bash-completion/completions --format bash)
endif()
