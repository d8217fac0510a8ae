# What the Python package has besides half_builtins/. pip builds this folder, by way of
# pyproject.toml.

if(NOT TARGET hb-c-tables)
  message(FATAL_ERROR "The Python package needs the target ${CMAKE_SYSTEM_PROCESSOR} "
    "in HALF_BUILTINS_TARGETS.")
endif()
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module NumPy)

get_target_property(tables hb-c-tables HB_OBJECTS)
set_source_files_properties(${tables} PROPERTIES GENERATED ON)
Python_add_library(half-builtins-python MODULE EXCLUDE_FROM_ALL
  extension/Composed.cpp extension/ExceptionFlags.cpp extension/InNumPy.cpp
  extension/Kernel.cpp extension/Module.cpp extension/Promotion.cpp extension/Target.cpp
  extension/Ufuncs.cpp ${tables})
add_dependencies(half-builtins-python hb-c-tables half-builtins-bitcode hb-inline-ptx)
target_link_libraries(half-builtins-python PRIVATE hb-host m)
# Debian puts the headers of its own NumPy among Python's.
target_include_directories(half-builtins-python SYSTEM BEFORE PRIVATE
  ${Python_NumPy_INCLUDE_DIRS})
target_include_directories(half-builtins-python PRIVATE "${PROJECT_BINARY_DIR}/utils")
target_compile_definitions(half-builtins-python PRIVATE
  Py_LIMITED_API=0x030a0000 HB_VERSION="${PROJECT_VERSION}")
target_compile_options(half-builtins-python PRIVATE -O3 -fno-exceptions)
# Linked as C, it needs no library but glibc, whatever the age of the compiler.
target_link_options(half-builtins-python PRIVATE -static-libgcc LINKER:--as-needed)
set_target_properties(half-builtins-python PROPERTIES
  OUTPUT_NAME _extension SUFFIX .abi3.so LINKER_LANGUAGE C
  CXX_VISIBILITY_PRESET hidden UNITY_BUILD OFF)

# The stubs name each ufunc, with its shape as its type.
set(table "${PROJECT_SOURCE_DIR}/generic/include/half-builtins/builtins.def")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${table}")
file(STRINGS "${table}" rows REGEX "^HB_[A-Z]+\\([a-z0-9_]+, [BHI]_")
list(TRANSFORM rows REPLACE "^HB_[A-Z]+\\(([a-z0-9_]+), ([A-Z_]+),.*" "\\1: _\\2")
list(JOIN rows "\n" ufuncs)
configure_file(extension/_extension.pyi.in _extension.pyi @ONLY)

set(in_package DESTINATION half_builtins COMPONENT python EXCLUDE_FROM_ALL)
install(TARGETS half-builtins-python LIBRARY ${in_package})
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/_extension.pyi" ${in_package})
install(DIRECTORY "${HALF_BUILTINS_INCLUDE_DIR}" ${in_package})
foreach(name IN LISTS HALF_BUILTINS_ENABLED_TARGETS)
  half_builtins_target_property(bitcode ${name} BITCODE)
  install(FILES "${bitcode}" DESTINATION half_builtins/lib COMPONENT python EXCLUDE_FROM_ALL)
endforeach()
install(FILES "$<TARGET_PROPERTY:hb-inline-ptx,HB_JSON_FILES>"
  DESTINATION half_builtins/ptx COMPONENT python EXCLUDE_FROM_ALL)
