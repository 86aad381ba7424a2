# The grader and the worksheets. It is not installed, and is built only for a program or a page that links it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(mastermind_classroom STATIC ${sources})
target_link_libraries(mastermind_classroom PUBLIC mastermind::mastermind)
if(NOT EMSCRIPTEN)
  target_compile_options(mastermind_classroom PRIVATE ${MASTERMIND_PROGRAM_FLAGS})
endif()

file(GLOB harness CONFIGURE_DEPENDS harness/*.py)
mastermind_embed(mastermind_classroom grading_harness ${harness})
mastermind_embed(mastermind_classroom sheet_style ${CMAKE_CURRENT_SOURCE_DIR}/sheet/sheet.css)
mastermind_embed(mastermind_classroom report_style ${CMAKE_CURRENT_SOURCE_DIR}/report/report.css)
