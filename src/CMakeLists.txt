include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Dependencies.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS mastermind/*.cpp)

# These score millions of codes, even in tests: optimise them in every kind of build.
file(GLOB hot_sources CONFIGURE_DEPENDS mastermind/kernel/*.cpp mastermind/sampling/*.cpp mastermind/search/*.cpp
     mastermind/strategy/*.cpp)
foreach(name puzzle/clue_reasoner puzzle/notes puzzle/reasoning rules/code_space rules/rules rules/score tree/verify)
  list(APPEND hot_sources ${CMAKE_CURRENT_SOURCE_DIR}/mastermind/${name}.cpp)
endforeach()
list(FILTER hot_sources EXCLUDE REGEX "/search/(certificate|work_file)[.]cpp$")  # JSON is slow to optimise
list(SORT hot_sources)
list(REMOVE_ITEM sources ${hot_sources})
if(MASTERMIND_KERNELS_ONLY)
  list(FILTER sources INCLUDE REGEX "/mastermind/(base|rules)/[^/]+$")
  list(FILTER hot_sources INCLUDE REGEX "/mastermind/(rules|kernel)/[^/]+$")
endif()

add_library(mastermind_hot OBJECT ${hot_sources})
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  # Instrumented at -O2, the unrolled kernels alone take over ten minutes to compile.
  target_compile_options(mastermind_hot PRIVATE -O1 -fno-sanitize-address-use-after-scope)
  set_source_files_properties(mastermind/kernel/kernels.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=undefined)
else()
  target_compile_options(mastermind_hot PRIVATE -O2)
endif()
# Highway includes this file once for each instruction set, so it cannot share a unity file.
set_source_files_properties(mastermind/kernel/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The hot objects come first, so that the linker keeps their optimised copies of inline functions.
add_library(mastermind STATIC $<TARGET_OBJECTS:mastermind_hot> ${sources})
add_library(mastermind::mastermind ALIAS mastermind)

foreach(target mastermind mastermind_hot)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  mastermind_link_dependencies(${target})
endforeach()

foreach(language en fr)
  file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/locales/${language}/*.txt)
  mastermind_embed(mastermind catalogue_${language} ${catalogues})
endforeach()
mastermind_embed(mastermind first_moves ${PROJECT_SOURCE_DIR}/strategies/first-moves.txt)
