# The grader and the worksheets. It is not installed, and is built only for a program or a page that links it.
# Each folder uses only those before it: base, python, work, check, marks, report, sheet.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(mastermind_classroom STATIC ${sources})
target_link_libraries(mastermind_classroom PUBLIC mastermind::mastermind)
if(NOT EMSCRIPTEN)
  target_compile_options(mastermind_classroom PRIVATE ${MASTERMIND_PROGRAM_FLAGS})
endif()
if(MASTERMIND_PROGRAM)  # The program unpacks archives with zlib, in apps/cli/grade/class_files.cpp.
  find_package(ZLIB REQUIRED)
  target_link_libraries(mastermind_classroom INTERFACE ZLIB::ZLIB)
endif()

file(GLOB harness CONFIGURE_DEPENDS harness/*.py)
mastermind_embed(mastermind_classroom grading_harness ${harness})
mastermind_embed(mastermind_classroom sheet_style ${CMAKE_CURRENT_SOURCE_DIR}/sheet/sheet.css)
mastermind_embed(mastermind_classroom report_style ${CMAKE_CURRENT_SOURCE_DIR}/report/report.css)
