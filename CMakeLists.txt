# For FetchContent and add_subdirectory. It runs the build that `make` runs, so it needs cargo, and
# defines the targets that find_package(rvmath) defines.
cmake_minimum_required(VERSION 3.19)
project(rvmath LANGUAGES C)

set(RVMATH_FUNCTIONS "" CACHE STRING "Double names, with commas between, to build only those")
find_program(RVMATH_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED)
find_program(RVMATH_RUSTC rustc HINTS "$ENV{HOME}/.cargo/bin" REQUIRED)
if(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-build rvmath, run `make install TARGET=<triple>` and use find_package")
endif()

include(src/capi/package/rvmathTargets.cmake)
set(directory "${PROJECT_BINARY_DIR}/lib")
foreach(library rvmath rvmath_cr)
  # Inside another project, only a library that it links is built.
  if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(always ALL)
  endif()
  add_custom_target(${library}_build ${always}
    COMMAND "${CMAKE_COMMAND}" -E env --unset=TARGET "CC=${CMAKE_C_COMPILER}"
      "CARGO=${RVMATH_CARGO}" "RUSTC=${RVMATH_RUSTC}" "CARGO_TARGET_DIR=${PROJECT_BINARY_DIR}/target"
      "RVMATH_FUNCTIONS=${RVMATH_FUNCTIONS}"
      "${PROJECT_SOURCE_DIR}/src/capi/build.sh" "${directory}" ${library}
    BYPRODUCTS "${directory}/lib${library}.a" "${directory}/lib${library}.so.0"
      "${directory}/lib${library}_preload.so"
    VERBATIM)
  rvmath_import(${library} "${directory}" "${PROJECT_SOURCE_DIR}/include" GLOBAL)
  foreach(target ${library} ${library}_static ${library}_preload)
    add_dependencies(rvmath::${target} ${library}_build)
  endforeach()
endforeach()
