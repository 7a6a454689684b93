# Defines rvmath::LIBRARY, and the same with _static and _preload. Further arguments go to add_library.
function(rvmath_import library library_directory include_directory)
  add_library(rvmath::${library} SHARED IMPORTED ${ARGN})
  set_target_properties(rvmath::${library} PROPERTIES
    IMPORTED_LOCATION "${library_directory}/lib${library}.so.0"
    IMPORTED_SONAME "lib${library}.so.0")

  add_library(rvmath::${library}_static STATIC IMPORTED ${ARGN})
  set_target_properties(rvmath::${library}_static PROPERTIES
    IMPORTED_LOCATION "${library_directory}/lib${library}.a")

  add_library(rvmath::${library}_preload MODULE IMPORTED ${ARGN})
  set_target_properties(rvmath::${library}_preload PROPERTIES
    IMPORTED_LOCATION "${library_directory}/lib${library}_preload.so")

  # Naming libm here also puts it after rvmath on the link line.
  set_target_properties(rvmath::${library} rvmath::${library}_static PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${include_directory}"
    INTERFACE_LINK_LIBRARIES m)
endfunction()
