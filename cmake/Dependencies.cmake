# Defines mastermind_link_dependencies(TARGET), which gives a target the packages that the library needs. Those that
# users of the installed library need too are also named in mastermind-config.cmake.
find_path(HWY_HEADERS hwy/highway.h PATHS /usr/include /usr/local/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(UTF8CPP_HEADERS utf8cpp/utf8.h PATHS /usr/include /usr/local/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
if(EMSCRIPTEN)
  # Debian builds no library for WebAssembly, so only headers are used: one SIMD target, and no threads. They are
  # linked into a folder of their own, since the rest of /usr/include would hide emscripten's C library.
  find_path(JSON_HEADERS nlohmann/json.hpp PATHS /usr/include /usr/local/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
  file(CREATE_LINK ${HWY_HEADERS}/hwy ${PROJECT_BINARY_DIR}/headers/hwy SYMBOLIC)
  file(CREATE_LINK ${JSON_HEADERS}/nlohmann ${PROJECT_BINARY_DIR}/headers/nlohmann SYMBOLIC)
  file(CREATE_LINK ${UTF8CPP_HEADERS}/utf8cpp ${PROJECT_BINARY_DIR}/headers/utf8cpp SYMBOLIC)

  function(mastermind_link_dependencies target)
    target_include_directories(${target} SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/headers)
    target_compile_definitions(${target} PUBLIC HWY_COMPILE_ONLY_STATIC)
    target_compile_options(${target} PUBLIC -fwasm-exceptions -msimd128)
    target_link_options(${target} PUBLIC -fwasm-exceptions -msimd128)
  endfunction()
else()
  find_package(nlohmann_json 3.11 REQUIRED GLOBAL)
  find_package(TBB 2021 REQUIRED COMPONENTS tbb GLOBAL)

  function(mastermind_link_dependencies target)
    target_link_libraries(${target} PUBLIC nlohmann_json::nlohmann_json PRIVATE TBB::tbb)
    # UTF8-CPP has only headers. Highway's shared library is not linked: kernel/kernels.cpp says why.
    target_include_directories(${target} SYSTEM PRIVATE $<BUILD_INTERFACE:${HWY_HEADERS}> $<BUILD_INTERFACE:${UTF8CPP_HEADERS}>)
  endfunction()
endif()
