# The time goes in the code under test, so optimising the tests themselves would only lengthen the build.
add_compile_options(-O0 -UNDEBUG)

if(NOT EMSCRIPTEN)
  add_executable(instruction_sets cross/instruction_sets.cpp)
  target_link_libraries(instruction_sets PRIVATE mastermind::mastermind)
endif()
if(CMAKE_CROSSCOMPILING)
  add_subdirectory(cross)
  return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

if(TARGET mastermind_program)
  file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
  add_library(program_support STATIC ${sources})
  target_include_directories(program_support PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(program_support PUBLIC MASTERMIND_PROGRAM="$<TARGET_FILE:mastermind_program>"
                                                    MASTERMIND_CHECKER="$<TARGET_FILE:mastermind_check>")
  target_link_libraries(program_support PUBLIC mastermind_cli GTest::gmock)
endif()

# The brute-force reference would take minutes unoptimised.
set_source_files_properties(search/plain_search.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON
                                                              SKIP_PRECOMPILE_HEADERS ON)

# One test program for each folder that holds *_test.cpp files. A folder named after one of the library's tests the
# library alone; any other may also run the program, or call its parts.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)

foreach(folder IN LISTS folders)
  if(NOT EXISTS ${PROJECT_SOURCE_DIR}/src/mastermind/${folder} AND NOT TARGET mastermind_program)
    continue()
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${folder}_tests PRIVATE MASTERMIND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${folder}_tests PRIVATE mastermind::mastermind GTest::gmock_main rapidcheck)
  if(NOT EXISTS ${PROJECT_SOURCE_DIR}/src/mastermind/${folder})
    target_link_libraries(${folder}_tests PRIVATE program_support)
    add_dependencies(${folder}_tests mastermind_program mastermind_check)
  endif()
  # Parsing the libraries' headers takes longer than compiling a small folder of tests, so it is done once.
  if(CMAKE_UNITY_BUILD AND folder STREQUAL base)
    target_precompile_headers(base_tests PRIVATE <gmock/gmock.h> <nlohmann/json.hpp> <filesystem> <fstream>)
  elseif(CMAKE_UNITY_BUILD)
    target_precompile_headers(${folder}_tests REUSE_FROM base_tests)
  endif()
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_PREFIX ${folder}.
                       PROPERTIES TIMEOUT 600)
endforeach()

if(TARGET mastermind_program)
  set(released ${CMAKE_CURRENT_SOURCE_DIR}/released)
  add_test(NAME released.comparison COMMAND python3 ${released}/outputs_test.py)
  foreach(kind commands protocol)
    add_test(NAME released.${kind} COMMAND python3 ${released}/outputs.py ${kind} $<TARGET_FILE:mastermind_program>)
  endforeach()

  file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README*.md ${PROJECT_SOURCE_DIR}/docs/*.md)
  foreach(page IN LISTS pages)
    file(STRINGS ${page} examples REGEX "^```console$")
    if(examples)
      cmake_path(GET page STEM LAST_ONLY name)
      add_test(NAME manual.${name}
               COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/manual/examples.py ${page} $<TARGET_FILE:mastermind_program>)
    endif()
  endforeach()
endif()
