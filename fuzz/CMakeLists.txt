# One libFuzzer program for each *_fuzzer.cpp, in a build that has the sanitizers. scripts/fuzz runs one at length.
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM fuzzer)
  add_executable(${fuzzer} ${source})
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${fuzzer} PRIVATE mastermind_classroom)

  # Given files, libFuzzer runs each of them once.
  string(REPLACE _fuzzer "" name ${fuzzer})
  file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
  if(NOT seeds)
    message(FATAL_ERROR "${fuzzer} needs starting inputs in fuzz/seeds/${name}/")
  endif()
  add_test(NAME fuzz.${name} COMMAND ${fuzzer} ${seeds})
endforeach()
