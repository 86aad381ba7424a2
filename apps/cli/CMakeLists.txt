find_package(PkgConfig REQUIRED)
pkg_check_modules(system REQUIRED IMPORTED_TARGET GLOBAL libedit libseccomp zlib)
block()  # Static where it can be: Debian 12 has only libutf8proc.so.2, and Debian 13 only libutf8proc.so.3.
  list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
endblock()

# Everything but main() is a library, so that tests can call it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../terminal/*.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(mastermind_cli STATIC ${sources})
target_include_directories(mastermind_cli PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_compile_options(mastermind_cli PRIVATE ${MASTERMIND_PROGRAM_FLAGS})
target_compile_definitions(mastermind_cli PUBLIC MASTERMIND_VERSION="${PROJECT_VERSION}")
file(RELATIVE_PATH page_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/mastermind)
target_compile_definitions(mastermind_cli PRIVATE MASTERMIND_PAGE_FOLDER="${page_folder}")
target_link_libraries(mastermind_cli PUBLIC mastermind::mastermind mastermind_classroom PkgConfig::system PkgConfig::utf8proc)

add_executable(mastermind_program main.cpp)
set_target_properties(mastermind_program PROPERTIES OUTPUT_NAME mastermind RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(mastermind_program PRIVATE mastermind_cli)
