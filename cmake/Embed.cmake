# mastermind_embed(TARGET NAME INPUTS...) generates a C++ file for the target, in which `std::string_view
# mastermind::embedded::NAME()` returns the input files joined end to end. The library then needs no file at run time.
function(mastermind_embed target name)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DOUTPUT=${output} "-DINPUTS=${ARGN}" -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  # The file gets its own object library. If the command belonged to the target, all the target's sources would wait
  # until every library that it links was built.
  add_library(mastermind_${name} OBJECT ${output})
  target_compile_options(mastermind_${name} PRIVATE -Wno-overlength-strings)
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:mastermind_${name}>)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  set(text "")
  foreach(input IN LISTS INPUTS)
    file(READ ${input} content)
    string(APPEND text "${content}\n")
  endforeach()
  file(WRITE ${OUTPUT} "#include <string_view>\nnamespace mastermind::embedded {\n"
       "std::string_view ${NAME}() { return R\"embedded(${text})embedded\"; }\n}\n")
endif()
